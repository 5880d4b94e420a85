mafia-icon-bat = 🦇
mafia-role-bat = Bat
mafia-short-bat = Bat
mafia-words-bat = watcher, lookout
mafia-alias-bat = watcher

mafia-gist-bat =
    Watches a house by night
    and sees who calls.
mafia-ability-bat = Each night you may watch another player’s door. At dawn you learn who came to them, but not why.
mafia-fine-print-bat = A visitor is anyone who chose that player and got their turn, be it a protector or the officer. One criminal comes for the whole den.
mafia-prompt-bat = 👀 Whose door do you watch tonight?
mafia-turn-bat = The Bat counts the visitors.

mayor-about-bat = Watches a player at night, and learns who came to them.
mayor-call-bat = <b>The Bat</b> wakes up. Point at the player you watch, and I'll point at those who came to them.

mafia-ability-icon-watch = 👀
mafia-choice-watch = watch { $names }
mafia-deed-watch = watched
mafia-learned-visitors = Night { $night }, at { $name }’s door. { $count ->
        [0] Nobody came.
        [1] One visitor: { $names }.
       *[other] Visitors: { $names }.
    }
