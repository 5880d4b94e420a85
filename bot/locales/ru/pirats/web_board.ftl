## Captions on the web board

pirats-web-market = Колода и рынок
pirats-web-crew = Ваша команда
pirats-web-hand = Ваши карты
pirats-web-species = Виды
pirats-web-rules = Как играть
pirats-web-no-booty = Добычи пока нет.
pirats-web-credit = Игра Андреаса Пеликана, неофициальная версия. Значки: OpenMoji, CC BY-SA 4.0.
pirats-web-delegate = Трофеи и сброс за меня выбирает компьютер
pirats-web-summary = { pirats-points } · карт на руке: { $count }
pirats-web-away = { $summary } · нет за столом

## Explanations that a touch on a piece shows

pirats-web-ability = Способность: { $ability }.
pirats-web-ship = Корабль «{ $ship }»
pirats-web-ship-about = Плывёт за крупными жетонами справа, а за мелкими — в следующий рейс. Места на нём оплачивают картами «{ $ship }».
pirats-web-last = Последний клад
pirats-web-last-about = Когда «{ $ship }» заберёт его, остальные корабли отплывут по разу и партия закончится.
pirats-web-berth = «{ $ship }», место { $berth }
pirats-web-berth-about = Чем ближе к носу, тем раньше выбираете трофей. Чтобы занять место, в свой ход сначала коснитесь фигурки.
pirats-web-captain = «{ $ship }», место капитана
pirats-web-captain-about = Открыто, когда все места перед фигуркой заняты: 1 карта с борта, 3 с берега. Капитан получает приз и первым выбирает трофей.
pirats-web-market-card = Карта «{ $ship }» на рынке
pirats-web-hand-card = Карт «{ $ship }» у вас: { $count }
pirats-web-card-about = Ими платят за места на корабле «{ $ship }».
pirats-web-deck = Карт в колоде: { $count }
pirats-web-deck-about = Вместо хода фигуркой можно взять отсюда две карты вслепую.
pirats-web-supply = Кладов в запасе: { $count }
pirats-web-supply-about = После каждого отплытия отсюда выкладывается новый клад. Чем их меньше, тем ближе конец партии.
pirats-web-booty = { $booty }: { pirats-points }
pirats-web-booty-mine = Вам этот трофей сейчас даст { pirats-points }.
pirats-web-booty-about = Каждый приз «{ $bonus }» добавляет к нему { $extra }.
pirats-web-bonus = Приз: { $bonus }
pirats-web-bonus-about = Достаётся капитану и добавляет { pirats-points } каждому его трофею «{ $booty }».

## Whose turn it is

pirats-web-turn = Ходит { $name }
pirats-web-doing-action = Решает, ходить фигуркой или брать карты.
pirats-web-doing-second_action = Выбирает второе действие.
pirats-web-doing-discard = Сбрасывает лишние карты.
pirats-web-doing-booty = Выбирает трофей.
pirats-web-doing-covered = Этот выбор делает компьютер.
pirats-web-replaced = Играет компьютер
pirats-web-replaced-text = Вернитесь, иначе это поражение.
pirats-web-you-won = Победа ваша!
pirats-web-won = { $count ->
        [1] Побеждает
       *[other] Победу делят
    } { $names }

pirats-web-ask-action = Ваш ход
pirats-web-ask-action-text = Коснитесь своей фигурки или возьмите две карты.
pirats-web-ask-second_action = Второе действие
pirats-web-ask-second_action-text = Сходите куницей ещё раз или возьмите две карты.
pirats-web-ask-second-any = Второе действие
pirats-web-ask-second-any-text = Сходите любой фигуркой или возьмите две карты.
pirats-web-ask-discard = Сбросьте { pirats-cards }
pirats-web-ask-discard-text = На руке можно оставить только { $limit }. Коснитесь лишних.
pirats-web-ask-booty = «{ $ship }» отплывает
pirats-web-ask-booty-text = { $figure } берёт трофей: коснитесь одного из жетонов.
pirats-web-ask-toad = «{ $ship }» отплывает
pirats-web-ask-toad-text = Выберите трофей или оставьте жабу на борту.
pirats-web-ask-second_booty = Второй трофей
pirats-web-ask-second_booty-text = Крыса может взять ещё один.
pirats-web-after-figure = { $figure }: выберите место
pirats-web-after-figure-text = Над каждым — его цена в картах.
pirats-web-after-market = Ещё одна карта
pirats-web-after-market-text = Выберите на рынке вторую.
pirats-web-after-hand = Выберите ещё
pirats-web-after-hand-text = Одной стопки можно коснуться несколько раз.

## The selected move

pirats-web-promote = Капитан { $ship }
pirats-web-price = { $figure } идёт { $count ->
        [0] бесплатно
       *[other] за { pirats-cards }
    }{ $tolls ->
        [0] .
        [1] , считая одну еноту.
       *[other] , считая { $tolls } енотам.
    }
pirats-web-too-dear = Не хватает карт: нужно { $count }, а у вас { $held }.
pirats-web-do-move = Ходить
pirats-web-draw-deck = Карты из колоды
pirats-web-draw-deck-text = Две верхние, вслепую.
pirats-web-draw-deck-do = Взять
pirats-web-draw-market = Карты с рынка
pirats-web-draw-market-text = Соперники их увидят.
pirats-web-draw-market-do = Взять
pirats-web-discard = Сбросить { pirats-cards }
pirats-web-discard-text = Ваш выбор никто не увидит.
pirats-web-discard-do = Сбросить
pirats-web-take = { $booty }
pirats-web-take-text = Вы получите { pirats-points }{ $extra ->
        [0] .
       *[other] , из них { $extra } — за призы.
    }
pirats-web-take-do = Взять
pirats-web-stay = Остаться на борту
pirats-web-stay-text = Без трофея, зато место сохранится.
pirats-web-stay-do = Остаться
pirats-web-stay-button = Остаться
pirats-web-pass-second_action = Закончить ход
pirats-web-pass-second_action-text = Без второго действия.
pirats-web-pass-second_action-do = Закончить
pirats-web-pass-second_action-button = Пропустить
pirats-web-pass-second_booty = Хватит одного
pirats-web-pass-second_booty-text = Второй трофей брать не будем.
pirats-web-pass-second_booty-do = Не брать
pirats-web-pass-second_booty-button = Не брать

## Tips for a first game

pirats-web-tip-goal = Корабли плывут за жетонами-трофеями. Посадите на борт свои фигурки: побеждает самая дорогая добыча.
pirats-web-tip-move = За ход идёт одна фигурка. Каждое свободное место на её пути стоит карту этого корабля, а через занятые прыгают даром.
pirats-web-tip-draw = Мало карт? Вместо хода фигуркой возьмите две: с рынка или из колоды.
pirats-web-tip-captain = Когда впереди всё занято, фигурка может стать капитаном. Ему достаются круглый приз и первый трофей.
pirats-web-tip-sailing = Корабль отплывает в следующий ход своего капитана. Три трофея делят от носа к корме.
pirats-web-tip-bonus = Приз повышает цену всех ваших трофеев своего цвета. Без призов куклы и консервы ничего не стоят.
pirats-web-tip-end = Когда корабль заберёт свой последний клад, остальные отплывут по разу — и считаем очки.
