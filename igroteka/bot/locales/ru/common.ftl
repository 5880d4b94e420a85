time-within = через { $seconds } с
verbatim = { $text }
nameless = Игрок { $number }
computer-names = Барсук Белка Ёжик Лемур Жираф Зебра Кабан Коала Лама Лось Панда Рысь Сурок Тигр Хомяк Бобр

## Greetings and help

hello-group = 🎲 Привет! Я Игротека и веду настольные игры прямо в этом чате.
hello-group-next =
    Выберите игру — я соберу стол. Если людей не хватит, места займёт компьютер.
    /rules — правила, /help — все команды.
hello-private = 🎲 Привет! Я Игротека и веду настольные игры в группах.
hello-private-next =
    Добавьте меня в группу или выберите игру и сыграйте здесь против компьютера.
    /rules — правила, /help — все команды.
hello-game =
    /{ $command } — <b>{ $game }</b>
    { $pitch }
help-title = <b>Что я умею</b>
help-line = /{ $command } — { $what }
help-group = Роли и ночные ходы приходят в личный чат со мной. Там же можно сыграть против компьютера.
help-private = Здесь вы играете против компьютера. Чтобы сыграть с друзьями, добавьте меня в группу.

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
command-stats = Моя статистика
command-top = Рейтинг чата
command-next = Позвать меня на следующую игру
command-help = Все команды
command-role = Моя роль и ночной ход
command-forget = Стереть мои данные

## Buttons and toasts

button-join = ✋ Играть
button-leave = Выйти
button-go = ▶️ Начать
button-addbot = ➕ Компьютер
button-delbot = ➖ Компьютер
button-fill = 🤖 Добрать и начать
button-private = 💬 Открыть чат с ботом
button-group = ↩️ В группу
button-invite = ➕ Добавить в группу
button-again = 🔁 Сыграть ещё
button-record = 📄 Запись игры
button-back = ‹ Назад
button-settings = ⚙️ Открыть настройки
button-forget = Стереть
button-keep = Оставить

toast-join = Вы за столом!
toast-leave = Вы вышли из-за стола.
toast-addbot = Компьютерный игрок сел за стол.
toast-delbot = Одним компьютерным игроком меньше.
toast-fill = Начинаем!
toast-go = Начинаем!
toast-back = С возвращением! Вы снова играете сами.
toast-record = Отправляю запись.
toast-saved = Сохранено.

tap-stale = Этот этап уже закончился. Что идёт сейчас, покажет /status.
tap-unknown = Такой кнопки у меня нет.
tap-repeated = Это нажатие уже учтено.
tap-newer = Бот обновляется. Нажмите ещё раз через несколько секунд.
tap-slow = Слишком часто. Подождите пару секунд.

## The lobby

lobby-title = 🎲 <b>{ $game }</b>: собираем стол
lobby-count = <b>Игроки: { $count } из { $cap }</b>
lobby-invited = ⏳ { $names }: откройте чат с ботом и нажмите «Старт» — туда придёт роль.
lobby-options = <b>Настройки чата</b>
lobby-short =
    { $missing ->
        [one] Нужен ещё { $missing } игрок.
        [few] Нужны ещё { $missing } игрока.
       *[other] Нужно ещё { $missing } игроков.
    } Сбор закончится { $due }.
lobby-ready = Игроков хватает. Начнём { $due } или по кнопке.
lobby-started =
    🎲 <b>{ $game }</b>: игра началась.
    За столом: { $names }.
lobby-expired = <b>{ $game }</b>: время вышло, а игроков не хватило. В следующий раз можно добрать компьютерных.
lobby-cancelled = <b>{ $game }</b>: сбор отменён.
lobby-deserted = <b>{ $game }</b>: за столом никого не осталось, сбор закрыт.
lobby-gone = Этот сбор уже закончился.
lobby-started-already = Игра уже началась.

join-already = Вы уже за столом.
join-banned = Админ удалил вас из этой игры. Дождитесь следующей.
join-full = Свободных мест нет: за столом их { $cap }.
join-late = Игра уже идёт. Отправьте /next — позову на следующую.
join-elsewhere = Вы уже играете в другом чате, а две тайные роли сразу держать нельзя. Доиграйте или отправьте там /leave.
join-private = Роль придёт в личный чат со мной. Откройте его и нажмите «Старт» — место будет вашим.
join-from-group = Сначала нажмите «Играть» в группе, где идёт сбор.
join-linked = Вы за столом: <b>{ $game }</b>. Когда игра начнётся, пришлю роль сюда.
left = Вы вышли из игры.

start-no-people = За столом нет ни одного человека.
start-short =
    { $missing ->
        [one] Нужен ещё { $missing } игрок.
        [few] Нужны ещё { $missing } игрока.
       *[other] Нужно ещё { $missing } игроков.
    } Добрать компьютерных: /addbot { $missing }
start-opener = Начать игру может тот, кто открыл сбор, или админ.
start-players = Начать игру могут те, кто за столом, и админы.
start-admins = В этом чате игры начинают только админы.
computer-none = За столом нет компьютерных игроков.
computer-usage = Можно указать число и уровень: /addbot 3, /addbot лёгкий или /addbot 2 сильный.
table-taken = Стол занят: { $game }. Посмотреть — /status, остановить — /stop.
host-busy = Сейчас я веду слишком много игр. Попробуйте через пару минут.

## A running game

no-game = Сейчас здесь не играют. С чего начать — /help.
game-over = Эта игра уже закончилась.
not-seated = Вас нет за столом. Сначала нажмите «Играть».
not-playing = Вы не участвуете в этой игре. Отправьте /next — позову на следующую.
status-waiting = Игра идёт. Следующий этап начнётся { $due }.
role-none = Сейчас у вас нет тайной роли.
role-not-dealt = Игра ещё не началась. Роль придёт сюда.
extended = ⏱ Добавляю { $seconds } секунд.
extend-not-now = Продлить можно только сбор игроков или обсуждение.
extend-enough = Больше продлевать нельзя: уже добавлено { $minutes } минут.
stop-lobby = Отменить сбор может тот, кто его открыл, или админ.
stop-admins = В этом чате игру останавливают только админы.
stop-players = Остановить игру могут админы или большинство тех, кто в ней остался.
stop-vote = Голосов за остановку игры: { $votes }. Нужно ещё { $more } — кто согласен, отправьте /stop.
kick-whom = Кого удалить из игры?
kick-nobody = Этого человека нет в игре.
kicked = По решению админа игру покидает { $name }.
table-cut-off = Игра остановлена: я больше не могу писать в чат, где она шла.
hush-no-right = Ночью и после выбывания игроки молчат. Дайте мне право удалять сообщения, и я за этим прослежу. А пока — под честное слово.
result-feat = 🎖 { $name }: <b>{ $feat }</b> — { $about }
record-caption = Запись игры. Прочитать по ходам: <code>igroteka replay { $file }</code>
record-gone = Этой записи уже нет: я храню их неделю.
record-sent = Запись уже отправлена в этот чат.

relay-no-game = Это сообщение никуда не ушло: вы сейчас не в игре. Что я умею — /help.
relay-solo = Компьютерные игроки не читают сообщений, с ними говорят кнопками. Что сейчас в игре — /status.
relay-late = Сообщение опоздало и никому не передано: игра ушла вперёд.
relay-aloud = Это видно только мне. Сейчас говорят в группе.
relay-silent = Это видно только мне: сейчас вам не с кем говорить.
relay-text-only = Не передано: я передаю только текст, до { $limit } знаков.
relay-alone = Не передано: сейчас вас некому услышать.
relay-slow = Не передано: слишком часто. Подождите пару секунд.

## Who may do what

admins-only = Это могут только админы группы.
admins-unknown = Telegram не сказал, кто здесь админ. Попробуйте ещё раз.
anonymous = Я не вижу, кто пишет от имени группы. Нажмите кнопку или отключите анонимность.
channel = От имени канала играть нельзя. Напишите от своего.
group-only = Эта команда работает в группе.
private-only = Эта команда работает в личном чате со мной.
command-unknown = Такой команды я не знаю. Все команды — /help.

trouble-request = Не получилось из-за моей ошибки. Ничего не изменилось.
trouble-met = ⚠️ В этой игре у меня произошла ошибка. Все ходы сохранены, пробую продолжить.
trouble-closed = ⚠️ Из-за ошибки я не могу продолжить эту игру и закрываю её. Простите! На статистику она не повлияет, можно начинать новую.

## Rules

rules-which = Правила какой игры показать?
rules-unknown = Такого в правилах нет. Может быть, вы искали это?

## Settings

settings-front =
    ⚙️ <b>Настройки чата</b>
    Игра идёт с теми настройками, с какими началась.
settings-tempo =
    ⏱ <b>Темп</b>
    Выберите общий темп или настройте каждый таймер. Время указано для стола на { $players } игроков.
settings-game = ⚙️ <b>{ $game }</b>
settings-choose = ⚙️ <b>{ $name }</b>
settings-in-private = Пока здесь играют, настройки открываются в личном чате.
settings-language-set = Теперь в этом чате говорю по-русски.
settings-language-later = Эту игру доведу на прежнем языке, а дальше — по-русски.
settings-own = В личном чате я пишу вам по-русски. Язык можно сменить кнопкой.

setting-language = Язык
setting-language-about = На нём идёт игра в группе. Язык личного чата каждый выбирает сам.
setting-language-ru = Русский
setting-language-en = English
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
setting-tempo-slow = медленный
setting-tempo-custom = свой
setting-lobby = Сбор игроков
setting-cap = Мест за столом

## Coming back

stats-none = { $name }, у вас пока нет сыгранных партий.
stats-title = 📊 <b>{ $name }</b>
stats-game =
    <b>{ $game }</b>: { $games } { $games ->
        [one] игра
        [few] игры
       *[other] игр
    }, { $wins } { $wins ->
        [one] победа
        [few] победы
       *[other] побед
    }
stats-streak = Побед подряд: { $streak }, рекорд — { $best }
stats-score = Лучший счёт: { $score }
stats-line = • { $what }: побед { $wins } из { $games }
stats-feats = 🎖 Достижения, { $count } из { $all }: { $feats }
top-none = Рейтинга пока нет. Он появится, когда люди сыграют здесь друг против друга.
top-title = 📈 <b>Рейтинг чата</b>
top-line = { $place }. { $name } — { $points } (побед { $wins } из { $games })

next-noted = 🔔 { $name }, напишу вам, когда откроется следующий сбор.
next-private = 🔔 { $name }, откройте чат со мной и нажмите «Старт», иначе я не смогу вас позвать.
next-linked = 🔔 Теперь я могу вам писать. Позову, когда откроется сбор.
next-full = Список ожидающих заполнен. Следите за чатом.
next-call = 🔔 В чате «{ $group }» собирают стол: <b>{ $game }</b>.

forget-ask = Стереть всё, что я о вас храню: статистику, достижения, места в рейтингах, язык и имя в записях игр? Вернуть это будет нельзя.
forget-yes = Готово, ваши данные стёрты.
forget-no = Хорошо, всё остаётся как было.
forget-playing = Сначала доиграйте или выйдите из игры: /leave.
