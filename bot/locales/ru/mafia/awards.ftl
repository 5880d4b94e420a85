# The awards in a game's chronicle. A reason must fit one line of the picture: about 60 characters.
# Names cannot be declined and their gender is unknown, so use the present tense.

mafia-award-showstopper = Звезда сцены
mafia-award-showstopper-icon = 🎭
mafia-award-showstopper-why = Город проголосовал за изгнание — на это и был расчёт

mafia-award-parting_gift = Прощальный подарок
mafia-award-parting_gift-icon = 🎁
mafia-award-parting_gift-why = Уходит по решению жителей и уводит с собой врага города

mafia-award-bodyguard = Живой щит
mafia-award-bodyguard-icon = 💪
mafia-award-bodyguard-why = Заслоняет собой мирного жителя от ночного изгнания

mafia-award-guardian = Ангел-хранитель
mafia-award-guardian-icon = 🛡
mafia-award-guardian-why = { $count ->
        [1] Защита спасает мирного жителя от изгнания
        [one] Защита спасает мирных жителей от изгнания: { $count } раз
        [few] Защита спасает мирных жителей от изгнания: { $count } раза
       *[many] Защита спасает мирных жителей от изгнания: { $count } раз
    }

mafia-award-last_of_the_gang = Последний из банды
mafia-award-last_of_the_gang-icon = 🐺
mafia-award-last_of_the_gang-why = Победа в одиночку, когда сообщников уже не осталось

mafia-award-new_colours = Новый окрас
mafia-award-new_colours-icon = 🎨
mafia-award-new_colours-why = Смена команды посреди игры — и победа

mafia-award-alibi = Железное алиби
mafia-award-alibi-icon = 📜
mafia-award-alibi-why = { $count ->
        [1] Алиби сбивает со следа ночную проверку
        [one] Алиби сбивает со следа { $count } проверку
        [few] Алиби сбивает со следа { $count } проверки
       *[many] Алиби сбивает со следа { $count } проверок
    }

mafia-award-sharp_shot = Точно в цель
mafia-award-sharp_shot-icon = 🎯
mafia-award-sharp_shot-why = { $count ->
        [1] Ночной выход — и одним врагом города меньше
        [one] На ночном счету { $count } враг города
        [few] На ночном счету { $count } врага города
       *[many] На ночном счету { $count } врагов города
    }

mafia-award-casting_vote = Веское слово
mafia-award-casting_vote-icon = ⚖️
mafia-award-casting_vote-why = { $count ->
        [1] Двойной голос решает судьбу врага города
        [one] Двойной голос решает судьбу врага города: { $count } раз
        [few] Двойной голос решает судьбу врага города: { $count } раза
       *[many] Двойной голос решает судьбу врага города: { $count } раз
    }

mafia-award-undercover = Под прикрытием
mafia-award-undercover-icon = 🕶
mafia-award-undercover-why = Вся игра в логове — до самой победы города

mafia-award-handcuffs = Вы арестованы
mafia-award-handcuffs-icon = 🚔
mafia-award-handcuffs-why = { $count ->
        [1] Отправляет преступника под арест
        [one] На счету { $count } арест
        [few] На счету { $count } ареста
       *[many] На счету { $count } арестов
    }

mafia-award-small_talk = Ещё чашечку?
mafia-award-small_talk-icon = ☕
mafia-award-small_talk-why = { $count ->
        [1] Разговор до утра срывает ход врага города
        [one] Разговоры до утра срывают { $count } вражеский ход
        [few] Разговоры до утра срывают { $count } вражеских хода
       *[many] Разговоры до утра срывают { $count } вражеских ходов
    }

mafia-award-sleuth = Лучший сыщик
mafia-award-sleuth-icon = 🔍
mafia-award-sleuth-why = { $count ->
        [1] Проверка раскрывает врага города
        [one] Проверки раскрывают { $count } врага города
        [few] Проверки раскрывают { $count } врагов города
       *[many] Проверки раскрывают { $count } врагов города
    }

mafia-award-above_suspicion = Вне подозрений
mafia-award-above_suspicion-icon = 😇
mafia-award-above_suspicion-why = { $count ->
        [one] Враг города — и ни одного голоса против за { $count } день
        [few] Враг города — и ни одного голоса против за { $count } дня
       *[many] Враг города — и ни одного голоса против за { $count } дней
    }

mafia-award-hunter = Ночная охота
mafia-award-hunter-icon = 🐾
mafia-award-hunter-why = { $count ->
        [one] В одиночку выставляет из города { $count } игрока
        [few] В одиночку выставляет из города { $count } игроков
       *[many] В одиночку выставляет из города { $count } игроков
    }

mafia-award-spy = Разведка
mafia-award-spy-icon = 🔭
mafia-award-spy-why = Вычисляет для логова полицейского

mafia-award-witness = Главный свидетель
mafia-award-witness-icon = 👀
mafia-award-witness-why = { $count ->
        [1] Следит за домом как раз в ночь изгнания хозяина
        [one] Следит за домом в ночь изгнания хозяина: { $count } раз
        [few] Следит за домом в ночь изгнания хозяина: { $count } раза
       *[many] Следит за домом в ночь изгнания хозяина: { $count } раз
    }

mafia-award-keen_eye = Глаз-алмаз
mafia-award-keen_eye-icon = 🦅
mafia-award-keen_eye-why = { $count ->
        [one] { $count } день голосует только против врагов города
        [few] { $count } дня голосует только против врагов города
       *[many] { $count } дней голосует только против врагов города
    }

mafia-award-lucky = Девять жизней
mafia-award-lucky-icon = 🍀
mafia-award-lucky-why = Ночью приходят изгонять — и уходят ни с чем

mafia-award-conductor = Дирижёр
mafia-award-conductor-icon = 🔔
mafia-award-conductor-why = { $count ->
        [1] Чужой голос направлен против врага — и тот изгнан
        [one] Чужой голос помогает изгнать { $count } врага города
        [few] Чужой голос помогает изгнать { $count } врагов города
       *[many] Чужой голос помогает изгнать { $count } врагов города
    }

mafia-award-lone_voice = А ведь вам говорили
mafia-award-lone_voice-icon = 📣
mafia-award-lone_voice-why = { $count ->
        [1] Единственный голос против врага, когда город ошибся
        [one] Единственный верный голос, когда город ошибался: { $count } раз
        [few] Единственный верный голос, когда город ошибался: { $count } раза
       *[many] Единственный верный голос, когда город ошибался: { $count } раз
    }

mafia-award-gag = Закон молчания
mafia-award-gag-icon = 🤐
mafia-award-gag-why = { $count ->
        [1] Оставляет полицейского на день без голоса
        [one] Оставляет полицейского без голоса на { $count } день
        [few] Оставляет полицейского без голоса на { $count } дня
       *[many] Оставляет полицейского без голоса на { $count } дней
    }

mafia-award-schemer = Чужими лапами
mafia-award-schemer-icon = 🕸
mafia-award-schemer-why = { $count ->
        [one] Своим голосом помогает городу изгнать { $count } мирного
        [few] Своим голосом помогает городу изгнать { $count } мирных
       *[many] Своим голосом помогает городу изгнать { $count } мирных
    }

mafia-award-bloodhound = Верный нюх
mafia-award-bloodhound-icon = 🧭
mafia-award-bloodhound-why = { $count ->
        [one] Своим голосом помогает изгнать { $count } врага города
        [few] Своим голосом помогает изгнать { $count } врагов города
       *[many] Своим голосом помогает изгнать { $count } врагов города
    }

mafia-award-odd_pair = Найди отличие
mafia-award-odd_pair-icon = 👥
mafia-award-odd_pair-why = { $count ->
        [1] Сравнение выводит на врага города
        [one] { $count } сравнение выводит на врагов города
        [few] { $count } сравнения выводят на врагов города
       *[many] { $count } сравнений выводят на врагов города
    }

mafia-award-unsinkable = Крепкий орешек
mafia-award-unsinkable-icon = ⚓
mafia-award-unsinkable-why = { $count ->
        [one] { $count } голос против за игру — и всё ещё в городе
        [few] { $count } голоса против за игру — и всё ещё в городе
       *[many] { $count } голосов против за игру — и всё ещё в городе
    }

mafia-award-first_target = Первая мишень
mafia-award-first_target-icon = ⚡
mafia-award-first_target-why = Именно с этого игрока логово начинает охоту
