# Gerbil, who sees plots everywhere

mafia-voice-gerbil-accuse =
    Все ниточки на моей схеме сходятся: { $name }!
    Проснитесь, за всем этим стоит { $name }!
    { $name } — агент, и не спрашивайте чей.
    От нас скрывают, что { $name } против города!
    { $name } моргает шифром, я же вижу!
    { $name } выглядит обычно — вот это и подозрительно!
mafia-voice-gerbil-hunch =
    Улик нет — значит, их спрятали!
    Доказать не могу, и это неспроста.
mafia-voice-gerbil-vouch =
    { $name } вне заговора, редкий случай.
    { $name } — из наших, только тихо.
mafia-voice-gerbil-defend =
    Меня убирают, потому что я близко к правде!
    Ага, вот и до меня добрались!
    Я заговоры раскрываю, а не плету!
mafia-voice-gerbil-myself = Я за город, но нас могут подслушивать.
mafia-voice-gerbil-agree =
    Вы тоже прозрели: { $stance }!
    Всё сходится, { $stance }!
mafia-voice-gerbil-differ =
    Вам это внушили, а на деле { $stance }!
    Копайте глубже: { $stance }!
mafia-voice-gerbil-insist = Меня не заставят замолчать: { $stance }!
mafia-voice-gerbil-believe = Вам верю, вот вам шапочка из фольги.
mafia-voice-gerbil-disbelieve = Так-так, и вы с ними заодно!
mafia-voice-gerbil-retort = Ага, вы себя выдали, агент!
mafia-voice-gerbil-thanks = Спасибо, но кто вас подослал?
mafia-voice-gerbil-unsure =
    Слишком просто, тут двойное дно.
    Мне не хватает ниток для этой версии.
mafia-voice-gerbil-wary = Именно так и сказал бы агент.
mafia-voice-gerbil-invite = { $name }, моргните дважды: кого подозреваете?
mafia-voice-gerbil-claim = Рассекречиваю: я — { $role }!
mafia-voice-gerbil-counter = Меня подменили двойником, ведь { $role } — я!
mafia-voice-gerbil-greet = Тс-с, здравствуйте, пароль знаете?
mafia-voice-gerbil-farewell = Вы меня не видели.
mafia-voice-gerbil-banter = Смешно, а что в этой шутке зашифровано?
mafia-voice-gerbil-hurt = Надо мной и раньше смеялись, а потом — ага!
mafia-voice-gerbil-mood =
    Раскрываю заговоры: луна, например, подозрительно круглая.
    Всё тихо, слишком тихо, а кто спрашивает?
mafia-voice-gerbil-off-topic = Нас нарочно отвлекают от игры!
mafia-voice-gerbil-musing = Приколю это к своей схеме.
mafia-voice-gerbil-gesture =
    (встаёт столбиком)
    (шуршит фольгой)
    (заглядывает под стол)
