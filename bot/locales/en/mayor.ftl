### /mayor: opening a game on the mayor's phone. The script is in mafia/phone.ftl.

command-mayor = Host Mafia at a real table
button-mayor = 🦁 Host Mafia at a real table
mayor-label = 🦁 You are the mayor of a real table
mayor-listed =
    <b>{ $label }</b>
    { $players } players. The game waits for you, with no clock.

mayor-ask =
    🦁 <b>Mafia at a real table</b>
    You are the mayor, who hosts the game. I tell you what to say, and do the counting. Only you need a phone.

    Who is playing? Send { $least } to { $most } names, in the order that people sit. Leave yourself out.
    For example: <i>Ann, Bob, Cleo, Dan, Granny</i>
mayor-not-asking = All right, I'm no longer waiting for names. If you change your mind, send /mayor.
mayor-unfinished = You are hosting a game already, and here it is. To begin another, first send /stop.
mayor-busy = You are hosting a game already. /status brings it back, and /stop stops it.
mayor-use-keys = The game at your table is played with buttons, and has no clock. /status shows its screen.
mayor-leave-later = A player can leave by day, during the discussion: send /leave then. /stop stops the whole game.
mayor-moved = 🦁 The game goes on in another message.
mayor-late = The screen has moved on.

-mayor-resend = Send the list again: /mayor, then the names with commas between them.
mayor-names-few = { $count ->
        [0] I see no names here.
       *[other] I count only { $count } ({ $names }).
    } It takes at least { $least } players, besides the mayor. { -mayor-resend }
mayor-names-many = I count { $count } players, and the table seats { $most } at most. { -mayor-resend }
mayor-names-endless = That list is too long: it may have { $most } names, of up to { $limit } characters each. { -mayor-resend }
mayor-names-long = The name “{ $name }” won't fit a button, which takes { $limit } characters. Is a comma missing? { -mayor-resend }
mayor-names-same = The name “{ $name }” comes twice, so those players can't be told apart. Add an initial or a nickname. { -mayor-resend }
mayor-names-unreadable = I can't show name number { $name }: write it in letters. { -mayor-resend }
