## Игра в меню и настройках

pirats-title = Крысары сточных вод
pirats-pitch = Рассадите команду по трём кораблям и поделите сокровища. Настольная игра на 2–5 человек прямо в чате.
pirats-command = Сыграть в «Крысаров»
pirats-option-crews = Команды
pirats-option-crews-own = у каждого своя
pirats-option-crews-same = у всех одинаковые
pirats-option-abilities = Способности
pirats-option-abilities-on = включены
pirats-option-abilities-off = выключены
pirats-option-weasel = Второе действие
pirats-option-weasel-printed = любой фигуркой
pirats-option-weasel-narrow = только куницей
pirats-option-board = Поле
pirats-option-board-picture = картинкой
pirats-option-board-text = текстом
pirats-options-about = Одинаковые команды уравнивают шансы, а без способностей проще сыграть первую партию. По книге вторым действием, которое даёт куница, может ходить любая фигурка; «только куницей» — домашнее правило.
pirats-timer-turn = Ход
pirats-timer-choice = Выбор внутри хода
pirats-same-crews = За этим столом у всех одни и те же четыре вида.
pirats-no-abilities = За этим столом способности выключены: все фигурки равны.
pirats-narrow-weasel = За этим столом вторым действием куницы может ходить только она сама.

pirats-feat-boarder = На абордаж!
pirats-feat-boarder-about = Стать капитаном прямо с берега
pirats-feat-family = Семейный подряд
pirats-feat-family-about = Отплыть с тремя своими фигурками на одном корабле
pirats-feat-racer = Гоночная улитка
pirats-feat-racer-about = За один ход проползти улиткой два лишних места
pirats-feat-taxman = Таможня
pirats-feat-taxman-about = Собрать енотом три карты за партию
pirats-feat-gourmet = Гурман
pirats-feat-gourmet-about = Набрать очки во всех пяти цветах
pirats-feat-cannery = Консервный завод
pirats-feat-cannery-about = Набрать на консервах 20 очков или больше

## Состав игры

pirats-ship-fish = Рыба
pirats-ship-cat = Кошка
pirats-ship-bird = Птица
pirats-of-fish = «Рыбы»
pirats-of-cat = «Кошки»
pirats-of-bird = «Птицы»
pirats-place = место { $berth } { $ship }
pirats-places = места { $berths } { $ship }
pirats-place-captain = место капитана { $ship }
pirats-suit-fish = { $count } { $count ->
        [one] рыба
        [few] рыбы
       *[many] рыб
    }
pirats-suit-fish-object = { $count } { $count ->
        [one] рыбу
        [few] рыбы
       *[many] рыб
    }
pirats-suit-cat = { $count } { $count ->
        [one] кошка
        [few] кошки
       *[many] кошек
    }
pirats-suit-cat-object = { $count } { $count ->
        [one] кошку
        [few] кошки
       *[many] кошек
    }
pirats-suit-bird = { $count } { $count ->
        [one] птица
        [few] птицы
       *[many] птиц
    }
pirats-suit-bird-object = { $count } { $count ->
        [one] птицу
        [few] птицы
       *[many] птиц
    }
pirats-no-cards = ни одной
pirats-held = Ваши карты: { $cards }.
pirats-and = { $others } и { $last }
pirats-or = { $others } или { $last }
pirats-species-raccoon = Енот
pirats-species-cockroach = Таракан
pirats-species-weasel = Куница
pirats-species-rat = Крыса
pirats-species-toad = Жаба
pirats-species-snail = Улитка
pirats-ability-raccoon = берёт с соперников карту за прыжок через него
pirats-ability-cockroach = платит на одну карту меньше
pirats-ability-weasel = после своего хода даёт второе действие
pirats-ability-rat = может взять два трофея
pirats-ability-toad = может не брать трофей и остаться на борту
pirats-ability-snail = после хода ползёт дальше, если повезёт с картой
pirats-booty-fries = Картошка фри
pirats-booty-noodles = Лапша
pirats-booty-burgers = Бургер
pirats-booty-dolls = Кукла
pirats-booty-cans = Консервы
pirats-take-fries = картошку фри ({ $value })
pirats-take-noodles = лапшу ({ $value })
pirats-take-burgers = бургер ({ $value })
pirats-take-dolls = куклу
pirats-take-cans = консервы
pirats-bonus-fries = { $count ->
        [1] кетчуп
       *[other] кетчупы
    }
pirats-bonus-noodles = чили
pirats-bonus-burgers = { $count ->
        [1] газировка
       *[other] газировки
    }
pirats-bonus-dolls = { $count ->
        [1] попугай
       *[other] попугаи
    }
pirats-bonus-cans = { $count ->
        [1] открывалка
       *[other] открывалки
    }
pirats-prize-fries = кетчуп (+{ $extra } к картошке)
pirats-prize-noodles = чили (+{ $extra } к лапше)
pirats-prize-burgers = газировка (+{ $extra } к бургерам)
pirats-prize-dolls = попугай (+{ $extra } к куклам)
pirats-prize-cans = открывалка (+{ $extra } к консервам)
pirats-haul-unused = { $kind }: приз без трофеев, 0
pirats-haul-extra = { $count } шт. × { $extra } ({ $bonus })
pirats-points = { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }
# В винительном падеже.
pirats-cards = { $count ->
        [one] { $count } карту
        [few] { $count } карты
       *[many] { $count } карт
    }
pirats-price-free = бесплатно
pirats-price-cards = { $count } { $count ->
        [one] карта
       *[other] карты
    } { $ship }
pirats-price = { pirats-price-cards }{ $toll ->
        [0] {""}
        [one] {" "}и ещё { $toll } еноту
       *[other] {" "}и ещё { $toll } енотам
    }
pirats-price-toll = { pirats-price-cards } { $toll ->
        [one] еноту
       *[other] енотам
    }

## Поле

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
pirats-picture-player = Игрок { $number }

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

## Кнопки

pirats-short-raccoon = Енот
pirats-short-cockroach = Таракан
pirats-short-weasel = Куница
pirats-short-rat = Крыса
pirats-short-toad = Жаба
pirats-short-snail = Улитка
pirats-button-deck = Колода
pirats-button-pass = Закончить ход
pirats-button-pass-short = Пас
pirats-button-enough = Хватит одного
pirats-button-stay = Остаться на борту
pirats-button-onward = { $berth ->
        [4] 🦦 В капитаны
       *[other] 🦦 На место { $berth }
    }
pirats-button-take = { $sign } { $kind } ({ $value }): +{ pirats-points }
pirats-button-undo = Выбрать заново
pirats-button-discard = Сбросить
pirats-button-back = Вернуться в игру
pirats-button-delegate = Включить автовыбор
pirats-button-undelegate = Отключить автовыбор
pirats-button-hand = Рука
pirats-button-species = Виды
pirats-button-points = Очки

## Ответы на нажатия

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

## Что произошло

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

## Объявления

pirats-notice-opening =
    🏴‍☠️ <b>Все на борт!</b> Порядок хода: { $order }.

    Платите картами корабля, чтобы сажать на него фигурки. Проведите одну в капитаны 👑 — и в ваш следующий ход корабль отплывёт. Кто ближе к носу, тот раньше выбирает трофей; побеждает самая дорогая добыча.

    Ваши карты — под кнопкой «Рука». Подробнее: /rules.
pirats-notice-away = { $name }, теперь за вас играет компьютер. Нажмите «Вернуться в игру» под полем, иначе партия зачтётся как поражение.

pirats-result-won = <b>{ $count ->
        [1] Побеждает
       *[other] Победу делят
    } { $names }!</b>
pirats-result-you = <b>Победа ваша!</b>
pirats-result-nobody = <b>Победителя нет:</b> все игроки ушли.
pirats-result-player = { $name } — <b>{ pirats-points }</b>
pirats-result-forfeit = { $name } — вне зачёта ({ pirats-points })
pirats-result-stopped = <b>Партия остановлена</b>, результата нет.
pirats-result-deserted = <b>Партия закрыта</b> без результата: за столом никого не осталось.
