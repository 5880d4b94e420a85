# The chronicle of a finished game.
# Names cannot be declined and their gender is unknown, so use the nominative and the present tense.

# For a side's win, the chronicle has the side's mafia-retell-ended-SIDE.
mafia-chronicle-ending-draw = Ничья
mafia-chronicle-ending-stopped = Игра остановлена
mafia-chronicle-ending-abandoned = Игра закрыта
mafia-chronicle-day = День { $number }
mafia-chronicle-night = Ночь { $number }
mafia-fate-icon-vote = ⚖️
mafia-fate-icon-night = 🧳
mafia-fate-icon-taken = 🦨
mafia-fate-icon-left = 👋
mafia-fate-icon-idle = 💤

## As text

mafia-chronicle-secret = 🔒 Голосование было тайным и таким останется: здесь только число голосов.
mafia-result-award = { $icon } Награда «{ $title }»: { $name }
mafia-chronicle-award =
    { $icon } { $name } — <b>{ $title }</b>
    { $why }.
mafia-chronicle-day-heading = ☀️ <b>День { $number }</b>
mafia-chronicle-runoff = <i>Второй тур</i>
mafia-chronicle-confirmation = <i>Подтверждение</i>
mafia-chronicle-no-votes = Никто не голосует.
mafia-chronicle-barred = 🤐 Без голоса: { $names }
mafia-chronicle-arrested = 🚔 Под арестом: { $names }
mafia-chronicle-doubled = Исход решает голос, который считается за два.
mafia-chronicle-exit = { $icon } { $exit ->
        [vote] По решению жителей город покидает <b>{ $name }</b> ({ $role }).
        [night] Город покидает <b>{ $name }</b> ({ $role }).
       *[other] Выбывает <b>{ $name }</b> ({ $role }): { $fate }.
    }
mafia-chronicle-fate = { $exit ->
        [vote] изгнание в { $when }
        [night] изгнание в { $when }
       *[other] { $when }: { $fate }
    }
mafia-chronicle-all-stay = Все остаются в городе.

## In the pictures

mafia-chronicle-players = { $count } { $count ->
        [one] игрок
        [few] игрока
       *[many] игроков
    }
mafia-chronicle-days = { $count } { $count ->
        [one] день
        [few] дня
       *[many] дней
    }
mafia-chronicle-secret-ballot = голоса тайные
mafia-chronicle-played-out = доиграл компьютер
mafia-row-exits = Покидают город
mafia-note-doubled = Исход решает голос, который считается за два
mafia-note-more = Подробности — в хронике текстом
# A column's heading and a cell hold about eight letters, and a confirmation's about five.
mafia-column-vote = выбор
mafia-column-runoff = 2-й тур
mafia-column-confirmation = итог
mafia-cell-yes = да
mafia-cell-no = нет
mafia-cell-spare = оставить
mafia-cell-nobody = никого
mafia-cell-more = и ещё { $count }

## The legend

mafia-sign-icon-won = 👑
mafia-sign-won = победа
mafia-sign-icon-abstain = ✋
mafia-sign-abstain = воздерживается
mafia-sign-icon-led = 🔔
mafia-sign-led = голос перехвачен
mafia-sign-icon-barred = 🤐
mafia-sign-barred = день без голоса
mafia-sign-icon-arrested = 🚔
mafia-sign-arrested = под арестом
mafia-sign-icon-secret = 🔒
mafia-sign-secret = голосов против игрока (чьих — тайна)
mafia-sign-ballot = имя днём — против кого голос
mafia-sign-failed = ход не удался
