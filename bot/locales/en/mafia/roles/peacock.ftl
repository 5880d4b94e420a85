mafia-icon-peacock = 🦚
mafia-role-peacock = Peacock
mafia-short-peacock = Peacock
mafia-words-peacock = jester, fool
mafia-alias-peacock = jester

mafia-gist-peacock =
    Wins if the town
    votes him out.
mafia-ability-peacock = You sleep at night, and by day you try to look suspicious.
mafia-fine-print-peacock = The game goes on after your win. You lose if you are expelled at night, if the Skunk takes you, or if you are still in at the end. Under hidden roles, the town learns of your win only at the end.

mayor-about-peacock = Sleeps at night, and by day tries to look suspicious.

mafia-team-peacock = Peacock
mafia-goal-peacock = You play for yourself. Your goal is to be voted out by day.
mafia-plays-for-peacock = playing alone, and hoping to be voted out
mafia-prospects-peacock = { $exit ->
        [vote] That is just what you wanted: you have won, whoever takes the town.
       *[other] You had to be voted out, so this game is lost.
    }
mayor-side-peacock = Plays alone, and wins if he is voted out.
