### Choosing a deck in a lobby, /deck, and each side's chances

button-deck = 🃏 Колода
toast-deck = Выберите колоду кнопкой под сбором.
toast-deck-same = Колода остаётся прежней.
deck-line = 🃏 { $summary }
deck-about = <b>{ $deck }</b> — { $about }.
deck-chosen = Колода для этой игры: «{ $deck }».
deck-kept = Сбор уже открыт, его колода — «{ $deck }».
deck-who-opener = Сменить колоду может тот, кто открыл сбор, или админ.
deck-who-players = Сменить колоду могут те, кто за столом, и админы.
deck-who-admins = В этом чате колоду меняют только админы.
deck-no-own = Своей колоды здесь пока нет. Собрать её можно командой /deck.
deck-not-here = Свою колоду сначала задайте командой /deck, а потом отправьте /{ $command }.
deck-usage = Можно указать колоду (коробка, классика, город, хаос, своя), число компьютерных игроков и их уровень: /{ $command } город, /{ $command } лёгкий или /{ $command } 4 сильный.

## /deck

deck-of-group = 🃏 <b>Колода чата</b>
deck-of-person = 🃏 <b>Колода для ваших игр и комнат</b>
deck-not-in-lobby = В открытом сборе выбрана другая колода.
deck-not-in-game = Начатая игра идёт со своей колодой.
deck-refused = { $reason } Колода осталась прежней.
deck-typing = Роли можно перечислить одной строкой: <code>/deck { $example }</code>
button-deck-and-rules = 🃏 Колода и правила
button-deck-settings = ‹ Правила игры
button-deck-build = ✏️ Собрать свою
button-deck-edit = ✏️ Изменить свою

deck-build =
    ✏️ <b>Своя колода</b>
    Отметьте роли. Остальные места займут горожане.
deck-draft = <b>Выбрано:</b> { $roles }.
deck-draft-flaw = ⚠️ { $flaw }
button-deck-save = Сохранить
button-deck-cancel = Отмена

## Each side's chances

deck-counting = ⏳ Считаю шансы сторон…
deck-uncounted = Шансы сторон пока не посчитаны. Нажмите кнопку чуть позже.
button-deck-count = 🎲 Посчитать шансы
button-deck-size = 👥 На { $players }
deck-chances =
    <b>Шансы на победу при { $players } { $players ->
        [one] игроке
       *[other] игроках
    }</b>
deck-share = { $team } — { $percent }% ± { $margin }
deck-share-if-dealt = { $team } (когда в игре) — { $percent }% ± { $margin }
deck-draws = Ничья — { $percent }%
deck-source =
    <i>По { $games } { $games ->
        [one] партии
       *[other] партиям
    } компьютера с самим собой.</i>
deck-lopsided = ⚖️ { $team } — слишком явный фаворит.
deck-remedy = Мой совет: { $remedy }. Шансы станут такими: { $shares }.
deck-no-remedy = Простой поправки не нашлось.
deck-remedy-stale = Колода или правила уже изменились, и совет устарел. Отправьте /deck.
button-deck-keep = Оставить так
button-deck-fix = Принять совет
