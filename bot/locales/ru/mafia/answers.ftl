# The bot's own answers to typed questions about the game.

## Help

mafia-help-day =
    ☀️ Идёт обсуждение: город решает, кого подозревать.
    1. Расспросите игроков или поделитесь подозрениями.
    2. Нажмите на имя под сообщением дня, чтобы выдвинуть кандидата.
    3. Нажмите «{ mafia-button-ready }».
    Вернуть кнопки на экран — /status.
mafia-help-voting = 🗳 Днём, в обсуждении, нажмите на имя, чтобы выдвинуть кандидата, а потом — «{ mafia-button-ready }». Когда готово большинство, я пришлю кнопки с кандидатами: выберите одного или воздержитесь. { mafia-vote-finality }
mafia-help-vote = Голосуют кнопками; можно и воздержаться.
mafia-help-den = 🌙 Логово выбирает, кого изгнать. Нажмите на имя в сообщении ночи или напишите его мне.
mafia-help-ability = Выберите кнопкой в сообщении ночи или напишите мне, кого выбираете. Ход можно и пропустить.
mafia-help-waiting = От вас сейчас ничего не требуется: ждём остальных.
mafia-help-floor = 🎤 У вас последнее слово. Когда закончите, нажмите «{ mafia-button-done }».
mafia-help-out = { mafia-refusal-out }
mafia-help-act = Способности действуют ночью: тогда я и пришлю кнопки тем, у кого они есть.
mafia-help-change = Чтобы передумать, назовите другое имя или нажмите на другую кнопку.
mafia-help-talk = Пишите своими словами. В обсуждении компьютерные игроки понимают обвинения, слова в защиту, названные роли и вопросы, а на вопросы об игре отвечаю я. Если не пойму, переспрошу или так и скажу.

## Answers

mafia-answer-alive = В игре: { $names }.
mafia-answer-out = <b>Вне игры</b>
mafia-answer-nobody-out = Пока никто не выбыл.
mafia-answer-exit = • { $name }: { $exit ->
        [vote] изгнание по решению города
        [night] изгнание ночью
        [taken] уход вслед за изгнанным
        [left] выход из игры
        [idle] выбывание за бездействие
       *[none] пока в игре
    }
mafia-answer-roles-hidden = Роли закрыты до конца игры.
mafia-answer-no-night = Ни одной ночи ещё не прошло.
mafia-answer-no-vote = Город ещё ни разу не голосовал.
mafia-answer-nobody-voted-out = ⚖️ Это голосование никого не изгнало.
mafia-answer-no-nominees = Пока никого не выдвинули.
mafia-answer-nominees-later = Сейчас кандидатов нет: их выдвигают днём, в обсуждении.
mafia-answer-no-claims = Никто из тех, кто в игре, своей роли не называл.
mafia-answer-no-claim = Этой ролью ({ $role }) никто не назвался, а у кого она на самом деле — тайна.
mafia-answer-deck = <b>Роли, которые остались в игре</b>
mafia-answer-role-dealt = { $role } — такая роль в колоде есть.
mafia-answer-role-absent = { $role } — такой роли в этой игре нет.
mafia-answer-role-shown = { $role } — эта роль уже выбыла.
mafia-answer-role-secret = { $role } — такая роль могла выпасть. { mafia-peek-secret }
mafia-answer-no-team = Списка союзников у вашей роли нет.
mafia-answer-no-results = По ночам вы пока ничего не узнали.
mafia-answer-last-words = 🎤 <b>Последнее слово</b>
mafia-answer-untimed = Время не ограничено: идём дальше, когда все сделают ход.
mafia-answer-den = 🐺 Выбор логова сейчас такой:
mafia-answer-den-thinking = ещё думает
mafia-answer-den-alone = 🐺 Выбирать больше некому: решаете вы. Напишите имя.

## The bot's replies to small talk outside the discussion, by the intent's name

mafia-host-hello = 🦁 И вам привет! Остальные ответят днём, в обсуждении.
mafia-host-bye = 🦁 До встречи! Отложить игру — /pause, закончить — /stop.
mafia-host-thanks = 🦁 Всегда пожалуйста.
mafia-host-sorry = 🦁 Ничего страшного.
mafia-host-praise = 🦁 Приятно слышать!
mafia-host-insult = 🦁 Понимаю, игра нервная. Днём выскажете всё им самим.
mafia-host-laugh = 🦁 Рад, что вам весело.
mafia-host-joke = 🦁 Почему ленивец никогда не врёт? Пока он договорит, всё уже сбудется.
mafia-host-bot = 🦁 Так и есть: и я, и игроки со значком 🤖 — программы.
mafia-host-mood = 🦁 Спасибо, держусь: город сам собой не управляет.
mafia-host-ok = 🦁 Тогда продолжаем.
mafia-host-wait = 🦁 Хорошо. Если надолго — есть /pause.
mafia-host-complain = 🦁 Сочувствую. В этом городе всякое бывает.
mafia-host-cheer = 🦁 Вот это настрой!
mafia-host-offtopic = 🦁 Тут я не знаток: разбираюсь только в нашей игре.
