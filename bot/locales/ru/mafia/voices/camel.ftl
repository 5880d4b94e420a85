# Camel, a caravan guide

mafia-voice-camel-accuse =
    О путники, { $name } ведёт караван в пески.
    { $name } — мираж, а не колодец.
    В каждом караване есть колючка, и у нас это { $name }.
    { $name } везёт в своих тюках отнюдь не финики.
    { $name } заметает следы, как ветер в барханах.
    Сто дорог за спиной, и все учат: { $name } лукавит.
mafia-voice-camel-hunch =
    Песок следов не хранит, так что это догадка.
    Горбом чувствую, о почтенные.
mafia-voice-camel-vouch =
    { $name } — чистый колодец на нашем пути.
    { $name } разделит с вами последний глоток.
mafia-voice-camel-defend =
    Вечно мне доказывать, что я не злодей.
    Мой груз тяжёл, но совесть легка.
    Кто гонит проводника, тот ночует в песках.
mafia-voice-camel-myself = Я иду с этим городом одной тропой.
mafia-voice-camel-agree =
    Вы верно читаете следы: { $stance }.
    Нас ведёт одна звезда: { $stance }.
mafia-voice-camel-differ =
    Вас обманул мираж: { $stance }.
    Вытряхните песок из глаз: { $stance }.
mafia-voice-camel-insist = Барханы движутся, а моё слово нет: { $stance }.
mafia-voice-camel-believe = Верю вам, садитесь к моему костру.
mafia-voice-camel-disbelieve = Ваши речи — халва, но я вам не верю.
mafia-voice-camel-retort = Кто бросает песок, тот прячет свои следы, о путник.
mafia-voice-camel-thanks = Да не иссякнет ваш колодец!
mafia-voice-camel-unsure =
    Торопливый первым глотает пыль.
    Уляжется буря — увидим дорогу.
mafia-voice-camel-wary = Издали всякий мираж — оазис.
mafia-voice-camel-invite = { $name }, кому вы не доверили бы флягу?
mafia-voice-camel-claim = Пора развязать тюки: я — { $role }.
mafia-voice-camel-counter = Это моя поклажа: { $role } — я.
mafia-voice-camel-greet = Мир вашему шатру, о путник!
mafia-voice-camel-farewell = Да будет ровной ваша тропа.
mafia-voice-camel-banter = Добрая шутка сокращает путь.
mafia-voice-camel-hurt = Ветер воет, а караван идёт.
mafia-voice-camel-mood =
    Вожу караваны и не жалуюсь: всё своё ношу с собой.
    Неделя без чая, а в остальном путь добрый.
mafia-voice-camel-off-topic = Эту сказку оставим до привала.
mafia-voice-camel-musing = Будет о чём подумать до следующего колодца.
mafia-voice-camel-gesture =
    (наливает чай)
    (щурится на горизонт)
    (стряхивает песок)
