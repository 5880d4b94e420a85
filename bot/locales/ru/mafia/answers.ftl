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
mafia-help-talk = Пишите своими словами. В обсуждении компьютерные игроки понимают обвинения, слова в защиту, названные роли и вопросы. Ночью в личном чате со мной преступники говорят с логовом, и больше этого никто не видит. На вопросы об игре я отвечаю в любое время, а если не пойму, переспрошу.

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
mafia-answer-no-report = Сработал ли ход, мэр не сообщает: судите по тому, что было дальше.
mafia-answer-own-night = Ночь { $night }, ваш ход: { $choices }.
mafia-answer-own-night-failed = { mafia-answer-own-night } Изгнать не вышло: кто-то помешал или логово решило иначе.
mafia-answer-own-pick = { $name } (выбор в логове)
mafia-answer-who-expels = Чьих это лап дело, мэр не сообщает. Кто может изгонять по ночам: { $who }.
mafia-answer-the-den = логово
mafia-answer-why-quiet = Почему — мэр не сообщает. Так бывает, когда попытку сорвали, в логове не договорились или никого не выбрали.
mafia-answer-critics = <b>{ $name }</b> — кто в тот день обвинял или выдвигал, по порядку: { $names }.
mafia-answer-no-reasons = Своих доводов остальные не назвали.
mafia-answer-nominated-by = Кандидат <b>{ $name }</b>. Кто выдвигает: { $names }.
mafia-answer-candidate = <b>{ $name }</b> — в числе кандидатов.
mafia-answer-not-nominated = <b>{ $name }</b> не в списке: кандидаты — только те, кого выдвинули в обсуждении. Одного обвинения для этого мало.
mafia-answer-left-off = <b>{ $name }</b> в этом туре уже не кандидат.
mafia-answer-nominated-by-you = Вы в числе кандидатов. Кто выдвигает: { $names }.
mafia-answer-candidate-you = Вы в числе кандидатов.
mafia-answer-not-nominated-you = Вас никто не выдвинул, так что это голосование вам не грозит.
mafia-answer-left-off-you = В этом туре вы уже не кандидат.
mafia-answer-said-today = Вот что говорили в обсуждении:
mafia-answer-votes-so-far = Голосов за изгнание пока: { $votes } из { $voters }.
mafia-answer-ballots = Пока голосуют так:
mafia-answer-rivals = Такая роль в игре может быть только одна, а называют её своей: { $names }. Кто-то блефует.
mafia-answer-last-chance = Если сегодня город изгонит своего, к утру преступники могут победить.
mafia-answer-den-gone = 🐺 В логове остались только вы. Вне игры: { $names }.
mafia-answer-last-words = 🎤 <b>Последнее слово</b>
mafia-answer-untimed = Время не ограничено: идём дальше, когда все сделают ход.
mafia-answer-den = 🐺 Выбор логова сейчас такой:
mafia-answer-den-thinking = ещё думает
mafia-answer-den-alone = 🐺 Выбирать больше некому: решаете вы. Напишите имя.

## Why a vote was lost, or a player left

mafia-answer-why-barred = Это дело рук мистера Бига: ночью он выбирает, кто завтра останется без голоса.
mafia-answer-why-arrested = Когтяузер арестовывает преступника, которого проверил ночью, а арестованные не голосуют.
mafia-answer-taken = <b>{ $name }</b> уходит по решению города и по праву своей роли уводит с собой одного игрока.

## For a lone player, once the game has been played out

mafia-hindsight-day = ☀️ <b>День { $day }</b>
mafia-hindsight-stayed = На момент вашего ухода <b>{ $name }</b> ещё в игре.
mafia-hindsight-lasted = <b>{ $name }</b> остаётся в игре до самого конца.
mafia-hindsight-chronicle = Чьих это лап дело, записано в хронике игры.
mafia-hindsight-roles = Чтобы увидеть все роли, спросите «Кто был мафией?» или досмотрите игру.
