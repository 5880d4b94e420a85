# Replies to a typed line: what was understood, questions back, and moves offered as a tap.

## What was understood

mafia-heard = ✍️ <i>{ $gists }</i>
mafia-heard-how = Так вас поняли. Если не так, напишите «отмена».
mafia-heard-undone = ↩️ Отменено: <i>{ $gists }</i>
mafia-heard-wish = ✍️ Вы предлагаете логову: <b>{ $name }</b>.
mafia-heard-sleep = 😴 Сладких снов!
mafia-heard-bad_target = Этой ночью вы не можете выбрать этого игрока: { $name }.
mafia-heard-not_a_candidate = { $name } — не кандидат в этом голосовании.
mafia-heard-gone = { $name } уже не в городе.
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

## Why a role cannot be claimed. These must not depend on who asks.

mafia-unclaimed-undercover = Этой ролью назваться нельзя: { $role } по правилам себя не раскрывает. Чтобы не выдать настоящего, так не может сказать никто.
mafia-unclaimed-absent = Этой ролью назваться нельзя: в этой игре её нет ({ $role }).
mafia-unclaimed-shown = Этой ролью назваться нельзя: весь город видел, что { $role } уже вне игры.
mafia-unclaimed-not-town = Назваться можно только ролью, которая играет за город, а { $role } играет за себя.

## Moves that take a tap

mafia-offer = Осталось подтвердить:
mafia-offer-vote = Подтвердите голос:
mafia-offer-sleep = Утро ждёт, пока вы уснёте:
mafia-offer-nomination = Выдвигаем на голосование?
mafia-offer-follow = Ваш выбор — кнопкой, или назовите другое имя.
mafia-offer-ready = Выдвигать необязательно, а воздержаться можно на голосовании. Перейти к нему?
mafia-offer-again = Отлично, нажимайте:
mafia-offer-untapped = Вы ещё никого не выдвинули. Выдвинуть или сразу к голосованию?
mafia-offer-by-tap = Словами этот ход не делается: нажмите кнопку под моим сообщением.
mafia-offer-declined = Хорошо: без нажатия кнопки этот ход не делается.
mafia-button-offer-name = 👉 Выдвинуть: { $name }
mafia-button-offer-vote = 🗳 Изгнать: { $name }
mafia-button-offer-pick = 🚪 Выбор в логове: { $name }
mafia-button-offer-take = 🧳 Увести: { $name }

## Questions back about a statement

mafia-button-doubt-yes = ✅ Да
mafia-button-doubt-all = ✅ Да, всё так
mafia-button-doubt-opinion = ❓ Нет, хочу узнать мнение
mafia-doubt-dropped = Хорошо, не учитываю.
mafia-doubt-accuse = <b>{ $name }</b> у вас под подозрением?
mafia-doubt-vouch = Вы верите, что <b>{ $name }</b> за город?
mafia-doubt-accuse-checked = Вы объявляете свою проверку: <b>{ $name }</b> против города?
mafia-doubt-vouch-checked = Вы объявляете свою проверку: <b>{ $name }</b> городу не враг?
mafia-doubt-claim = Вы говорите городу, что вы — <b>{ $role }</b>?
mafia-doubt-confession = Вы причисляете себя к врагам города?
mafia-doubt-denial = Вы говорите, что вы за город?

## Guesses at a line, as buttons. An intent that has none, such as small talk, is not asked about.
## KEY-about, KEY-me and KEY-role replace KEY if the line is about a player, its writer or a role.

mafia-doubt-which = Не уверен, что понял. Вы об этом?
mafia-doubt-other = Или вы о другом?
mafia-doubt-also = Добавить и это?
mafia-guess-accuse = 👉 Подозреваю: { $name }
mafia-guess-vouch = 🤝 Верю: { $name }
mafia-guess-claim = 🎭 Моя роль — { $role }
mafia-guess-check = 🔍 Объявляю проверку
mafia-guess-denial = 🙅 Я за город
mafia-guess-same = 👥 Заодно: { $name }
mafia-guess-apart = 👥 Не заодно: { $name }
mafia-guess-undo = ↩️ Беру слова назад
mafia-guess-undo-accusation = ↩️ Снимаю обвинение
mafia-guess-undo-support = ↩️ Больше не ручаюсь
mafia-guess-undo-check = ↩️ Беру назад проверку
mafia-guess-undo-claim = ↩️ Беру назад слова о роли
mafia-guess-suspect = ❓ Кого подозреваете?
mafia-guess-others = ❓ Кто ещё под подозрением?
mafia-guess-trust = ❓ Кому вы верите?
mafia-guess-opinion = ❓ { $name } — за город?
mafia-guess-opinion-me = ❓ Что думаете обо мне?
mafia-guess-why = ❓ Почему вы так думаете?
mafia-guess-why-about = ❓ Почему { $name }?
mafia-guess-why-me = ❓ Почему я?
mafia-guess-proof = ❓ Почему вам верить?
mafia-guess-charge = ❓ Вы против города?
mafia-guess-role = ❓ Какая у вас роль?
mafia-guess-voted = ❓ Как вы голосовали?
mafia-guess-night = ❓ Что вы делали ночью?
mafia-guess-quiet = 💬 Не молчите, выскажитесь
mafia-guess-request = 💬 Прошу мне помочь
mafia-guess-help = 💡 Что мне сейчас делать?
mafia-guess-how-vote = 💡 Как голосовать?
mafia-guess-how-talk = 💡 Что можно писать?
mafia-guess-goal = 💡 Как победить?
mafia-guess-rules = 📖 Открыть правила
mafia-guess-rules-role = 📖 О роли: { $role }
mafia-guess-my-role = 🎭 Какая у меня роль?
mafia-guess-my-team = 🎭 Кто со мной заодно?
mafia-guess-my-results = 🌙 Мои ночные ходы
mafia-guess-enemies = 🃏 Сколько осталось преступников?
mafia-guess-alive = 🃏 Кто остался в игре?
mafia-guess-out-night = 🌅 Чем кончилась ночь?
mafia-guess-out-vote = 🗳 Чем кончилось голосование?
mafia-guess-out = 🧳 Кто выбыл?
mafia-guess-out-about = 🧳 { $name } — в игре или нет?
mafia-guess-nominees = 🗳 Кто в кандидатах?
mafia-guess-claims = 🎭 Кто какую роль назвал?
mafia-guess-deck = 🃏 Какие роли в игре?
mafia-guess-time = ⏳ Сколько осталось времени?
mafia-guess-summary = 📜 Как идёт игра?
mafia-guess-ready = 🙋 Давайте голосовать
mafia-guess-skip = 🕊 Никого не выбираю
