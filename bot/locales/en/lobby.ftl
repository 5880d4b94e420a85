### Opening, joining and starting a game

button-join = ✋ Join
button-leave = Leave
button-go = ▶️ Start
button-addbot = ➕ Computer
button-delbot = ➖ Computer
button-fill = 🤖 Fill up and start

toast-join = You have a seat!
toast-leave = You have left the table.
toast-addbot = A computer player sat down.
toast-delbot = One computer player fewer.
toast-fill = Here we go!
toast-go = Here we go!

lobby-title = 🎲 <b>{ $game }</b>: gathering a table
lobby-count = <b>Players: { $count } of { $cap }</b>
lobby-invited = ⏳ { $names }: open the bot's chat and press Start. Your role will go there.
lobby-options = <b>This chat's settings</b>
lobby-short =
    We need { $missing } more { $missing ->
        [one] player
       *[other] players
    }. The lobby closes { $due }.
lobby-ready = We have enough players. We start { $due }, or at the button.
lobby-started =
    🎲 <b>{ $game }</b> has begun.
    At the table: { $names }.
lobby-expired = <b>{ $game }</b>: time is up, with too few players. Next time, you can fill up with computer ones.
lobby-cancelled = <b>{ $game }</b>: the lobby is cancelled.
lobby-deserted = <b>{ $game }</b>: everyone has left, so the lobby is closed.
lobby-gone = That lobby has closed.
lobby-started-already = The game has started already.

join-already = You have a seat already.
join-banned = An admin removed you from this game. Wait for the next one.
join-full = No seats are free: the table has { $cap }.
join-late =
    { $queues ->
        [1] The game is under way. Send /next and I will hold you a seat in the next one.
       *[other] The game is under way.
    }
join-elsewhere = You are playing in another chat, and can hold only one secret role at a time. Finish that game or send /leave there.
join-private = Your role will go to your private chat with me. Open it and press Start, and the seat is yours.
join-from-group = First press Join in the group where the lobby is open.
join-linked = You have a seat at <b>{ $game }</b>. I will send your role here when the game starts.

start-no-people = There is not one person at the table.
start-short =
    We need { $missing } more { $missing ->
        [one] player
       *[other] players
    }. To fill up with computer ones: /addbot { $missing }
start-opener = Only whoever opened the lobby, or an admin, can start the game.
start-players = Only those at the table, and admins, can start the game.
start-admins = In this chat only admins start games.
computer-none = There are no computer players at the table.
computer-usage = You can give the number of computer players and their level: /{ $command } 4, /{ $command } easy or /{ $command } 4 hard.
table-taken =
    { $queues ->
        [1] The table is taken by { $game }. /status shows it, /next queues you for the next game, /stop ends it.
       *[other] The table is taken by { $game }. /status shows it, /stop ends it.
    }
open-slow = You are opening games too often. Wait half a minute.
bot-busy = I am hosting too many games just now. Try again in a couple of minutes.

not-seated = You have no seat yet. Press Join first.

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
