time-within = within { $seconds } s
verbatim = { $text }
nameless = Player { $number }
computer-names = Badger Bison Hedgehog Lemur Giraffe Zebra Boar Koala Llama Moose Panda Lynx Marmot Tiger Hamster Beaver

## Greetings and help

hello-group = 🎲 Hello! I am Igroteka, and I host table games right in this chat.
hello-group-next =
    Pick a game and I will gather a table. Short of people? “Fill up and start” seats computer players.
    /rules for the rules, /help for all commands.
hello-private = 🎲 Hello! I am Igroteka, and I host table games in groups.
hello-private-next =
    Add me to a group, or pick a game and play the computer here.
    /rules for the rules, /help for all commands.
hello-game =
    /{ $command } — <b>{ $game }</b>
    { $pitch }
help-title = <b>What I can do</b>
help-line = /{ $command } — { $what }
help-group = Roles and night moves come to your private chat with me. You can play the computer there too.
help-private = Here you play against the computer; for a gentler one, add “easy” to the game's command. To play with friends, add me to a group or open a /room.

command-join = Take a seat
command-leave = Leave the game
command-go = Start without waiting
command-extend = Add a minute to a lobby or discussion
command-addbot = Seat a computer player
command-status = Show where the game stands
command-stop = Stop the game
command-kick = Remove a player (admins)
command-rules = Rules
command-settings = Settings
command-stats = My statistics, or another's in reply
command-top = This chat's rating
command-next = Queue for the next game
command-help = All commands
command-role = My role and night move
command-forget = Erase my data

## Buttons and toasts

button-join = ✋ Join
button-leave = Leave
button-go = ▶️ Start
button-addbot = ➕ Computer
button-delbot = ➖ Computer
button-fill = 🤖 Fill up and start
button-private = 💬 Open the bot's chat
button-group = ↩️ To the group
button-invite = ➕ Add to a group
button-again = 🔁 Play again
button-record = 📄 Game record
button-back = ‹ Back
button-settings = ⚙️ Open settings
button-forget = Erase
button-keep = Keep

toast-join = You have a seat!
toast-leave = You have left the table.
toast-addbot = A computer player sat down.
toast-delbot = One computer player fewer.
toast-fill = Here we go!
toast-go = Here we go!
toast-back = Welcome back! The seat is yours again.
toast-record = Sending the record.
toast-saved = Saved.

tap-stale = That phase has ended. /status shows what is on now.
tap-unknown = I have no such button.
tap-repeated = That tap has been counted already.
tap-newer = The bot is being updated. Tap again in a few seconds.
tap-slow = Too fast. Wait a couple of seconds.

## The lobby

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
left-when-out = You are out already, and I will send you nothing more of this game.
left-for-now = The computer will play for you. To come back, tap a move or send /join.
left = You have left the game.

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
host-busy = I am hosting too many games just now. Try again in a couple of minutes.

## A running game

no-game = No game is on here. /help says how to begin.
game-elsewhere = Send that command in the group where your game is.
game-over = That game is over.
not-seated = You have no seat yet. Press Join first.
leave-no-seat = You have no seat to leave.
not-playing =
    { $queues ->
        [1] You are not in this game. Send /next and I will call you for the next one.
       *[other] You are not in this game.
    }
role-none = You have no secret role just now.
booth-closed = You have nothing to choose just now. The game is in the group.
role-not-dealt = The game has not started yet. Your role will come here.
extended-lobby = ⏱ { $seconds } seconds added to the lobby.
extended-playing = ⏱ { $seconds } seconds added to the discussion.
extend-players = Only those who are in the game, and admins, can extend it.
extend-not-now = Only a lobby or a discussion can be extended.
extend-enough = No more extensions: { $minutes } minutes have been added already.
stop-lobby = Only whoever opened the lobby, or an admin, can cancel it.
stop-admins = In this chat only admins stop a game.
stop-players = It takes an admin, or most of those still playing, to stop the game.
stop-vote = Votes to stop the game: { $votes }. It takes { $more } more.
stopped-by = { $name } has stopped the game.
kick-whom = Who is to be removed from the game?
kick-nobody = That person is not in the game.
kicked = An admin has removed { $name } from the game.
table-cut-off = The game is stopped: I can no longer write in the chat where it was played.
solo-gives-way = ⏸ Your game with people is starting, so this one is paused: two roles here would get mixed up. I will wait for a week, and /resume goes on.
hush-no-right = Players keep quiet at night and once they are out. Give me the right to delete messages and I will see to it. Until then, it is on your honour.
result-only-losses = Nothing counts in the statistics but the loss for leaving: { $names }.
result-feat = 🎖 { $name }: <b>{ $feat }</b> — { $about }
record-caption = The game's record, with every move, secret ones too. If there is a dispute or something went wrong, forward it to the bot's owner.
record-gone = That record is gone: I keep them for a week.
record-sent = The record has just been sent to this chat.

relay-no-game = That went to nobody: you are not in a game. /help says what I can do.
relay-solo = The computer players are not reading messages just now: use the buttons. /status shows the game.
relay-late = That came too late and was not passed on: the game has moved on.
relay-aloud = Only I can see that. The talk is in the group now.
relay-silent = Only I can see that: you have nobody to talk to just now.
relay-text-only = Not passed on: I carry only text, up to { $limit } characters.
relay-alone = Not passed on: there is nobody to hear you just now.
relay-slow = Not passed on: too fast. Wait a couple of seconds.

## Who may do what

admins-only = Only the group's admins can do that.
admins-unknown = Telegram did not say who the admins are. Please try again.
anonymous = I cannot see who writes in the group's name. Use a button, or turn anonymity off.
channel = A channel cannot play. Write as yourself.
group-only = That command works in a group.
private-only = That command works in your private chat with me.
command-unknown = I do not know that command. /help lists them all.

trouble-request = That failed through a fault of mine. Nothing has changed.
trouble-met = ⚠️ I have run into a fault in this game. Every move is saved, and I am trying to go on.
trouble-closed = ⚠️ A fault keeps me from going on with this game, so I am closing it. Sorry! It does not count, and you can start a new one.

## Rules

rules-which = Which game's rules would you like?
rules-unknown = Did you mean one of these?
rules-nothing = The rules have no such entry. You can browse them from the start:

## Settings

settings-front =
    ⚙️ <b>This chat's settings</b>
    Changes reach an open lobby, but not a game that has begun.
settings-tempo =
    ⏱ <b>Pace</b>
    Choose the pace of games in one sitting. A slow game goes on for days, with hours for each move.
settings-timers =
    ⏱ <b>Timers</b>
    The times are for a table of { $players }.
setting-timers = Each timer
settings-game = ⚙️ <b>{ $game }</b>
settings-choose = ⚙️ <b>{ $name }</b>
settings-in-private = This chat is busy, so the settings open in private.
settings-language-set = I now speak English in this chat.
settings-language-later = This game keeps its language. After it, I speak English here.
settings-own = In private I write to you in English. The buttons change that.

setting-language = Language
setting-language-about = The game in the group is played in it. Each person picks their own for the private chat.
setting-language-ru = Русский
setting-language-en = English
setting-start = Who starts
setting-start-about = Who can start a game before its lobby runs out. Admins always can. With “admins only”, they alone open lobbies too.
setting-start-opener = the opener
setting-start-players = any player
setting-start-admins = admins only
setting-stop = Who stops
setting-stop-about = Who can stop a running game. Admins always can, and so can most of the players unless it is “admins only”.
setting-stop-majority = most players
setting-stop-opener = the opener too
setting-stop-admins = admins only
setting-hush = Silence
setting-hush-about = Whose messages I delete: players' at night and once they are out, onlookers' all game long. I need the right to delete messages for this.
setting-hush-players = players
setting-hush-everyone = onlookers too
setting-hush-off = off
setting-tempo = Pace
setting-tempo-fast = fast
setting-tempo-normal = normal
setting-tempo-slow = relaxed
setting-tempo-custom = custom
setting-lobby = Lobby
setting-cap = Seats

## Coming back

stats-none = { $name }, you have no finished games yet.
stats-title = 📊 <b>{ $name }</b>
stats-game =
    <b>{ $game }</b>: { $games } { $games ->
        [one] game
       *[other] games
    }, { $wins } { $wins ->
        [one] win
       *[other] wins
    }
stats-streak = Wins in a row: { $streak }, best { $best }
stats-score = Best score: { $score }
stats-line = • { $what }: won { $wins } of { $games }
stats-feats = 🎖 Achievements, { $count } of { $all }: { $feats }
top-none = There is no rating yet. It appears once people have played each other here.
top-line = { $place }. { $name } — { $points } (won { $wins } of { $games })

forget-ask = Erase all I keep about you: statistics, achievements, places in ratings, your language and your name in game records? This cannot be undone.
    Only bans stay: if admins have barred you, or you are waiting after leaving a game, that group keeps your id, your name and the reason until it ends.
forget-yes = Done. Your data is erased. Any bans in groups stay in force.
forget-no = All right, everything stays as it was.
forget-playing = First finish your game, or leave it with /leave.
