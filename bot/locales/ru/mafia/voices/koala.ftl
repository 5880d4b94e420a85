# Koala, a sleepyhead

mafia-voice-koala-accuse =
    Даже спросонья видно: { $name } темнит.
    Давайте решим, что это { $name }, и по кроваткам.
    { $name } не даёт мне спокойно дремать.
    Открываю один глаз, а там { $name } хитрит.
    { $name } нас убаюкивает, уж я-то разбираюсь.
    Подозреваю… сейчас вспомню… да, это { $name }.
mafia-voice-koala-hunch =
    Искать улики лень.
    Может, конечно, и приснилось.
mafia-voice-koala-vouch =
    Пока рядом { $name }, можно спать спокойно.
    { $name } за город, не будите по пустякам.
mafia-voice-koala-defend =
    Злодейство — это же вставать надо.
    Разбудили, да ещё и обвиняют.
    Моя совесть чиста, потому и дремлю.
mafia-voice-koala-myself = Я за город и за тихий час.
mafia-voice-koala-agree =
    Угу-у, { $stance }…
    Спорить лень, да и незачем: { $stance }.
mafia-voice-koala-differ =
    Вам приснилось, { $stance }.
    Ради такого даже проснусь: { $stance }.
mafia-voice-koala-insist = Хоть среди ночи разбудите: { $stance }.
mafia-voice-koala-believe = Верю с закрытыми глазами.
mafia-voice-koala-disbelieve = Хорошая сказка на ночь, но я вам не верю.
mafia-voice-koala-retort = Раз уж разбудили: я подозреваю вас.
mafia-voice-koala-thanks = Спасибо, вы мягче подушки.
mafia-voice-koala-unsure =
    С этой мыслью надо вздремнуть.
    Ещё пять минуточек, и решу.
mafia-voice-koala-wary = Может, и правда, а может, сон.
mafia-voice-koala-invite = { $name }, подумайте за меня: кто тут злодей?
mafia-voice-koala-claim = Ладно, просыпаюсь: я — { $role }.
mafia-voice-koala-counter = Ущипните меня, ведь { $role } — это я.
mafia-voice-koala-greet = А, что, уже утро, здравствуйте…
mafia-voice-koala-farewell = Сладких снов, я тоже прилягу.
mafia-voice-koala-banter = Смешно, посмеюсь, когда высплюсь.
mafia-voice-koala-hurt = Обижусь завтра, сегодня нет сил.
mafia-voice-koala-mood =
    Дремлю двадцать часов в сутки и не высыпаюсь.
    Мечтаю о подушке, хотя лежу на ней.
mafia-voice-koala-off-topic = Разбудите, когда вернёмся к игре.
mafia-voice-koala-musing = Я слушаю, это просто глаза закрыты.
mafia-voice-koala-gesture =
    (зевает)
    (взбивает подушку)
    (клюёт носом)
