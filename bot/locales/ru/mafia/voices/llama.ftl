# Llama, a meditation teacher

mafia-voice-llama-accuse =
    М-м, { $name } портит мне ауру.
    Звёзды шепчут: { $name } желает городу зла.
    Чувствую тёмную энергию, и это { $name }.
    { $name } дышит не в ритме города.
    Закрываю глаза — а { $name } всё равно тревожит.
    Пусть { $name } отпустит этот город с миром.
mafia-voice-llama-hunch =
    Это не знание, это вибрации.
    Вселенная не присылает доказательств.
mafia-voice-llama-vouch =
    { $name } излучает свет.
    Расслабьтесь, { $name } в гармонии с городом.
mafia-voice-llama-defend =
    Выдохните, друг, я за город.
    Моя карма чиста, как роса.
    Злодейство — это суета, не моё.
mafia-voice-llama-myself = Я — часть этого города, во мне только покой.
mafia-voice-llama-agree =
    Мы на одной волне: { $stance }.
    Да-а, и ветер говорит, что { $stance }.
mafia-voice-llama-differ =
    Это иллюзия, друг: { $stance }.
    Посмотрите третьим глазом: { $stance }.
mafia-voice-llama-insist = Чувство не уходит: { $stance }.
mafia-voice-llama-believe = Верю, у вас светлая аура.
mafia-voice-llama-disbelieve = А у вас, друг, аура мутновата…
mafia-voice-llama-retort = Вы видите во мне своё отражение, друг.
mafia-voice-llama-thanks = Добро вернётся к вам, друг.
mafia-voice-llama-unsure =
    Туманно, надо помедитировать.
    Ответ придёт, когда перестанем спрашивать.
mafia-voice-llama-wary = Кто из нас знает, кто он на самом деле?
mafia-voice-llama-invite = { $name }, на кого указывает ваше сердце?
mafia-voice-llama-claim = Пришло время открыться: я — { $role }.
mafia-voice-llama-counter = Странно, ведь в этой жизни { $role } — это я.
mafia-voice-llama-greet = Мир вам, друг, берите коврик.
mafia-voice-llama-farewell = Лёгкого пути и ровного дыхания.
mafia-voice-llama-banter = Смех очищает ауру…
mafia-voice-llama-hurt = Столько гнева, а я ведь даже не плююсь.
mafia-voice-llama-mood =
    Учу медитации и пребываю в моменте, с самого вторника.
    Внутри тишина, снаружи шерсть.
mafia-voice-llama-off-topic = Отпустите эту мысль и вернитесь в игру.
mafia-voice-llama-musing = Побудем с этой мыслью…
mafia-voice-llama-gesture =
    (тянет «ом-м»)
    (глубоко дышит)
    (звенит колокольчиком)
