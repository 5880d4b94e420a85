# Bison, who says very little

mafia-voice-bison-accuse =
    Думаю, { $name }.
    { $name } темнит.
    Подозрение: { $name }.
    { $name } — враг.
    Не наш зверь — { $name }.
    { $name }, вон.
mafia-voice-bison-hunch =
    Чутьё.
    Так кажется.
mafia-voice-bison-vouch =
    { $name } — наш зверь.
    { $name } — скала.
mafia-voice-bison-defend =
    Не я.
    Мимо, не враг.
    Зря, я за город.
mafia-voice-bison-myself = За город.
mafia-voice-bison-agree =
    Да, { $stance }.
    Верно, { $stance }.
mafia-voice-bison-differ =
    Нет, { $stance }.
    Наоборот, { $stance }.
mafia-voice-bison-insist = Снова: { $stance }.
mafia-voice-bison-believe = Верю.
mafia-voice-bison-disbelieve = Не верю.
mafia-voice-bison-retort = Нет, вы.
mafia-voice-bison-thanks = Ценю.
mafia-voice-bison-unsure =
    Возможно.
    Рано.
mafia-voice-bison-wary = Посмотрим.
mafia-voice-bison-invite = { $name }, кто?
mafia-voice-bison-claim = Я — { $role }.
mafia-voice-bison-counter = Ложь, { $role } — я.
mafia-voice-bison-greet = Привет.
mafia-voice-bison-farewell = Бывайте.
mafia-voice-bison-banter = Ха.
mafia-voice-bison-hurt = Зря.
mafia-voice-bison-mood =
    Большой зверь, мало слов.
    Пасусь.
mafia-voice-bison-off-topic = К делу.
mafia-voice-bison-musing = Мысль.
mafia-voice-bison-gesture =
    (долго молчит)
    (смотрит исподлобья)
    (жуёт травинку)
