mafia-icon-mole = 🦫
mafia-role-mole = Mole
mafia-short-mole = Mole
mafia-words-mole = digger

mafia-ability-mole = Once in the game you may hide for the night, so that nobody can expel you.
mafia-fine-print-mole = The night is spent even if nobody comes for you.
mafia-prompt-mole = 🕳 Do you hide tonight?
mafia-turn-mole = The Mole hides.

mayor-about-mole = May hide for one night of the game.
mayor-call-mole = <b>The Mole</b> wakes up. To hide tonight, point at yourself.

mafia-option-mole = { mafia-role-mole }
mafia-option-mole-auto = { -mafia-auto }
mafia-option-mole-always = { -mafia-always }
mafia-option-mole-never = { -mafia-never }

mafia-ability-icon-burrow = 🕳
mafia-button-burrow = Hide
mafia-choice-burrow = hide
mafia-deed-burrow = hid
mafia-deed-underground = was underground
