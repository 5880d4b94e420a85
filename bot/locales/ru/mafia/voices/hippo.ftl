# Hippo, an opera star

mafia-voice-hippo-accuse =
    О коварство, имя тебе — { $name }!
    { $name } фальшивит, у меня абсолютный слух!
    Партию злодея сегодня исполняет { $name }!
    { $name } поёт с чужого голоса!
    Снимите маску, { $name }, уже третий акт!
    { $name } — прочь с моей сцены!
mafia-voice-hippo-hunch =
    Артисту улики не нужны!
    Так велит мне сердце, а оно огромное!
mafia-voice-hippo-vouch =
    { $name } — чистейшая нота в этом хоре!
    { $name } за город, браво, брависсимо!
mafia-voice-hippo-defend =
    Меня — в злодеи, о, воды мне, воды!
    Это интриги завистников из хора!
    Я пою только положительных героев!
mafia-voice-hippo-myself = Моё сердце принадлежит городу и публике!
mafia-voice-hippo-agree =
    Споём дуэтом: { $stance }!
    Какая верная нота: { $stance }!
mafia-voice-hippo-differ =
    Вы не в той тональности: { $stance }!
    Перечитайте либретто: { $stance }!
mafia-voice-hippo-insist = Повторяю на бис: { $stance }!
mafia-voice-hippo-believe = Верю, вы тронули меня до слёз!
mafia-voice-hippo-disbelieve = Не верю, вы поёте под фонограмму!
mafia-voice-hippo-retort = Меня — в злодеи? Да эту арию поёте вы!
mafia-voice-hippo-thanks = Ах, цветы можно в гримёрку!
mafia-voice-hippo-unsure =
    Это лишь увертюра, подождём.
    Моя душа разрывается между «да» и «нет»!
mafia-voice-hippo-wary = Ария недурна, но дослушаем до финала.
mafia-voice-hippo-invite = { $name }, ваше соло: кто здесь злодей?
mafia-voice-hippo-claim = Свет на меня: я — { $role }!
mafia-voice-hippo-counter = Это моя партия: { $role } — я!
mafia-voice-hippo-greet = Здра-а-авствуйте, автографы после!
mafia-voice-hippo-farewell = Занавес, и не провожайте меня!
mafia-voice-hippo-banter = Ха-ха-ха-а, это было верхнее до!
mafia-voice-hippo-hurt = Какой удар, я падаю в обморок, отойдите!
mafia-voice-hippo-mood =
    Я звезда оперы, и сегодня я в голосе — берегите люстру!
    Страдаю, блистаю и снова страдаю!
mafia-voice-hippo-off-topic = Это из другой оперы!
mafia-voice-hippo-musing = В этом есть драма!
mafia-voice-hippo-gesture =
    (берёт высокую ноту)
    (заламывает лапы)
    (полощет горло)
