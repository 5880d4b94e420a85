### /settings: its pages, and each setting's name, values and explanation

button-settings = ⚙️ Открыть настройки
toast-saved = Сохранено.

settings-front =
    ⚙️ <b>Настройки чата</b>
    Изменения действуют на открытый сбор. В начатой игре меняются только тихие часы.
settings-tempo =
    ⏱ <b>Темп</b>
    Выберите темп для игр в один присест. А игра по переписке идёт днями: ход в ней длится часы.
settings-timers =
    ⏱ <b>Таймеры</b>
    Время указано для стола на { $players } игроков.
setting-timers = Каждый таймер
settings-game = ⚙️ <b>{ $game }</b>
settings-choose = ⚙️ <b>{ $name }</b>
settings-in-private = Чтобы не загромождать чат, настройки сейчас открываются в личном.
settings-unclear = Не узнал в этих словах ни языка (ru, en), ни тихих часов (23-8), ни часового пояса (Москва, UTC+3).
settings-language-set = Теперь в этом чате говорю по-русски.
settings-language-later = Эту игру доведу на прежнем языке, а дальше — по-русски.
settings-own = В личном чате я пишу вам по-русски. Язык можно сменить кнопкой.
button-own-games = 🎲 Мои игры: колода, правила, картинки

setting-language = Язык
setting-language-about = На нём идёт игра в группе. Язык личного чата каждый выбирает сам.
setting-start = Начинает
setting-start-about = Кто может начать игру, не дожидаясь конца сбора. Админы могут всегда. Если выбрать «только админы», то и сбор открывают только они.
setting-start-opener = открывший сбор
setting-start-players = любой игрок
setting-start-admins = только админы
setting-stop = Останавливает
setting-stop-about = Кто может остановить идущую игру. Админы могут всегда; большинство игроков — если не выбрано «только админы».
setting-stop-majority = большинство
setting-stop-opener = открывший сбор
setting-stop-admins = только админы
setting-hush = Тишина
setting-hush-about = Чьи сообщения удалять: игроков — ночью и после выбывания, зрителей — всю игру. Для этого мне нужно право удалять сообщения.
setting-hush-players = для игроков
setting-hush-everyone = и для зрителей
setting-hush-off = выключена
setting-tempo = Темп
setting-tempo-fast = быстрый
setting-tempo-normal = обычный
setting-tempo-slow = спокойный
setting-tempo-custom = свой
setting-lobby = Сбор игроков
setting-cap = Мест за столом

setting-order = Порядок
settings-order =
    ⚙️ <b>Порядок</b>
    <b>Админы вне игры</b> — действует ли тишина на админов, которые выбыли или не играют.
    Команды в группе: /ban закрывает человеку доступ к играм, /unban показывает список.
setting-hush_admins = Админы вне игры
setting-hush_admins-silent = молчат
setting-hush_admins-speak = могут писать
setting-computers = Компьютерные игроки
setting-computers-about = Кто может сажать их за стол.
setting-computers-anyone = сажают все
setting-computers-admins = сажают админы
setting-computers-off = запрещены
setting-walkout = Перерыв за выход
setting-walkout-about = Сколько ждёт новой игры тот, кто вышел из начатой: командой /leave или покинув группу. Выход из сбора не считается.
setting-walkout-0 = нет
setting-walkout-30 = 30 минут
setting-walkout-120 = 2 часа
setting-walkout-1440 = сутки
setting-fewest = Минимум игроков
setting-fewest-about = С меньшим числом игра не начнётся. Компьютерные игроки тоже считаются.

setting-hearing = Компьютеры читают чат
setting-hearing-about = Компьютерные игроки понимают, кого вы обвиняете и кем называетесь. Текст никуда не уходит и не хранится. Если выключить, с ними говорят кнопками.
setting-hearing-on = да
setting-hearing-off = нет

setting-pictures = Картинки
setting-pictures-about = Карточки ролей, утренняя газета, хроника и поле «Крысаров». Если выключить, то же самое придёт текстом.
setting-pictures-on = да
setting-pictures-off = нет

setting-pace = Новые игры
setting-pace-live = в один присест
setting-pace-slow = по переписке
setting-hours = Ход по переписке
setting-hours-about = Сколько длится ход или этап в игре по переписке. Если ждать больше некого, он кончается раньше.

settings-room =
    ⚙️ <b>Настройки ваших игр</b>
    Действуют в ваших комнатах и в играх с компьютером. В начатой игре меняются только тихие часы.

settings-rules =
    🏡 <b>Наборы правил</b>

    <b>По книге</b> — как в коробке, без домашних правил.
    <b>Мягкие</b> — голос «оставить», подтверждение изгнания и последнее слово.
    <b>Клубные</b> — сначала ночь, решает босс, голоса в конвертах, второй тур, голос «оставить», подтверждение, последнее слово, короткие дни и тишина для зрителей.
    <b>Вслепую</b> — тайное голосование и закрытые роли.

    Выберите набор — сначала покажу, что изменится. По одному правила включаются на странице игры.
settings-preview =
    🏡 <b>Правила: { $name }</b>
    Вот что изменится:
settings-preview-same =
    🏡 <b>Правила: { $name }</b>
    Этот набор уже действует.
settings-change = • { $name }: { $old } → <b>{ $new }</b>
button-apply = Применить
setting-rules = Правила
setting-rules-book = по книге
setting-rules-gentle = мягкие
setting-rules-club = клубные
setting-rules-blind = вслепую
setting-rules-custom = свои
