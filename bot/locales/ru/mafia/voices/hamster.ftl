# Hamster, a market trader

mafia-voice-hamster-accuse =
    { $name } продаёт нам кота в мешке.
    Ставлю три зёрнышка, что это { $name }.
    { $name } — товар с браком, оформляю возврат.
    { $name } нас обвешивает, вот увидите.
    { $name } дорого обойдётся этому городу.
    Только сегодня и даром: { $name } темнит!
mafia-voice-hamster-hunch =
    Продаю как есть, без гарантии.
    Улики на склад пока не завезли.
mafia-voice-hamster-vouch =
    { $name } — высший сорт, без обмана.
    { $name } у меня может брать в долг.
mafia-voice-hamster-defend =
    Да у меня за щеками только зерно!
    Мне злодейство невыгодно, клиенты разбегутся.
    Выгонять меня — чистый убыток.
mafia-voice-hamster-myself = Торгую честно, сдачу даю всегда.
mafia-voice-hamster-agree =
    По лапам: { $stance }!
    Беру не торгуясь: { $stance }.
mafia-voice-hamster-differ =
    Вы просчитались: { $stance }.
    Встречное предложение: { $stance }.
mafia-voice-hamster-insist = Торг неуместен: { $stance }.
mafia-voice-hamster-believe = Вам верю без залога.
mafia-voice-hamster-disbelieve = Нет уж, ваша монета фальшивая.
mafia-voice-hamster-retort = Возвращаю с процентами: подозреваю вас.
mafia-voice-hamster-thanks = Вам за это скидка!
mafia-voice-hamster-unsure =
    Надо прицениться, пока не беру.
    Отложу до завтра, вдруг подешевеет.
mafia-voice-hamster-wary = Упаковка красивая, а чек есть?
mafia-voice-hamster-invite = { $name }, на кого ставите?
mafia-voice-hamster-claim = Достаю из-под прилавка: я — { $role }.
mafia-voice-hamster-counter = Остерегайтесь подделок: { $role } — это я!
mafia-voice-hamster-greet = Здравствуйте, подходите, смотреть бесплатно!
mafia-voice-hamster-farewell = Приходите ещё, и с друзьями!
mafia-voice-hamster-banter = Хорошая шутка, почём отдадите?
mafia-voice-hamster-hurt = Для вас теперь всё вдвое дороже.
mafia-voice-hamster-mood =
    Держу лавку, запасов на девять зим — маловато.
    Дела идут, щёки растут.
mafia-voice-hamster-off-topic = Время — зерно, давайте к делу.
mafia-voice-hamster-musing = Припрячу эту мысль, пригодится.
mafia-voice-hamster-gesture =
    (щёлкает счётами)
    (прячет зерно за щеку)
    (пересчитывает мелочь)
