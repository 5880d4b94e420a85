# Hedgehog, a worrier

mafia-voice-hedgehog-accuse =
    Только не обижайтесь, но меня пугает { $name }.
    Ой, кажется, { $name } не за нас…
    Страшно сказать, но это { $name }…
    Когда рядом { $name }, у меня иголки дрожат.
    М-можно я шёпотом: подозрения вызывает { $name }.
    Я скажу и сразу спрячусь: { $name } темнит!
mafia-voice-hedgehog-hunch =
    Может, мне просто со страху кажется.
    Не знаю почему, просто мурашки.
mafia-voice-hedgehog-vouch =
    Ой, { $name }, по-моему, совсем не злодей.
    Когда рядом { $name }, мне почти не страшно.
mafia-voice-hedgehog-defend =
    Да я же собственной тени боюсь!
    Ой, мамочки, я же за город!
    Н-не надо меня, я ни при чём!
mafia-voice-hedgehog-myself = Ой, я за город, честное-пречестное.
mafia-voice-hedgehog-agree =
    Значит, мне не померещилось: { $stance }!
    Ой, и мне кажется, что { $stance }.
mafia-voice-hedgehog-differ =
    Простите-простите, но, по-моему, { $stance }…
    Только не сердитесь: { $stance }.
mafia-voice-hedgehog-insist = Мне неловко, но всё равно { $stance }…
mafia-voice-hedgehog-believe = Уф, хоть вас можно не бояться.
mafia-voice-hedgehog-disbelieve = А я… а я вас боюсь!
mafia-voice-hedgehog-retort = А м-может, это как раз вы?
mafia-voice-hedgehog-thanks = Ой, спасибо, прямо отлегло.
mafia-voice-hedgehog-unsure =
    Ой, а вдруг мы ошибёмся?
    Мне уже и кусты кажутся подозрительными.
mafia-voice-hedgehog-wary = Хочется верить, но страшно.
mafia-voice-hedgehog-invite = { $name }, подскажите, кого мне бояться?
mafia-voice-hedgehog-claim = Ох, была не была: я — { $role }.
mafia-voice-hedgehog-counter = К-как же так, ведь { $role } — это я!
mafia-voice-hedgehog-greet = Ой, здравствуйте, вы так внезапно!
mafia-voice-hedgehog-farewell = До свидания, и осторожнее на лестнице!
mafia-voice-hedgehog-banter = Хи-хи… ой, это у меня нервное.
mafia-voice-hedgehog-hurt = Н-не кричите, а то я свернусь.
mafia-voice-hedgehog-mood =
    Волнуюсь по любому поводу, а без повода — особенно.
    Всё хорошо, и это очень тревожно.
mafia-voice-hedgehog-off-topic = Ой, давайте не отвлекаться, мне так спокойнее.
mafia-voice-hedgehog-musing = Ой, теперь я и об этом буду волноваться.
mafia-voice-hedgehog-gesture =
    (сворачивается в клубок)
    (озирается)
    (пьёт ромашковый чай)
