### The board in the chat

pirats-board-ship = { $suit } <b>{ $ship }</b>
pirats-board-near = Этот рейс: { $tokens }
pirats-board-far = Следующий: { $tokens }
pirats-board-piles =
    <b>Рынок:</b> { $market } · в колоде: { $deck }
    Кладов в запасе: { $supply }
pirats-board-player =
    <b>{ $name }</b> — { pirats-points }
    Карт: { $cards } · на берегу: { $ashore }
pirats-board-away = { $name } (нет за столом)
pirats-board-tokens = Добыча: { $tokens }
pirats-board-final = <b>Партия окончена.</b>

pirats-picture-near = ЭТОТ РЕЙС
pirats-picture-far = ПОТОМ
pirats-picture-last = последний клад!
pirats-picture-market = РЫНОК
pirats-picture-deck = КОЛОДА
pirats-picture-ashore = НА БЕРЕГУ
pirats-picture-cards = КАРТЫ
pirats-picture-tokens = ДОБЫЧА
pirats-picture-score = ОЧКИ

pirats-warn-last = ⚠️ Рейс { $ships } закончит игру.
pirats-warn-finale = 🏁 Последние рейсы — и считаем очки.
pirats-warn-stall = ⚠️ Если никто не двинет фигурку, игра закончится через { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
       *[many] { $turns } ходов
    }.

pirats-ask-player = <b>Ходит { $name }</b>
pirats-ask-you = <b>{ $mark } Ваш ход</b>
pirats-ask-computer = <b>{ $name }</b> думает…
pirats-ask-stand-in = <b>{ $name }</b>: ход делает компьютер…
pirats-ask-paused = ⏸ <b>Пауза:</b> за столом никого нет.
pirats-ask-due = { $heading } · ⏳ { $due }
pirats-ask-action = Выберите фигурку и место или две карты.
pirats-ask-second_action = Куница действует снова: сходите ею ещё раз или возьмите две карты.
pirats-ask-second-draw = Кунице больше не сходить, но можно взять две карты.
pirats-ask-second-any = Второе действие: любая фигурка или карты.
pirats-ask-discard = Предел руки — { $limit }: сбросьте { pirats-cards }. Ваш выбор никто не увидит.
pirats-ask-booty = Какой трофей возьмёт { $figure }?
pirats-ask-toad = Жаба берёт трофей или остаётся на борту.
pirats-ask-second_booty = Крыса может взять второй трофей.

pirats-remind-turn = { $mark } { $name }, ваш ход!
pirats-remind-choice = { $mark } { $name }, ждём вашего выбора!
