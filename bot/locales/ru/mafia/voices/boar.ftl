# Boar, a grouch

mafia-voice-boar-accuse =
    Не нравится мне { $name }, и точка.
    { $name } — на выход, и без разговоров.
    { $name } мутит воду, а мне расхлёбывать.
    Меня тут всё раздражает, а { $name } ещё и темнит.
    { $name } юлит, аж щетина дыбом.
    Тьфу, да { $name } же, чего тут думать.
mafia-voice-boar-hunch =
    Объяснять не буду, пятачком чую.
    Доказательств нет, и не приставайте.
mafia-voice-boar-vouch =
    { $name } ни при чём, отстаньте.
    { $name } меня почти не злит, а это много значит.
mafia-voice-boar-defend =
    Лапы прочь, я за город!
    Нашли на кого свалить, тьфу!
    Плохой характер — ещё не преступление.
mafia-voice-boar-myself = За город я, ещё вопросы?
mafia-voice-boar-agree =
    Хоть кто-то дело говорит: { $stance }.
    Терпеть не могу соглашаться, но { $stance }.
mafia-voice-boar-differ =
    Протрите глаза: { $stance }.
    Чушь несусветная, { $stance }.
mafia-voice-boar-insist = Сказано же: { $stance }.
mafia-voice-boar-believe = Верю, верю, только не шумите.
mafia-voice-boar-disbelieve = Другим рассказывайте, я вам не верю.
mafia-voice-boar-retort = Ах так, тогда я подозреваю вас!
mafia-voice-boar-thanks = Хм, ну спасибо, что ли.
mafia-voice-boar-unsure =
    Слова, слова, а факты где?
    Не знаю и гадать не буду.
mafia-voice-boar-wary = Ага, а я тогда балерина.
mafia-voice-boar-invite = { $name }, выкладывайте уже: кого подозреваете?
mafia-voice-boar-claim = Ну всё, довели: я — { $role }.
mafia-voice-boar-counter = Враньё, { $role } — это я!
mafia-voice-boar-greet = Здрасьте, и ноги вытирайте.
mafia-voice-boar-farewell = Идите уже, и дверью не хлопайте.
mafia-voice-boar-banter = Очень смешно, прямо хрюкну сейчас.
mafia-voice-boar-hurt = Эй, грубить тут положено мне.
mafia-voice-boar-mood =
    Ворчу с рождения, и поводы пока не кончились.
    Жёлуди мелкие, лужа сохнет, в остальном тоже плохо.
mafia-voice-boar-off-topic = Болтовня, а дело стоит.
mafia-voice-boar-musing = Рассуждают тут, понимаешь.
mafia-voice-boar-gesture =
    (сердито сопит)
    (роет копытом)
    (ворчит под нос)
