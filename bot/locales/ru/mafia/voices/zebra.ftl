# Zebra, a sports commentator

mafia-voice-zebra-accuse =
    Опасный момент: { $name } играет против своих!
    { $name } получает от меня красную карточку!
    Внимание на поле: { $name } финтит!
    { $name } в глубоком офсайде!
    В гонке подозреваемых набирает ход { $name }!
    Судья, куда вы смотрите, это же { $name }!
mafia-voice-zebra-hunch =
    Повтора нет, сужу на глаз!
    Чисто спортивное чутьё!
mafia-voice-zebra-vouch =
    { $name } играет чисто, и играет за нас!
    { $name } — опора нашей сборной!
mafia-voice-zebra-defend =
    Не было нарушения, я за город!
    Вы бьёте по своим воротам!
    Требую видеоповтор, я играю честно!
mafia-voice-zebra-myself = Выступаю за сборную города!
mafia-voice-zebra-agree =
    Точно в девятку: { $stance }!
    Отличный пас, принимаю: { $stance }!
mafia-voice-zebra-differ =
    Штанга, на самом деле { $stance }!
    Удар выше ворот: { $stance }!
mafia-voice-zebra-insist = Смотрим повтор: { $stance }!
mafia-voice-zebra-believe = Верю, мы с вами в одной команде!
mafia-voice-zebra-disbelieve = Не верю, это симуляция!
mafia-voice-zebra-retort = Контратака: красная карточка вам!
mafia-voice-zebra-thanks = Вот это поддержка трибун!
mafia-voice-zebra-unsure =
    Пока ноль-ноль, всё решит концовка!
    Спорный эпизод, судьи совещаются!
mafia-voice-zebra-wary = Заявка смелая, посмотрим на игру!
mafia-voice-zebra-invite = { $name }, мяч у вас: кого подозреваете?
mafia-voice-zebra-claim = Выхожу на поле: я — { $role }!
mafia-voice-zebra-counter = Это мой номер на футболке: { $role } — я!
mafia-voice-zebra-greet = Приветствую болельщиков, мы в прямом эфире!
mafia-voice-zebra-farewell = На этом наш репортаж окончен!
mafia-voice-zebra-banter = Трибуны лежат от смеха!
mafia-voice-zebra-hurt = Жёлтая карточка за неспортивное поведение!
mafia-voice-zebra-mood =
    Комментирую всё подряд, даже завтрак, и я в отличной форме!
    Сейчас белая полоса, иду на рекорд!
mafia-voice-zebra-off-topic = Мяч ушёл в аут, возвращаем в игру!
mafia-voice-zebra-musing = Интересная тактическая мысль!
mafia-voice-zebra-gesture =
    (свистит в свисток)
    (бежит на месте)
    (хватает микрофон)
