### Toasts that answer taps, and refusals

pirats-again = Нажмите ещё раз, чтобы подтвердить.
pirats-toast-wait = Сейчас ходит { $name }. { $held }
pirats-toast-back = С возвращением! { $held }
pirats-toast-delegate = Трофеи и сброс за вас будет выбирать компьютер, пока вы это не отключите. { pirats-again }
pirats-toast-delegated = Трофеи и сброс за вас выбирает компьютер. Фигурками по-прежнему ходите вы.
pirats-toast-undelegated = Трофеи и сброс выбираете вы.
pirats-toast-done = Есть!
pirats-toast-figure = { $figure } может занять { $places }. Нажмите на место.
pirats-toast-stuck = { $figure } сейчас пойти не может. { $held }
pirats-toast-figure-first = Сначала нажмите на свою фигурку в верхнем ряду, потом на место.
pirats-toast-move = { $figure } идёт на { $place }: { $price }. { pirats-again }
pirats-toast-take = Взять { $booty } и получить { pirats-points }? { pirats-again }
pirats-toast-stay = Оставить жабу на борту без трофея? { pirats-again }
pirats-toast-enough = Не брать второй трофей? { pirats-again }
pirats-toast-pass = Отказаться от второго действия? { pirats-again }
pirats-toast-deck = Взять две карты из колоды? { pirats-again }
pirats-toast-drawn = Карты у вас. Посмотреть — кнопка «Рука».
pirats-toast-one-more = Берёте { $cards }. Выберите на рынке вторую карту.
pirats-toast-only-one = Карта { $ship } на рынке одна. Выберите к ней другую.
pirats-toast-market = Взять { $cards }? { pirats-again }
pirats-toast-taken = Вы берёте { $cards }.
pirats-toast-discard-start = Выберите { pirats-cards } для сброса. У вас { $hand }.
pirats-toast-discard-more = В сброс: { $cards }. Выберите ещё { $count }; у вас { $hand }.
pirats-toast-discard-ready = В сброс: { $cards }. На руке: { $hand }. Нажмите «Сбросить».
pirats-toast-discarded = Сброшено. На руке: { $hand }.
pirats-toast-no-such-card = Столько карт { $ship } не сбросить: у вас их { $held }.

pirats-alert-reach = { $figures } — на { $places }.
pirats-alert-movable = Карт хватает на ход: { $figures }. Нажмите на фигурку, чтобы узнать куда.
pirats-alert-broke = На ход фигуркой не хватает — возьмите карты.
pirats-alert-excess = Нужно сбросить { pirats-cards }.
pirats-alert-onlooker = Вы наблюдаете за партией, карт у вас нет.
pirats-alert-species =
    🦝 Енот берёт карту за прыжок
    🪳 Таракан платит на карту меньше
    🦦 Куница даёт второе действие
    🐀 Крыса берёт два трофея
    🐸 Жаба может остаться на борту
    🐌 Улитка с удачной картой ползёт дальше
pirats-alert-points =
    Очки за трофей — его число плюс ваши призы:
    { $bonuses }

pirats-refusal-game_over = Партия уже окончена.
pirats-refusal-not_your_move = Сейчас не ваш ход.
pirats-refusal-not_now = Сейчас так нельзя.
pirats-refusal-away = За вас играет компьютер. Чтобы продолжить, нажмите «Вернуться в игру».
pirats-refusal-not_away = Вы и так в игре.
pirats-refusal-no_such_figure = Такой фигурки в вашей команде нет.
pirats-refusal-weasel_only = Вторым действием ходит только куница.
pirats-refusal-other_ship = Эта фигурка уже на борту { $ship }, а пересаживаться нельзя.
pirats-refusal-not_forward = Фигурки ходят только вперёд, к месту капитана.
pirats-refusal-berth_taken = Это место занято. Выберите свободное.
pirats-refusal-gap_ahead = Место { $berth } свободно. В капитаны можно, только когда все места перед фигуркой заняты.
pirats-refusal-too_few_cards = Не хватает карт: цена — { $price }, а у вас { $held }.
pirats-refusal-not_in_market = Таких карт на рынке нет.
pirats-refusal-wrong_discard = Нужно сбросить с руки ровно { pirats-cards }.
pirats-refusal-no_such_booty = Такого трофея здесь нет.
