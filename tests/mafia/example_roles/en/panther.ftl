mafia-icon-panther = 🐈‍⬛
mafia-role-panther = Panther
mafia-short-panther = Panther
mafia-words-panther = killer

mafia-ability-panther = Each night you may expel a player.
mafia-fine-print-panther = You act after the den, so if it expels you, your move is lost.
mafia-prompt-panther = 🚪 Whom do you expel?
mafia-turn-panther = The Panther expels.

mayor-about-panther = Expels a player each night, and wins as one of the last two.
mayor-call-panther = <b>The Panther</b> wakes up. Point at the player you expel.

mafia-option-panther = { mafia-role-panther }
mafia-option-panther-auto = { -mafia-auto }
mafia-option-panther-always = { -mafia-always }
mafia-option-panther-never = { -mafia-never }

mafia-team-panther = The Panther
mafia-goal-panther = You play for yourself. Your goal is to be one of the last two.
mafia-plays-for-panther = playing alone
mafia-prospects-panther = You have lost.
mayor-side-panther = Plays alone.
mafia-verdict-panther = 🦁 The streets are safer tonight.
mafia-result-panther = <b>The Panther wins!</b>
mafia-retell-ended-panther = The Panther wins
