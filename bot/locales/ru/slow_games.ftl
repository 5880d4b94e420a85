### Slow games, and telling players that it is their move

pace-slow = по переписке
pace-untimed = вслух
pace-usage = Для игры по переписке можно указать, сколько часов даётся на ход, от 1 до 48: /{ $command } slow 24.
pace-taken = Такой стол здесь уже есть. Посмотреть — /games.
lobby-slow = 🐢 <b>По переписке.</b> На каждый ход — до { $length }. Когда очередь дойдёт до вас, я напишу.
button-slow = 🐢 По переписке
button-live = ⚡ В один присест
button-to-move = 👉 К ходу
toast-slow = Играем по переписке.
toast-live = Играем в один присест.

call-move = 👉 Ваш ход.
call-last = ⏳ Вашего хода всё ещё ждут. Время выйдет { $due }.
call-move-by-name = 👉 { $names }, ваш ход.
call-in-private = Напишите мне в личный чат, и я буду звать вас там.
call-last-by-name = ⏳ { $names }, вашего хода всё ещё ждут.
