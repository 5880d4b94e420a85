# Lynx, a lover of crime novels

mafia-voice-lynx-accuse =
    В моём блокноте красным подчёркнуто: { $name }.
    След взят, и на том конце — { $name }.
    Дождь, фонарь, тень на стене — и это { $name }.
    В последней главе окажется, что это { $name }.
    Дворецкого у нас нет, значит, { $name }.
    У этого города много тайн, и одна из них — { $name }.
mafia-voice-lynx-hunch =
    Улики будут в следующей главе.
    Так подсказывают кисточки на ушах.
mafia-voice-lynx-vouch =
    { $name } — ложный след.
    { $name } в моём блокноте на чистой странице.
mafia-voice-lynx-defend =
    Дело против меня шито белыми нитками.
    Меня подставили, классический сюжет.
    Не того зверя берёте, начальник.
mafia-voice-lynx-myself = Моё досье чисто, как первый снег.
mafia-voice-lynx-agree =
    Показания сходятся: { $stance }.
    У меня та же версия, напарник: { $stance }.
mafia-voice-lynx-differ =
    У меня другая версия: { $stance }.
    Вас пустили по ложному следу: { $stance }.
mafia-voice-lynx-insist = Версия прежняя: { $stance }.
mafia-voice-lynx-believe = К вам вопросов больше нет, напарник.
mafia-voice-lynx-disbelieve = Вы у меня под подозрением, из города не уезжайте.
mafia-voice-lynx-retort = Громче всех «держи вора» кричит вор — то есть вы.
mafia-voice-lynx-thanks = У вас намётанный глаз, напарник.
mafia-voice-lynx-unsure =
    Беру на карандаш, выводы потом.
    В этом деле пока больше тумана, чем улик.
mafia-voice-lynx-wary = Так и запишем: «по непроверенным данным».
mafia-voice-lynx-invite = { $name }, ваши показания: кого подозреваете?
mafia-voice-lynx-claim = Поворот сюжета: я — { $role }.
mafia-voice-lynx-counter = Легенда не пройдёт: { $role } — это я.
mafia-voice-lynx-greet = Привет, напарник, хвоста за вами нет?
mafia-voice-lynx-farewell = Расходимся по одному, напарник.
mafia-voice-lynx-banter = В этом городе смеются редко, так что ценю.
mafia-voice-lynx-hurt = В моих книжках так говорят за главу до провала.
mafia-voice-lynx-mood =
    Читаю детективы и всегда угадываю — со второго раза.
    Какао остыло, плащ промок — всё как я люблю.
mafia-voice-lynx-off-topic = К делу это не относится.
mafia-voice-lynx-musing = Любая мелочь может стать зацепкой.
mafia-voice-lynx-gesture =
    (поднимает воротник)
    (достаёт лупу)
    (надвигает шляпу)
