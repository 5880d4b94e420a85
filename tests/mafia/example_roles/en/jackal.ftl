mafia-icon-jackal = 🐾
mafia-role-jackal = Jackal
mafia-short-jackal = Jackal
mafia-words-jackal = ambusher

mafia-ability-jackal = You pick with the den. Once in the game you may also expel a player yourself.
mafia-fine-print-jackal = You act first, so no other player can guard against you.
mafia-prompt-jackal = 🌵 And on your own: whom do you ambush?
mafia-turn-jackal = The Jackal expels.
mafia-button-skip-jackal = Ambush nobody

mayor-about-jackal = Picks with the den, and once in the game expels a player alone.
mayor-call-jackal = <b>The Jackal</b> wakes up. Point at the player you ambush.

mafia-ability-icon-ambush = 🌵
mafia-choice-ambush = ambush { $names }
mafia-deed-ambush = expelled
