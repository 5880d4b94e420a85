### What each command does, in Telegram's menus and in /help

command-join = Сесть за стол
command-leave = Выйти из игры
command-go = Начать, не дожидаясь срока
command-extend = Добавить минуту на сбор или обсуждение
command-addbot = Посадить компьютерного игрока
command-status = Показать, что сейчас в игре
command-stop = Остановить игру
command-kick = Удалить игрока (для админов)
command-rules = Правила
command-settings = Настройки
command-stats = Статистика: моя или, в ответ на сообщение, чужая
command-top = Рейтинг чата
command-next = Встать в очередь на следующую игру
command-help = Все команды
command-role = Моя роль и ночной ход
command-forget = Стереть мои данные
command-ban = Закрыть доступ к играм (для админов)
command-unban = Список запретов (для админов)
command-season = Начать новый сезон (для админов)
command-pause = Поставить игру на паузу
command-resume = Продолжить после паузы
command-room = Комната: играть с друзьями без группы
command-games = Мои столы и чей ход
command-deck = Колода «Мафии» и шансы сторон
