mafia-icon-gopher = 🦫
mafia-role-gopher = Gopher
mafia-short-gopher = Gopher
mafia-words-gopher = digger

mafia-ability-gopher = Once in the game you may hide for the night, so that nobody can expel you.
mafia-fine-print-gopher = The night is spent even if nobody comes for you.
mafia-prompt-gopher = 🕳 Do you hide tonight?
mafia-turn-gopher = The Gopher hides.

mayor-about-gopher = May hide for one night of the game.
mayor-call-gopher = <b>The Gopher</b> wakes up. To hide tonight, point at yourself.

mafia-ability-icon-burrow = 🕳
mafia-button-burrow = Hide
mafia-choice-burrow = hide
mafia-deed-burrow = hid
mafia-deed-underground = was underground
