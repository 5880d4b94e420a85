# Replies to a typed line: what was understood, questions back, and moves offered as a tap.

## What was understood

mafia-heard = ✍️ <i>{ $gists }</i>
mafia-heard-how = Так вас поняли. Если не так, напишите «отмена».
mafia-heard-undone = ↩️ Отменено: <i>{ $gists }</i>
mafia-heard-wish = ✍️ Вы предлагаете логову: <b>{ $name }</b>.
mafia-heard-ready = 🙋 Принято: вы готовы. Переходим к голосованию.
mafia-heard-ready-waiting = 🙋 Принято: вы готовы голосовать. До большинства не хватает: { $needed }.
mafia-heard-ready-no-candidate = 🙋 Принято: вы готовы голосовать. Нужен ещё кандидат: нажмите на имя или напишите «выдвигаю» и имя.
mafia-lines-left = { $left ->
        [0] На сегодня это последняя реплика, которую учтут компьютерные игроки.
        [one] Сегодня компьютерные игроки учтут ещё { $left } вашу реплику.
       *[other] Сегодня компьютерные игроки учтут ещё { $left } ваши реплики.
    }

## What was not

mafia-unclear = Я не понял.
mafia-unclear-who = Я не понял, о ком речь: назовите имя.
mafia-unclear-why = Я не понял, к кому вопрос. Начните с имени или ответьте на чью-нибудь реплику.
mafia-unclear-long = Слишком длинно: я читаю до { $limit } знаков. Напишите короче.
mafia-example-day = Можно так: «{ $name } — мафия», «{ $asked }, кого подозреваешь?», «давайте голосовать».
mafia-example-vote = Можно написать имя кандидата — «{ $name }» — или «воздержусь».
mafia-example-den = Можно написать имя — «{ $name }» — или спросить: «кого убираем?»
mafia-example-ability = Можно написать имя — «{ $name }» — или спросить: «что мне делать?»
mafia-example-questions = Можно спросить: «что мне делать?», «кто остался?», «какая у меня роль?»
mafia-not-now = Компьютерные игроки слушают и отвечают только днём, в обсуждении.

## Why a role cannot be claimed. These must not depend on who asks.

mafia-unclaimed-undercover = Этой ролью назваться нельзя: { $role } по правилам себя не раскрывает. Чтобы не выдать настоящего, так не может сказать никто.
mafia-unclaimed-absent = Этой ролью назваться нельзя: в этой игре её нет ({ $role }).
mafia-unclaimed-shown = Этой ролью назваться нельзя: весь город видел, что { $role } уже вне игры.
mafia-unclaimed-not-town = Назваться можно только ролью, которая играет за город, а { $role } играет за себя.

## Moves that take a tap

mafia-offer = Этот ход делается кнопкой:
mafia-offer-nomination = Голосуют за тех, кого выдвинули в обсуждении. Выдвинуть?
mafia-offer-follow = Можно поддержать этот выбор или назвать другое имя.
mafia-offer-ready = Выдвигать необязательно, а воздержаться можно на голосовании. Перейти к нему?
mafia-offer-by-tap = Словами этот ход не делается: нажмите кнопку под моим сообщением.
mafia-offer-declined = Хорошо: без нажатия кнопки этот ход не делается.
mafia-button-offer-name = 👉 Выдвинуть: { $name }
mafia-button-offer-vote = 🗳 Изгнать: { $name }
mafia-button-offer-pick = 🚪 Выбор в логове: { $name }
mafia-button-offer-take = 🧳 Увести: { $name }

## Questions back about a statement

mafia-button-doubt-yes = ✅ Да
mafia-button-doubt-opinion = ❓ Нет, хочу узнать мнение
mafia-doubt-dropped = Хорошо, не учитываю.
mafia-doubt-accuse = <b>{ $name }</b> у вас под подозрением?
mafia-doubt-vouch = Вы верите, что <b>{ $name }</b> за город?
mafia-doubt-accuse-checked = Вы объявляете свою проверку: <b>{ $name }</b> против города?
mafia-doubt-vouch-checked = Вы объявляете свою проверку: <b>{ $name }</b> городу не враг?
mafia-doubt-claim = Вы говорите городу, что вы — <b>{ $role }</b>?
mafia-doubt-confession = Вы причисляете себя к врагам города?
mafia-doubt-denial = Вы говорите, что вы за город?

## Questions back about an intent, by its name. An intent that has none is not asked about.

mafia-doubt-agree = Вы соглашаетесь?
mafia-doubt-disagree = Вы не согласны?
mafia-doubt-same = Вы говорите, что они в одной команде: { $names }?
mafia-doubt-apart = Вы говорите, что они в разных командах: { $names }?
mafia-doubt-undo = Вы берёте свои слова назад?
mafia-doubt-undo-accusation = Вы снимаете обвинение?
mafia-doubt-undo-support = Вы берёте назад слова в чью-то защиту?
mafia-doubt-undo-check = Вы берёте назад слова о проверке?
mafia-doubt-undo-claim = Вы берёте назад слова о своей роли?
mafia-doubt-suspect = Вы спрашиваете, кто под подозрением?
mafia-doubt-others = Вы спрашиваете, кто ещё под подозрением?
mafia-doubt-trust = Вы спрашиваете, кому можно верить?
mafia-doubt-opinion = Вы спрашиваете, за город ли { $names }?
mafia-doubt-why = Вы просите объяснить, почему?
mafia-doubt-proof = Вы просите доказательств?
mafia-doubt-charge = Вы ждёте от собеседника оправданий?
mafia-doubt-role = Вы спрашиваете собеседника о его роли?
mafia-doubt-voted = Вы спрашиваете, как голосовал собеседник?
mafia-doubt-night = Вы спрашиваете собеседника о прошлой ночи?
mafia-doubt-quiet = Вы просите игроков высказаться?
mafia-doubt-request = Вы о чём-то просите игроков?
mafia-doubt-help = Подсказать, что сейчас делать?
mafia-doubt-how-vote = Рассказать, как голосовать?
mafia-doubt-how-talk = Рассказать, что можно писать?
mafia-doubt-goal = Рассказать, как победить?
mafia-doubt-rules = Это вопрос о правилах?
mafia-doubt-my-role = Напомнить вашу роль?
mafia-doubt-my-team = Напомнить, кто с вами заодно?
mafia-doubt-my-results = Напомнить, что вы узнали по ночам?
mafia-doubt-enemies = Вы спрашиваете, сколько осталось преступников?
mafia-doubt-alive = Вы спрашиваете, кто остался в игре?
mafia-doubt-out-night = Рассказать, чем кончилась ночь?
mafia-doubt-out-vote = Рассказать, чем кончилось голосование?
mafia-doubt-out = Вы спрашиваете о тех, кто выбыл?
mafia-doubt-nominees = Вы спрашиваете, кого выдвинули?
mafia-doubt-claims = Вы спрашиваете, кто какую роль назвал?
mafia-doubt-deck = Вы спрашиваете, какие роли есть в игре?
mafia-doubt-time = Вы спрашиваете, что сейчас идёт и надолго ли?
mafia-doubt-summary = Рассказать, как идёт игра?
mafia-doubt-pause = Вы хотите сделать паузу?
mafia-doubt-quit = Вы хотите закончить игру?
mafia-doubt-again = Вы хотите начать заново?
mafia-doubt-hello = Вы здороваетесь?
mafia-doubt-bye = Вы прощаетесь?
mafia-doubt-thanks = Это благодарность?
mafia-doubt-sorry = Это извинение?
mafia-doubt-praise = Это похвала?
mafia-doubt-insult = Вы сердитесь?
mafia-doubt-laugh = Это шутка?
mafia-doubt-joke = Хотите услышать шутку?
mafia-doubt-bot = Вы о том, что играете с ботами?
mafia-doubt-mood = Вы спрашиваете, как у игроков дела?
mafia-doubt-wait = Вы просите подождать?
mafia-doubt-stuck = Вы не знаете, на кого думать?
mafia-doubt-complain = Вас что-то огорчило?
mafia-doubt-cheer = Вы радуетесь?
mafia-doubt-account = Вы рассказываете о своих ходах?
