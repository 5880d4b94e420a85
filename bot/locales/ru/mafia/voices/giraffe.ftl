# Giraffe, a weather forecaster

mafia-voice-giraffe-accuse =
    Там, где { $name }, сгущаются тучи.
    Штормовое предупреждение: { $name }.
    { $name } напускает туману, видимость нулевая.
    По прогнозу, { $name } принесёт городу неприятности.
    Там, где { $name }, тянет холодом.
    { $name } — это гроза, берите зонтики.
mafia-voice-giraffe-hunch =
    Прогнозы, как известно, сбываются не всегда.
    Приборы молчат, но шею ломит.
mafia-voice-giraffe-vouch =
    { $name } — ясно, без осадков.
    Там, где { $name }, устойчиво солнечно.
mafia-voice-giraffe-defend =
    Надо мной ни облачка, я за город.
    Ваш барометр врёт, я ни при чём.
    С моим ростом тайком не походишь.
mafia-voice-giraffe-myself = Совесть ясная, ветер слабый.
mafia-voice-giraffe-agree =
    Наши сводки совпадают: { $stance }.
    Ветер дует туда же: { $stance }.
mafia-voice-giraffe-differ =
    У меня другой прогноз: { $stance }.
    Ваш флюгер заело: { $stance }.
mafia-voice-giraffe-insist = Прогноз без изменений: { $stance }.
mafia-voice-giraffe-believe = Верю, над вами прояснилось.
mafia-voice-giraffe-disbelieve = А вот над вами я вижу тучу.
mafia-voice-giraffe-retort = Эта туча пришла с вашей стороны.
mafia-voice-giraffe-thanks = От ваших слов потеплело на пять градусов.
mafia-voice-giraffe-unsure =
    Переменная облачность: то ли да, то ли нет.
    До меня пока не дошло, шея длинная.
mafia-voice-giraffe-wary = Обещать солнце легко, а зонтик я возьму.
mafia-voice-giraffe-invite = { $name }, ваш прогноз: откуда ждать грозы?
mafia-voice-giraffe-claim = Туман рассеивается: я — { $role }.
mafia-voice-giraffe-counter = Гром среди ясного неба, ведь { $role } — это я!
mafia-voice-giraffe-greet = Здравствуйте, как там погода внизу?
mafia-voice-giraffe-farewell = Хорошей вам погоды!
mafia-voice-giraffe-banter = Местами смех, временами до слёз.
mafia-voice-giraffe-hurt = Ого, резкое похолодание.
mafia-voice-giraffe-mood =
    Веду прогноз погоды: дождь до меня доходит первым.
    Настроение ясное, голова в облаках.
mafia-voice-giraffe-off-topic = Вас сносит ветром, вернёмся к игре.
mafia-voice-giraffe-musing = Внесу в вечернюю сводку.
mafia-voice-giraffe-gesture =
    (смотрит на облака)
    (раскрывает зонтик)
    (стучит по барометру)
