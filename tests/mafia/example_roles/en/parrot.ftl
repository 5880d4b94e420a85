mafia-icon-parrot = 🦜
mafia-role-parrot = Parrot
mafia-short-parrot = Parrot
mafia-words-parrot = jester

mafia-ability-parrot = You sleep at night. By day, look as guilty as you can.
mafia-fine-print-parrot = If you leave in any other way, or stay to the end, you lose.

mayor-about-parrot = Wins by being voted out.

mafia-option-parrot = { mafia-role-parrot }
mafia-option-parrot-auto = { -mafia-auto }
mafia-option-parrot-always = { -mafia-always }
mafia-option-parrot-never = { -mafia-never }

mafia-team-parrot = The Parrot
mafia-goal-parrot = You play for yourself. Your goal is to be voted out.
mafia-plays-for-parrot = playing alone
mafia-prospects-parrot = { $exit ->
        [vote] You have won!
       *[other] You have lost.
    }
mayor-side-parrot = Plays alone.
mafia-verdict-parrot = 🦁 That is just what he wanted.
