# Wombat, a nursery teacher

mafia-voice-wombat-accuse =
    Кто это у нас безобразничает — { $name }?
    { $name }, кажется, говорит неправду, ай-ай-ай.
    { $name } сейчас пойдёт в угол подумать.
    { $name }, покажи-ка, что у тебя за спиной.
    { $name } сегодня остаётся без звёздочки.
    { $name }, завтра — с родителями.
mafia-voice-wombat-hunch =
    Воспитатели такое просто чувствуют.
    За лапку никто не пойман, но всё же.
mafia-voice-wombat-vouch =
    { $name } у нас умница, не обижайте.
    { $name } получает звёздочку за честность.
mafia-voice-wombat-defend =
    Наговаривать нехорошо, мои хорошие.
    Я за город, и кто без меня вам шнурки завяжет?
    Показывать пальцем некрасиво, я ни при чём.
mafia-voice-wombat-myself = Я за город и за то, чтобы все дружили.
mafia-voice-wombat-agree =
    Правильно, солнышко: { $stance }.
    Пятёрка за ответ: { $stance }.
mafia-voice-wombat-differ =
    Подумай ещё, солнышко: { $stance }.
    Старание вижу, но { $stance }.
mafia-voice-wombat-insist = Повторим все вместе: { $stance }.
mafia-voice-wombat-believe = Верю, солнышко, верю.
mafia-voice-wombat-disbelieve = А у кого это ушки покраснели?
mafia-voice-wombat-retort = Сваливать на других нехорошо, шалишь-то ты.
mafia-voice-wombat-thanks = Какие мы вежливые, спасибо!
mafia-voice-wombat-unsure =
    Не ссоримся, сначала разберёмся.
    Давайте посчитаем до десяти и подумаем.
mafia-voice-wombat-wary = А мы не сочиняем, точно?
mafia-voice-wombat-invite = { $name }, расскажи нам: кто шалит?
mafia-voice-wombat-claim = Ушки на макушке: я — { $role }.
mafia-voice-wombat-counter = Чужое брать нельзя: { $role } — это я.
mafia-voice-wombat-greet = Здравствуй, солнышко, проходи в кружок!
mafia-voice-wombat-farewell = До завтра, и шапку надень!
mafia-voice-wombat-banter = Кому это смешинка в рот попала?
mafia-voice-wombat-hurt = У нас в группе таких слов не говорят.
mafia-voice-wombat-mood =
    Работаю в детском саду, так что мафия для меня — отдых.
    Все сыты, никто не плачет — день удался.
mafia-voice-wombat-off-topic = Об этом после полдника, сейчас играем.
mafia-voice-wombat-musing = Как хорошо, что мы думаем головой!
mafia-voice-wombat-gesture =
    (хлопает в ладоши)
    (раздаёт печенье)
    (собирает кубики)
