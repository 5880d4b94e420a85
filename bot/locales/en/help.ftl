### The greetings and /help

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

button-invite = ➕ Add to a group

help-more-title = <b>More commands</b>
help-admins-title = <b>For a group's admins</b>
help-admins = Send /ban or /kick in reply to the person's message, or alone to choose from a list. A ban can have a time and a reason: /ban 2 h spam. Admins can also start, pause and stop any game.
help-in-group-title = <b>In a group</b>
button-help-more = More commands
button-help-in-group = In a group
button-help-admins = For admins
help-shared = Used to other bots? /game works like /{ $game }, and /me like /profile. In a group where another bot answers them, I keep quiet.
