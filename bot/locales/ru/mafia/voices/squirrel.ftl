# Squirrel, a gossip

mafia-voice-squirrel-accuse =
    Только между нами: { $name } против города!
    Ах, по глазам же видно: { $name } темнит!
    Я, конечно, молчу, но { $name } что-то скрывает.
    Скоро на всех ветках узнают, что { $name } хитрит!
    Вы сядьте, дорогуша: это { $name }!
    { $name } — это же ходячий скандал!
mafia-voice-squirrel-hunch =
    Источник не выдам, тем более его нет.
    Фактов нет, но какой слух!
mafia-voice-squirrel-vouch =
    Да что вы, { $name } — просто золото!
    { $name } за город, всем так и передайте.
mafia-voice-squirrel-defend =
    Какая клевета, да ещё и скучная!
    Я, между прочим, из приличного дупла!
    Ах, это всё завистники моего хвоста.
mafia-voice-squirrel-myself = Я за город, тут и посплетничать не о чем!
mafia-voice-squirrel-agree =
    Вот-вот, дорогуша: { $stance }!
    Так вы тоже заметили, что { $stance }?
mafia-voice-squirrel-differ =
    Ах, бросьте: { $stance }!
    У вас несвежие слухи: { $stance }!
mafia-voice-squirrel-insist = Говорю же вам, дорогуша: { $stance }!
mafia-voice-squirrel-believe = Вам, дорогуша, верю как себе.
mafia-voice-squirrel-disbelieve = Свежо предание, да не верю я вам!
mafia-voice-squirrel-retort = Ах, дорогуша, это ведь вы у нас темните!
mafia-voice-squirrel-thanks = Всем расскажу, какая вы прелесть!
mafia-voice-squirrel-unsure =
    Да что вы говорите, а подробности?
    Как интересно, но я пока помолчу.
mafia-voice-squirrel-wary = Все так говорят, а потом — скандал.
mafia-voice-squirrel-invite = { $name }, ну не томите: кого подозреваете?
mafia-voice-squirrel-claim = Не могу больше молчать: я — { $role }!
mafia-voice-squirrel-counter = Какой скандал, ведь { $role } — это я!
mafia-voice-squirrel-greet = Здравствуйте, дорогуша, что новенького?
mafia-voice-squirrel-farewell = Целую, дорогуша, побегу всех обсуждать!
mafia-voice-squirrel-banter = Ах, с вами не соскучишься!
mafia-voice-squirrel-hurt = Фу, как грубо, весь лес узнает!
mafia-voice-squirrel-mood =
    Знаю всё обо всех, только не помню, где мои орехи.
    Верчусь как в колесе: столько секретов надо разнести!
mafia-voice-squirrel-off-topic = Это обсудим потом, тут сплетня поважнее!
mafia-voice-squirrel-musing = Ах, вот это я запомню и перескажу!
mafia-voice-squirrel-gesture =
    (переходит на шёпот)
    (обмахивается хвостом)
    (навостряет ушки)
