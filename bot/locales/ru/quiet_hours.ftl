### Quiet hours of slow games: what players are told, and their pages in /settings

quiet-applies = 🌙 Тихие часы: { $hours }. Таймер в это время стоит, а я никого не бужу.
quiet-lifted = Тихие часы выключены: таймер идёт и ночью. Уже объявленный срок остаётся в силе.
quiet-can-be-set = Таймер идёт и ночью. Тихие часы можно задать в настройках темпа.
call-morning = 🔔 Тихие часы закончились, ваш ход.
call-morning-by-name = 🔔 Тихие часы закончились. { $names }, ваш ход.

quiet-entry = Тихие часы: { $value }
quiet-entry-off = нет
quiet-entry-no-zone = нужен часовой пояс
quiet-about-group =
    🌙 <b>Тихие часы</b>
    В эти часы таймер игр по переписке стоит, а я пишу без звука. Ходить можно. Действуют и в уже начатых играх.
quiet-about-rooms =
    🌙 <b>Тихие часы в ваших комнатах</b>
    В эти часы таймер игр по переписке стоит, а я пишу без звука. Ходить можно. Действуют и в уже начатых играх.
quiet-typed-group = Можно и командой в группе: <code>/settings 23:30-8 Казань</code>
quiet-typed-rooms = Можно и командой: <code>/settings 23:30-8 Казань</code>
quiet-state = Тихие часы: <b>{ $hours }</b>.
quiet-state-off = Тихие часы выключены.
quiet-state-no-zone = Тихие часы <b>{ $hours }</b> начнут действовать, когда вы выберете часовой пояс.
quiet-zone = Часовой пояс: <b>{ $zone }</b>, там сейчас { $time }.
quiet-other = Другие часы
quiet-off = Выключить
quiet-start = 🌙 <b>Во сколько начинаются тихие часы?</b>
quiet-end = 🌙 <b>С { $start } и до скольких?</b>

zone-entry = Часовой пояс: { $zone }
zone-none = не выбран
zone-choose =
    🌍 <b>Часовой пояс</b>
    Выберите город, где сейчас столько же времени, сколько у вас.
zone-second = Другие страны
zone-world = Весь мир
zone-what-time = 🌍 <b>Который у вас час?</b>
zone-cities =
    🌍 <b>Здесь сейчас { $time }</b>
    Выберите город своей страны: от этого зависит переход на летнее время.
zone-more = Дальше

quiet-unclear-hours = Не разобрал часы. Нужны начало и конец, от 0:00 до 24:00, например: <code>/settings 23:30-8</code>
quiet-unclear-offset = Не разобрал сдвиг часового пояса. Напишите, от чего он считается: <code>UTC+3</code> или <code>МСК+2</code>. Пояса бывают от UTC-12 до UTC+14.
quiet-unclear-zone = Не узнал часовой пояс и ничего не менял. Назовите один: крупный город, <code>Europe/Berlin</code>, <code>UTC+3</code> или <code>МСК+2</code>. Или выберите кнопками: /settings › Темп › Тихие часы.
quiet-too-long = { $hours } — слишком долго: тихие часы длятся не больше { $most } ч. Сначала укажите начало, потом конец, например: <code>/settings 23-8</code>
quiet-no-length = { $hours }: начало и конец совпадают. Выключить тихие часы можно так: <code>/settings тихие часы выкл</code>
