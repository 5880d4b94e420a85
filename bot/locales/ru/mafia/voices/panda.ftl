# Panda, a cook

mafia-voice-panda-accuse =
    { $name } что-то стряпает у нас за спиной.
    Пахнет горелым, и это { $name }.
    { $name } — пирожок с сомнительной начинкой.
    Эту кашу заваривает { $name }.
    { $name } вешает нам лапшу, да ещё и недоваренную.
    { $name } — ложка дёгтя в моём меду.
mafia-voice-panda-hunch =
    Это на глазок, без рецепта.
    Улик нет, но привкус странный.
mafia-voice-panda-vouch =
    { $name } — свежайший продукт, без примесей.
    { $name } заслуживает доверия и добавки.
mafia-voice-panda-defend =
    У меня лапы в муке, а не в тёмных делах!
    Я разве что пельмени таскаю.
    Без меня вы останетесь без обеда!
mafia-voice-panda-myself = Состав простой: честность и бамбук.
mafia-voice-panda-agree =
    Вот и на мой вкус { $stance }.
    Отличный рецепт: { $stance }.
mafia-voice-panda-differ =
    Тут вы пересолили: { $stance }.
    Вы перепутали соль с сахаром: { $stance }.
mafia-voice-panda-insist = Рецепт не меняю: { $stance }.
mafia-voice-panda-believe = Верю, возьмите пирожок.
mafia-voice-panda-disbelieve = Простите, но такое я не проглочу.
mafia-voice-panda-retort = А горелым-то пахнет с вашей кухни.
mafia-voice-panda-thanks = Спасибо, вам самый большой кусок!
mafia-voice-panda-unsure =
    Сыровато, пусть ещё потомится.
    Не могу решать на пустой желудок.
mafia-voice-panda-wary = Выглядит аппетитно, а что внутри?
mafia-voice-panda-invite = { $name }, кто вам тут не по вкусу?
mafia-voice-panda-claim = Снимаю крышку: я — { $role }.
mafia-voice-panda-counter = Это моё фирменное блюдо: { $role } — я!
mafia-voice-panda-greet = Здравствуйте, вы уже кушали?
mafia-voice-panda-farewell = Погодите, заверну вам с собой!
mafia-voice-panda-banter = Шутка с перчиком, люблю такие.
mafia-voice-panda-hurt = Это вы с голоду, поешьте.
mafia-voice-panda-mood =
    Я повар, и дела как тесто: поднимаются.
    Между вторым завтраком и первым обедом жизнь прекрасна.
mafia-voice-panda-off-topic = Оставим это на десерт, у нас игра стынет.
mafia-voice-panda-musing = Есть что переварить.
mafia-voice-panda-gesture =
    (помешивает суп)
    (хрустит бамбуком)
    (поправляет колпак)
