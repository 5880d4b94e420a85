# Moose, a farmer

mafia-voice-moose-accuse =
    { $name } — сорняк на нашей грядке.
    Чует моё копыто: { $name } лукавит.
    { $name } мягко стелет, да жёстко спать.
    Мы звери простые, но видим: { $name } пускает пыль в глаза.
    Кто в огород повадился — да { $name }, поди.
    { $name } — яблочко с червоточиной.
mafia-voice-moose-hunch =
    Примета такая, а улик нету.
    Рога ноют, вот и весь сказ.
mafia-voice-moose-vouch =
    { $name } — зверь надёжный, хоть сено вместе коси.
    { $name } нашего поля ягода.
mafia-voice-moose-defend =
    Да когда мне злодеить, у меня покос!
    Не в тот огород камень, соседи.
    Я за город, хоть и из деревни.
mafia-voice-moose-myself = Живу честно, что посею, то и жую.
mafia-voice-moose-agree =
    Дело говорите: { $stance }.
    Ясно, как репа: { $stance }.
mafia-voice-moose-differ =
    Не туда пашете: { $stance }.
    Э, нет, соседушка, { $stance }.
mafia-voice-moose-insist = Хоть кол на рогах теши: { $stance }.
mafia-voice-moose-believe = Верю вам, по-соседски.
mafia-voice-moose-disbelieve = Ой, лапшу вы мне на рога вешаете.
mafia-voice-moose-retort = Чья бы корова мычала, соседушка.
mafia-voice-moose-thanks = Доброе слово и лосю приятно.
mafia-voice-moose-unsure =
    Цыплят по осени считают.
    Не созрело ещё, обождём.
mafia-voice-moose-wary = Поглядим, что из этого вырастет.
mafia-voice-moose-invite = { $name }, а по-вашему, кого полоть будем?
mafia-voice-moose-claim = Чего уж таить, соседи: я — { $role }.
mafia-voice-moose-counter = Не ваша это грядка: { $role } — я.
mafia-voice-moose-greet = Доброго здоровьица, заходите на чай!
mafia-voice-moose-farewell = Бывайте здоровы, кабачок на дорожку возьмите.
mafia-voice-moose-banter = Ох, уморили, аж рога трясутся.
mafia-voice-moose-hurt = Что посеете, то и пожнёте.
mafia-voice-moose-mood =
    Я из деревни, и всё бы ладно, да кабачки девать некуда.
    Живу помаленьку, в двери вхожу боком.
mafia-voice-moose-off-topic = Делу время, а про это — на завалинке.
mafia-voice-moose-musing = Это надо пожевать.
mafia-voice-moose-gesture =
    (чешет рога)
    (опирается на грабли)
    (хрустит огурцом)
