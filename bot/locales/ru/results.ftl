### A game's result, its chronicle and its record

button-again = 🔁 Сыграть ещё
button-record = 📄 Запись игры
toast-record = Отправляю запись.

result-only-losses = В статистику пойдёт только поражение за выход из игры: { $names }.
result-feat = 🎖 { $name }: <b>{ $feat }</b> — { $about }
record-caption = Запись игры: все ходы, включая тайные. Если возник спор или нашлась ошибка, перешлите её владельцу бота.
record-gone = Этой записи уже нет: я храню их неделю.
record-sent = Запись уже отправлена в этот чат.
record-players-only = В личный чат запись получают только участники этой игры. Попросите её в группе, когда там не будет партии.

button-chronicle-text = 📜 Хроника текстом
button-chronicle-more = 🖼 Как шла игра: ещё { $count } { $count ->
        [one] страница
        [few] страницы
       *[many] страниц
    }
button-chronicle-next = Дальше ›
chronicle-heading = 📜 <b>Хроника игры</b>{ $count ->
        [1] { "" }
       *[other] , страница { $page } из { $count }
    }
chronicle-no-picture = Картинку показать не получается, но всё это есть в хронике текстом.
chronicle-gone = Этой хроники уже нет: я храню их неделю.

record-in-private = Здесь мне нельзя отправлять файлы, поэтому запись получит в личном чате тот, кто её попросил.
record-needs-private = Здесь мне нельзя отправлять файлы. Откройте личный чат со мной и нажмите «Старт», а потом попросите запись ещё раз — она придёт туда.
