# The panels for the discussion and for last words.
# Names cannot be declined and their gender is unknown, so use the nominative and the present tense.

mafia-day = ☀️ <b>День { $day }. Обсуждение</b>
mafia-day-census = В городе { $players } { $players ->
        [one] житель
        [few] жителя
       *[many] жителей
    }, среди них { $criminals ->
        [0] нет преступников
        [one] { $criminals } преступник
        [few] { $criminals } преступника
       *[many] { $criminals } преступников
    }.
mafia-day-census-hidden = В городе { $players } { $players ->
        [one] житель
        [few] жителя
       *[many] жителей
    }. Преступников в начале было: { $criminals }.
mafia-day-census-turned = В городе { $players } { $players ->
        [one] житель
        [few] жителя
       *[many] жителей
    }.
mafia-must-have-turned = Прежние преступники выбыли, а игра продолжается: значит, { $roles } перешёл на их сторону.
mafia-day-census-secret = В городе { $players } { $players ->
        [one] житель
        [few] жителя
       *[many] жителей
    }. Сколько среди них преступников — тайна.
mafia-day-loners = { $count ->
        [1] За себя играет { $roles }.
       *[other] За себя играют: { $roles }.
    }
mafia-day-loners-hidden = { $count ->
        [1] Ещё в колоде есть одиночка: { $roles }.
       *[other] Ещё в колоде есть одиночки: { $roles }.
    }
mafia-day-arrested = 🚔 Под арестом: { $names }
mafia-day-barred = 🤐 Сегодня без голоса: { $name }
mafia-day-claims = 🎭 С их слов: { $claims }
mafia-day-nominations = Кандидаты и кто их выдвигает:
mafia-day-candidates = Кандидаты: { $names }
mafia-day-and-more = { $some } и ещё { $more }
mafia-day-found = (🔍 { $names } из банды)
mafia-day-how = Выдвигайте нажатием на имя.
mafia-day-how-to-talk = 🤖 С компьютерами можно говорить.
mafia-day-half-ready = 🙋 Многие уже готовы голосовать. Если и вы — жмите «К голосованию».
mafia-day-needs-candidate = 🙋 Город готов голосовать, не хватает только кандидата.
mafia-day-ripe = 🙋 Город готов, сейчас начнётся голосование.
mafia-day-due = ⏳ Голосование начнётся { $due }.
mafia-day-untimed = Спешить некуда: голосуем, когда есть кандидат и большинство готово.

mafia-floor =
    🎤 <b>Последнее слово</b>
    { $names }, город вас слушает.

## The private panel

mafia-private-panel = Это те же кнопки, что в группе: ваш выбор увидит весь город. Голосование тоже пришлю сюда.
