# What people say to computer players, by buttons or in their own words.

## Summaries of lines

mafia-gist-claim = моя роль — { $role }
mafia-gist-town = я из мирных
mafia-gist-accuse = подозреваю, что { $name } из банды
mafia-gist-vouch = верю, что { $name } за город
mafia-gist-defend = я не из банды
mafia-gist-guilty = моя проверка — { $name } из банды
mafia-gist-clear = моя проверка — { $name } за город
mafia-gist-same = { $name } и { $other } в одной команде
mafia-gist-different = { $name } и { $other } в разных командах
mafia-gist-ask = кого подозреваете?
mafia-gist-ask-you = что скажете о себе?
mafia-gist-ask-me = что думаете обо мне?
mafia-gist-ask-about = { $name } — за город или из банды?
mafia-gist-remark = ни да ни нет
mafia-gist-retract = беру свои слова назад
mafia-gist-retract-claim = беру свои слова назад: я не { $role }
mafia-gist-retract-accuse = снимаю обвинение с { $of }
mafia-gist-retract-vouch = беру назад слова в защиту { $of }
mafia-gist-retract-about = беру назад свои слова насчёт { $of }
mafia-retell-wished = { $name } предлагает логову: { $target }

## Descriptions of lines that have only a topic. Each follows the speaker's name, and must be true
## of every line on that topic.

mafia-gist-why = ждёт доводов
mafia-gist-why-you = ждёт доводов
mafia-gist-why-me = ждёт доводов на свой счёт
mafia-gist-why-about = ждёт доводов насчёт { $of }
mafia-gist-charge = ждёт оправданий
mafia-gist-vote = спрашивает о голосовании
mafia-gist-night = спрашивает о прошлой ночи
mafia-gist-role = спрашивает о роли
mafia-gist-trust = спрашивает, кому можно верить
mafia-gist-others = спрашивает, кто ещё под подозрением
mafia-gist-quiet = зовёт к разговору
mafia-gist-stuck = не знает, на кого думать
mafia-gist-request = обращается с просьбой
mafia-gist-account = рассказывает о своих ходах
mafia-gist-musing = говорит об игре
mafia-gist-greeting = здоровается
mafia-gist-farewell = прощается
mafia-gist-apology = извиняется
mafia-gist-anecdote = просит пошутить
mafia-gist-mood = заводит светскую беседу
mafia-gist-noted = кивает
mafia-gist-wait = просит подождать
mafia-gist-complaint = досадует
mafia-gist-cheer = радуется
mafia-gist-off_topic = говорит о постороннем
mafia-gist-thanks = благодарит
mafia-gist-praise = хвалит
mafia-gist-joke = веселится
mafia-gist-insult = сердится
mafia-gist-machine = заводит речь о ботах
mafia-gist-confession = причисляет себя к банде

## Buttons

mafia-button-say = 💬 Сказать
mafia-button-ask = ❓ Кто же?
mafia-button-defend = 🙅 Не я!
mafia-button-retract = ↩️ Слова назад
mafia-button-back = ⬅️ Назад
mafia-button-page-say = { mafia-button-say }
mafia-button-page-accuse = 👉 Обвинить
mafia-button-page-vouch = 🤝 Поручиться
mafia-button-page-ask = ❓ Спросить
mafia-button-page-claim = 🎭 Назвать роль
mafia-button-page-log = 📜 Весь разговор
mafia-button-page-guilty = 🔍 Проверка: из банды
mafia-button-page-clear = 🔍 Проверка: за город
mafia-button-page-same = 👥 Двое в одной команде
mafia-button-page-different = 👥 Двое в разных командах

## Pages

mafia-page-say =
    💬 <b>Что скажете городу?</b>
    Блефовать можно. Назовитесь полицейским или Блицем — и со второго дня здесь можно объявлять проверки.
mafia-page-say-guests =
    💬 <b>Что скажете городу?</b>
    Блефовать можно. Назовите роль, которая проверяет игроков, — и со второго дня здесь можно объявлять проверки.
mafia-page-say-at-once =
    💬 <b>Что скажете городу?</b>
    Блефовать можно. Назовите роль, которая проверяет игроков, — и здесь можно будет объявлять проверки.
mafia-page-claim =
    🎭 <b>Кем назовётесь?</b>
    Блефовать можно.
mafia-page-accuse =
    👉 <b>Кого обвиняете?</b>
    Это только слова, а не выдвижение.
mafia-page-vouch = 🤝 <b>За кого ручаетесь?</b>
mafia-page-ask = ❓ <b>У кого спросить, кто под подозрением?</b>
mafia-page-guilty = 🔍 <b>Кто, по вашей проверке, из банды?</b>
mafia-page-clear = 🔍 <b>Кто, по вашей проверке, за город?</b>
mafia-page-same = 👥 <b>Кто в одной команде?</b> Выберите первое имя.
mafia-page-different = 👥 <b>Кто в разных командах?</b> Выберите первое имя.
mafia-page-same-second = 👥 <b>В одной команде { $name } и… кто?</b>
mafia-page-different-second = 👥 <b>В разных командах { $name } и… кто?</b>

## Wordings for games with a third side. speech_guests.ftl explains the endings of the keys.

mafia-gist-accuse-any-enemy = подозреваю, что { $name } против города
mafia-gist-defend-any-enemy = я за город
mafia-gist-guilty-any-enemy = моя проверка — { $name } против города
mafia-gist-clear-any-neutral = моя проверка — { $name } городу не враг
mafia-gist-ask-about-any-enemy = { $name } — за город или против?
mafia-gist-confession-any-enemy = причисляет себя к врагам города
mafia-button-page-guilty-any-enemy = 🔍 Проверка: враг
mafia-button-page-clear-any-neutral = 🔍 Проверка: не враг
mafia-page-guilty-any-enemy = 🔍 <b>Кто, по вашей проверке, против города?</b>
mafia-page-clear-any-neutral = 🔍 <b>Кто, по вашей проверке, городу не враг?</b>

## Toasts

mafia-toast-said = Вы говорите: { $line }
mafia-toast-now-a-name = Теперь нажмите на имя.
mafia-refusal-nothing_said = Брать назад нечего: таких слов за вами не записано.
mafia-refusal-one_of_the_den = Против своего компьютерных игроков не уговорить. Предложите кого-нибудь не из логова.
