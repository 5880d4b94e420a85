### The web board's frame, which all games share

board-button = 🎲 Открыть игровое поле
board-button-short = 🎲 Поле
board-button-replay = 🎲 Посмотреть партию
board-offer = <b>{ $game }</b>: поле откроется по кнопке ниже.

board-cancel = Отменить выбор
board-close = Закрыть
board-got-it = Понятно
board-retry = Открыть заново
board-story = Ход партии
board-missed = Пока вас не было
board-no-story = Ходов ещё не было.
board-help = Правила и настройки
board-hint = Подсказка
board-return = Вернуться
board-paused = Партия на паузе
board-pause-asked = Чтобы продолжить, отправьте в чат /resume.
board-pause-quiet = За столом никого не было.
board-resume = Играть
board-onlooker = Вы наблюдаете
board-offline = Нет связи. Подключаюсь…
board-unloaded = Поле не загрузилось. Проверьте связь и откройте его ещё раз.
board-unsent = Нет связи, ход не подтверждён. Если поле не изменится, повторите его.
board-unanswered = Нет связи. Попробуйте ещё раз.
board-results = Итоги
board-replay = Шаг
board-previous = Шаг назад
board-next = Шаг вперёд
board-time-left = Осталось времени

board-again = 🔁 Сыграть ещё
board-go-there = Открыть
board-to-chat = В чат
board-later = Не сейчас
board-where-group = в группе «{ $title }»
board-where-room = в комнате
board-where-solo = против компьютера
board-other-turn = Ваш ход в другой партии — { $where }.
board-other-running = У вас идёт другая партия — { $where }.
board-other-lobby = Вы за столом новой партии { $where }. Начать её можно в чате.
board-again-early = Эта партия ещё не закончилась.
board-again-in-chat = Отсюда не получится. Нажмите «Сыграть ещё» под итогами в чате.
board-again-outsider = Вас больше нет в группе, где шла эта партия.

board-absent = У этого бота нет игрового поля: играйте кнопками в чате.
board-unsigned = Откройте поле кнопкой под игрой в Telegram.
board-expired = Поле открыто слишком давно. Закройте его и откройте заново.
board-no-table = Такой партии нет или она уже не хранится. Начните новую в чате с ботом.
board-no-tables = У вас пока нет партий. Начните игру в чате и откройте поле кнопкой под ней.
board-displaced = Поле открыто в нескольких других окнах.
board-full = Сейчас открыто слишком много полей. Пока можно играть кнопками в чате.
board-away = Бот ненадолго недоступен. Попробуйте ещё раз.
board-stale = Этот ход уже сделан, или его время вышло.
board-unreadable = Такого хода в этой игре нет.
board-no-hint = Подсказки есть только в игре без других людей и только в ваш ход.
board-no-step = Такого шага нет: партию можно пересмотреть, когда она закончится.
