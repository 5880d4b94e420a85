### What happened in each move

pirats-told-crew = { $name } получает команду: { $crew }
pirats-told-laid = Новый клад для { $ship }: { $tokens }
pirats-told-refilled = Новое на рынке: { $cards }
pirats-told-reshuffled = Сброс перемешан и стал новой колодой
pirats-told-deck =
    { $name } берёт { $count } { $count ->
        [one] карту
       *[other] карты
    } из колоды
pirats-told-received = { $name } получает в закрытую { $cards }
pirats-told-market = { $name } берёт с рынка { $cards }
pirats-told-discarded = { $name } сбрасывает { pirats-cards }
pirats-told-buried = { $name } кладёт в сброс в закрытую { $cards }
pirats-told-cost = { $cost ->
        [0] бесплатно
        [one] за { $cost } карту
       *[other] за { $cost } карты
    }
pirats-told-moved = { $name }: { $figure } идёт на { $place } { pirats-told-cost }
pirats-told-captain = { $name }: { $figure } становится капитаном { $ship } { pirats-told-cost }
pirats-told-tolls =
    { $move }; { $count ->
        [one] карту за енота получает
       *[other] по карте за енота получают
    } { $owners }
pirats-told-flipped = { $name }: улитка открывает карту { $ship } и дальше не ползёт
pirats-told-slid = { $name }: улитке везёт с картой, она ползёт на { $place }
pirats-told-swapped = { $name }: улитке везёт с картой, она ползёт на { $place }, а { $other } отступает
pirats-told-passed-weasel = { $name }: { $figure } пропускает второе действие
pirats-told-passed-rat = { $name }: { $figure } не берёт второй трофей
pirats-told-sailed = ⛵ «{ $ship }» отплывает, { $name } получает приз: { $bonus }
pirats-told-drifted = ⛵ «{ $ship }» отплывает без капитана
pirats-told-took = { $name }: { $figure } берёт { $booty }
pirats-told-stayed = { $name }: { $figure } остаётся на борту
pirats-told-missed = { $name }: { $figure } остаётся без трофея и теперь на месте { $berth }
pirats-told-exhausted = 🏁 У { $ship } не осталось кладов
pirats-told-stalled = 🏁 Пять кругов подряд все только брали карты
pirats-told-late = { $name } не успевает с ходом
pirats-told-away = { $name } уступает место компьютеру
pirats-told-back = { $name } снова в игре
pirats-told-delegated = { $name } доверяет трофеи и сброс компьютеру
pirats-told-undelegated = { $name } отключает автовыбор
pirats-told-ended-scored = Партия окончена, очки подсчитаны
pirats-told-ended-deserted = Партия закрыта: никто не играет
pirats-told-ended-stopped = Партия остановлена
