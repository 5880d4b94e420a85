## Silence

hush-night = 🤫 It is night in “{ $group }”: players keep quiet until dawn, and their messages may be deleted.
hush-out = 🤫 In “{ $group }”, those who are out keep quiet until the game ends, so as to give no hints. Their messages may be deleted.
hush-onlooker = 🤫 In “{ $group }”, the admins ask onlookers to keep quiet during a game, and their messages may be deleted. To play in the next one, send /next in the group.

## From one game to the next

lobby-held = 🔔 Seats held for the queue: { $names }. Press Join: the hold ends { $due }.
lobby-full = The table is full! We start { $due }. No seat for you? Join puts you in the queue for the next game.
lobby-needs-person = There are only computers at the table, and it needs a person. The lobby closes { $due }.
lobby-short-of-people = <b>{ $game }</b>: time is up, with too few people.
lobby-shrunk-no-queue = The table now has fewer seats, and none is left for: { $names }.
lobby-shrunk = The table now has fewer seats. First in the queue for the next game: { $names }.
start-short-of-people =
    We need { $missing } more { $missing ->
        [one] player
       *[other] players
    }. This chat plays without computer ones.
computer-forbidden = This chat plays without computer players.
computer-admins = In this chat only admins seat or remove computer players.
join-queued = No seats are free: the table has { $cap }. You are number { $place } in the queue, and I will call when there is a seat for you.
join-held = The free seats are held for those who waited in the queue. You are number { $place } in it, and I will call when there is a seat for you.
hold-gone = I no longer hold that seat. Press Join in the group.

next-noted = 🔔 { $name }, you are number { $place } in the queue. When your turn comes, I will call you and hold a seat.
next-private = 🔔 { $name }, you are number { $place } in the queue. Open my chat and press Start, or I cannot call you.
next-game = The game: { $game }.
next-live-only = The queue is for games played in one sitting. A slow game holds no seats.
next-none = A slow game holds no seats, so there is no queue for it. To queue for a game played in one sitting, name it: { $commands }.
next-place = You are number { $place } in the queue. I will call you and hold a seat.
next-open-now = A lobby is open right now: /join.
next-linked = 🔔 You are in the queue, and now I can write to you. I will call when there is a seat for you.
next-full = The queue is full. Keep an eye on the chat.
next-left = You have left the queue.
next-absent = You are not in the queue.
call-held = 🔔 Your turn! A table is gathering in “{ $group }”: <b>{ $game }</b>. I am holding a seat for you for one minute.
call-again = 🔁 Another game? A table is gathering again in “{ $group }”: <b>{ $game }</b>.
button-queue-in = 🔔 Me too
button-queue-out = Leave the queue
button-pass = Not this time

## Bans

command-ban = Bar someone from games (admins)
command-unban = List and lift bans (admins)
ban-usage = Reply to the person's message with /ban to bar them for good, or add a time and a reason: /ban 30 min, /ban 2 h spam. With no reply, I offer those who are at a table or were in the last game. /unban lists the bans.
ban-unclear-unit = Nobody is barred: I cannot tell what “{ $words }” stands for. Put the time first, with its unit: /ban 30 min, /ban 2 h spam or /ban forever spam.
ban-unclear-length = Nobody is barred: I cannot tell how long “{ $words }” means. Put the time first: /ban 2 h spam, /ban 7 days or /ban forever spam.
ban-unclear-range = Nobody is barred: “{ $words }” will not do, as a ban lasts from a minute to ten years. For good: /ban forever.
ban-unclear-people = Nobody is barred: “{ $words }” names more than one person. Send a command for each.
unban-two-people = No ban is lifted: you replied to { $name }, but gave someone else's username. /unban alone lists the bans.
ban-two-people = Nobody is barred: you replied to { $name }, but gave someone else's username. Use one or the other.
ban-reason = Reason: <i>{ $reason }</i>
ban-by-name = Nobody at a table or in the last game has that username, and Telegram does not let a bot look one up. Reply to the person's message with /ban.
ban-whom = Who is to be barred from games for good? For a time, add it: /ban 2 h.
ban-whom-for = Who is to be barred from games for { $length }?
ban-full = There are { $limit } bans already, and no room for more. /unban lifts some.
banned = ⛔ { $name } is barred from this chat's games for good. /unban lifts it.
banned-for = ⛔ { $name } is barred from this chat's games for { $length }. /unban lifts it.
unbanned = ✅ { $name } may play again.
unbanned-seat = { $game }: the seat is kept, and /join takes it back.
unbanned-out = { $game }: there is no way back into this game, only into the next.
unbanned-kicked = { $game }: the removal by /kick stands until this game ends.
ban-over-seat = ✅ Your ban is over. The computer has been playing for you: send /join to take your seat back.
ban-over-out = ✅ Your ban is over. There is no way back into this game, but you can join the next.
ban-over-by-name = ✅ { $name }, your ban is over. Send /join to take your seat back.
unban-nobody = { $name } is not barred. /unban with no reply lists those who are.
bans-none = Nobody is barred: everyone may play.
bans-title = ⛔ <b>Barred from games: { $count }</b>
bans-line = { $number }. { $name } — { $term }
bans-for-good = for good
bans-left = { $left } more
bans-walked-out = { $left } more, for leaving a game
bans-how = To lift a ban, tap the name below.
button-onward = Next ›
barred = The admins have barred you from this chat's games.
barred-until = The admins have barred you from this chat's games for another { $left }.
barred-walked-out = In this chat, whoever leaves a game takes a break. Yours lasts another { $left }.
length-days =
    { $count } { $count ->
        [one] day
       *[other] days
    }
length-hours = { $count } h
length-minutes = { $count } min

## Names

renamed = ✏️ <b>{ $old }</b> is now called <b>{ $new }</b>.

## Standings

period-week = Week
period-month = Month
period-season = Season
period-all = All time
top-title-week = 📈 <b>Most wins in 7 days</b>
top-title-month = 📈 <b>Most wins in 30 days</b>
top-title-season = 📈 <b>This chat's rating: season { $season }</b>
top-title-all = 📈 <b>This chat's rating, over all time</b>
top-wins = { $place }. { $name } — won { $wins } of { $games }
top-empty = People have not played each other here in that time.
top-unplaced = { $name }, you are not here yet: play against other people.
top-own = { $game }: you are number { $number } of { $count }.
stats-here = 📊 <b>{ $name }</b> in this chat
stats-here-none = { $name } has finished no games in this chat yet.
stats-points = Rating: { $points }
stats-place = • { $period }: number { $number }, won { $wins } of { $games }
stats-unrated = • Unrated, against the computer: { $games }
command-season = Begin a new season (admins)
button-season = Begin a new season
season-ask = Begin season { $season }? I will name the best players, and everyone's season rating starts afresh. The all-time rating and statistics stay. This cannot be undone.
season-ended = 🏁 <b>Season { $season } is over.</b> The best:
season-new = <b>Season { $season }</b> begins, with everyone level. /top shows the table.
season-begun = Season { $season } is on already.

## Settings

setting-order = Order
settings-order =
    ⚙️ <b>Order</b>
    <b>Admins not in play</b>: whether Silence holds for an admin who is out or only watching.
    In the group, /ban bars a person from games and /unban shows the list.
setting-hush_admins = Admins not in play
setting-hush_admins-silent = keep quiet
setting-hush_admins-speak = may write
setting-computers = Computer players
setting-computers-about = Who may seat them.
setting-computers-anyone = anyone adds
setting-computers-admins = admins add
setting-computers-off = forbidden
setting-walkout = Wait after leaving
setting-walkout-about = How long someone waits for a new game after leaving a running one, by /leave or by leaving the group. Leaving a lobby does not count.
setting-walkout-0 = none
setting-walkout-30 = 30 minutes
setting-walkout-120 = 2 hours
setting-walkout-1440 = a day
setting-fewest = Fewest players
setting-fewest-about = A game does not start with fewer. Computer players count too.
