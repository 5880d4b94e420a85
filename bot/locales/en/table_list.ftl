### /games, and choosing among several tables

overview-paused = ⏸ Paused. /resume goes on.

venue-room = { $title }'s room

venue-group = “{ $title }”
venue-solo = With computers
tables-enough = There are { $most } tables here already, and no room for more. /games shows them, /stop ends one.
seats-enough = You are at { $most } tables already, which is the most. /games in private shows them, /leave gives one up.
which-table = There are several tables. Which do you mean?
no-such-table = There is no table of { $game } here just now. /games lists those there are.
label-paused = paused
which-lost = I can no longer see that message. Please send it again.
which-not-yours = That question is for whoever sent the command.

games-mine = 🎲 <b>Your tables</b>
games-none = You are not playing anywhere just now. /help says how to begin.
games-in-private = /games in our private chat lists all your tables.
overview-lobby = Gathering players: { $players } so far.
overview-you = 👉 <b>your move</b>
overview-names = waiting for { $names }
overview-many =
    waiting for { $count } { $count ->
        [one] player
       *[other] players
    }
overview-away = The computer plays for you. /join takes your seat back.
overview-due = Time runs out { $due }.

solo-unfinished = You have not finished this game: here it is. To start afresh, send /stop and then /{ $command }.
own-unfinished = Your game is not finished, and is paused. Shall we go on with it, or open a new table?
button-go-on = ▶️ Go on
button-afresh = 🎲 New table
