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
pirats-option-board = Поле
pirats-option-board-picture = картинкой
pirats-option-board-text = текстом
pirats-options-about = Одинаковые команды уравнивают шансы, а без способностей проще сыграть первую партию.
pirats-timer-turn = Ход
pirats-timer-choice = Выбор внутри хода
pirats-same-crews = За этим столом у всех одни и те же четыре вида.
pirats-no-abilities = За этим столом способности выключены: все фигурки равны.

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
pirats-species-raccoon = Енот
pirats-species-cockroach = Таракан
pirats-species-weasel = Куница
pirats-species-rat = Крыса
pirats-species-toad = Жаба
pirats-species-snail = Улитка
pirats-ability-raccoon = берёт с соперников карту за прыжок через него
pirats-ability-cockroach = платит на одну карту меньше
pirats-ability-weasel = после хода может пойти ещё раз или взять карты
pirats-ability-rat = может взять два трофея
pirats-ability-toad = может не брать трофей и остаться на борту
pirats-ability-snail = после хода ползёт дальше, если повезёт с картой
pirats-booty-fries = Картошка фри
pirats-booty-noodles = Лапша
pirats-booty-burgers = Бургер
pirats-booty-dolls = Кукла
pirats-booty-cans = Консервы
pirats-bonus-fries = кетчуп
pirats-bonus-noodles = чили
pirats-bonus-burgers = газировка
pirats-bonus-dolls = попугай
pirats-bonus-cans = открывалка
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
pirats-price = { $cost } { $ship }{ $toll ->
        [0] {""}
        [one] {" "}и ещё { $toll } еноту
       *[other] {" "}и ещё { $toll } енотам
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
pirats-picture-turn = Ходит { $name }
pirats-picture-over = Партия окончена
pirats-picture-last = последний клад!
pirats-picture-market = РЫНОК
pirats-picture-deck = КОЛОДА
pirats-picture-supply = ЗАПАС
pirats-picture-ashore = НА БЕРЕГУ
pirats-picture-cards = КАРТЫ
pirats-picture-tokens = ДОБЫЧА
pirats-picture-score = ОЧКИ
pirats-picture-player = Игрок { $number }

pirats-warn-last = ⚠️ Последний клад: { $ships }. Отплытие за ним закончит игру.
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
pirats-ask-due = ⏳ Время выйдет { $due }.
pirats-ask-action = Нажмите на фигурку, потом на место. Или возьмите две карты: с рынка либо из колоды.
pirats-ask-second_action = 🦦 У куницы второе действие: сходите ею ещё раз, возьмите две карты или закончите ход.
pirats-ask-discard = На руке можно оставить только { $limit }: сбросьте { pirats-cards }. Ваш выбор никто не увидит.
pirats-ask-booty = Корабль { $ship } отплывает. Какой трофей возьмёт { $figure }?
pirats-ask-toad = Корабль { $ship } отплывает: выберите трофей для { $figure } или оставьте её на борту до следующего рейса.
pirats-ask-second_booty = 🐀 Крыса может взять второй трофей.

pirats-remind-turn = { $mark } { $name }, ваш ход!
pirats-remind-choice = { $mark } { $name }, ждём вашего выбора!
pirats-remind-solo = ⏳ Время на исходе: скоро за вас сходит компьютер.

## Кнопки

pirats-short-raccoon = Енот
pirats-short-cockroach = Таракан
pirats-short-weasel = Куница
pirats-short-rat = Крыса
pirats-short-toad = Жаба
pirats-short-snail = Улитка
pirats-button-deck = Колода
pirats-button-pass = Закончить ход
pirats-button-enough = Хватит одного
pirats-button-stay = 🐸 Остаться на борту
pirats-button-take = { $booty } { $kind }: +{ pirats-points }
pirats-button-undo = Выбрать заново
pirats-button-discard = Сбросить
pirats-button-back = Вернуться в игру
pirats-button-hand = 🃏 Мои карты
pirats-button-species = 🐾 Виды
pirats-button-points = 💰 Очки

## Ответы на нажатия

pirats-toast-wait = Сейчас ходит { $name }. Ваши карты: { $hand }
pirats-toast-back = С возвращением! Ваши карты: { $hand }
pirats-toast-done = Есть!
pirats-toast-figure = { $figure }: теперь нажмите на место. Карт хватает на { $places }
pirats-toast-stuck = { $figure } сейчас пойти не может. Ваши карты: { $hand }
pirats-toast-figure-first = Сначала нажмите на свою фигурку в верхнем ряду, потом на место.
pirats-toast-move = { $figure } → { $place }: { $price }. Нажмите ещё раз, чтобы подтвердить.
pirats-toast-promote = { $figure } идёт в капитаны { $place }: { $price }. Нажмите ещё раз, чтобы подтвердить.
pirats-toast-deck = Взять две карты из колоды? Нажмите ещё раз, чтобы подтвердить.
pirats-toast-drawn = Карты у вас. Посмотреть — кнопка «Мои карты».
pirats-toast-one-more = { $cards } и… выберите на рынке вторую карту.
pirats-toast-market = Взять { $cards }? Нажмите ещё раз, чтобы подтвердить.
pirats-toast-taken = Вы берёте { $cards }.
pirats-toast-discard-start = Выберите { pirats-cards } для сброса. У вас { $hand }
pirats-toast-discard-more = В сброс: { $cards }. Выберите ещё { $count } из { $hand }
pirats-toast-discard-ready = Сбросить { $cards } и оставить { $hand }? Нажмите «Сбросить».
pirats-toast-discarded = Ваши карты: { $hand }
pirats-toast-no-such-card = Столько { $ship } не сбросить: у вас их { $held }.

pirats-alert-hand = Ваши карты: { $hand }
pirats-alert-affordable = Их хватает на такие ходы:
pirats-alert-broke = На ход фигуркой не хватает — возьмите карты.
pirats-alert-excess = Нужно сбросить { pirats-cards }.
pirats-alert-onlooker = Вы наблюдаете за партией, карт у вас нет.
pirats-alert-species =
    🦝 берёт карту за прыжок через него
    🪳 платит на карту меньше
    🦦 даёт второе действие
    🐀 может взять два трофея
    🐸 может остаться на борту
    🐌 с удачной картой ползёт дальше
pirats-alert-points =
    Трофей стоит столько, сколько на нём написано. Приз капитана повышает цену каждого вашего трофея того же цвета:
    { $bonuses }

pirats-refusal-game_over = Партия уже окончена.
pirats-refusal-not_your_move = Сейчас не ваш ход.
pirats-refusal-not_now = Сейчас так нельзя.
pirats-refusal-away = За вас играет компьютер. Чтобы продолжить, нажмите «Вернуться в игру».
pirats-refusal-not_away = Вы и так в игре.
pirats-refusal-no_such_figure = Такой фигурки в вашей команде нет.
pirats-refusal-weasel_only = Вторым действием ходит только куница.
pirats-refusal-other_ship = Эта фигурка уже на корабле { $ship }, а пересаживаться нельзя.
pirats-refusal-not_forward = Фигурки ходят только вперёд, в сторону 👑.
pirats-refusal-berth_taken = Это место занято. Выберите свободное.
pirats-refusal-gap_ahead = Место { $berth } свободно. В капитаны можно, только когда все места перед фигуркой заняты.
pirats-refusal-too_few_cards = Не хватает карт: нужно { $price }, а у вас { $held }.
pirats-refusal-not_in_market = Таких карт на рынке нет.
pirats-refusal-wrong_discard = Нужно сбросить с руки ровно { pirats-cards }.
pirats-refusal-no_such_booty = Такого трофея здесь нет.

## Что произошло

pirats-told-crew = { $name } получает команду: { $crew }
pirats-told-laid = Новый клад перед { $ship }: { $tokens }
pirats-told-refilled = Рынок пополняется: { $cards }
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
pirats-told-moved = { $name }: { $figure } → { $place } { pirats-told-cost }
pirats-told-captain = { $name }: { $figure } → в капитаны { $ship } { pirats-told-cost }
pirats-told-tolls =
    { $move }; еноту { $owners } — { $count } { $count ->
        [one] карта
       *[other] карты
    }
pirats-told-flipped = { $name }: 🐌 открывает { $card } и остаётся на месте
pirats-told-slid = { $name }: 🐌 открывает { $card } и ползёт на { $place }
pirats-told-swapped = { $name }: 🐌 открывает { $card } и обгоняет { $other }, заняв { $place }
pirats-told-passed-weasel = { $name }: { $figure } пропускает второе действие
pirats-told-passed-rat = { $name }: { $figure } не берёт второй трофей
pirats-told-sailed = ⛵ { $ship } отплывает! { $name } получает { $bonus }
pirats-told-drifted = ⛵ { $ship } отплывает без капитана
pirats-told-took = { $name }: { $figure } берёт { $booty }
pirats-told-stayed = { $name }: { $figure } остаётся на борту
pirats-told-missed = { $name }: { $figure } без трофея, ждёт на месте { $berth }
pirats-told-exhausted = 🏁 Перед { $ship } не осталось кладов
pirats-told-stalled = 🏁 Пять кругов подряд все только брали карты
pirats-told-late = { $name } не успевает с ходом
pirats-told-away = { $name } уступает место компьютеру
pirats-told-back = { $name } снова в игре
pirats-told-ended-scored = Партия окончена, очки подсчитаны
pirats-told-ended-deserted = Партия закрыта: никто не играет
pirats-told-ended-stopped = Партия остановлена

## Объявления

pirats-notice-opening =
    🏴‍☠️ <b>Все на борт!</b> Порядок хода: { $order }.

    Платите картами корабля, чтобы сажать на него фигурки. Проведите одну в капитаны 👑 — и в ваш следующий ход корабль отплывёт. Кто ближе к носу, тот раньше выбирает трофей; побеждает самая дорогая добыча.

    Ваша рука — под кнопкой «Мои карты». Подробнее: /rules.
pirats-notice-away = { $name }, теперь за вас играет компьютер. Нажмите «Вернуться в игру» под полем, иначе партия зачтётся как поражение.
pirats-notice-away-solo = { $name }, партия на паузе. Нажмите «Вернуться в игру» под полем, иначе через 15 минут я её остановлю.

pirats-result-won = <b>{ $count ->
        [1] Побеждает
       *[other] Победу делят
    } { $names }!</b>
pirats-result-you = <b>Победа ваша!</b>
pirats-result-nobody = <b>Победителя нет:</b> все игроки ушли.
pirats-result-player = { $name } — <b>{ pirats-points }</b>
pirats-result-forfeit = { $name } — вне зачёта ({ pirats-points })
pirats-result-stopped = <b>Партия остановлена</b>, результата нет.
pirats-result-deserted = <b>Партия закрыта</b> без результата: три круга никто не ходил.
