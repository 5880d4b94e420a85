mafia-icon-ferret = 🦦
mafia-role-ferret = Ferret
mafia-short-ferret = Ferret
mafia-words-ferret = lawyer

mafia-ability-ferret = You pick with the den, and may give one of its members an alibi for the night.
mafia-fine-print-ferret = With an alibi, a criminal looks like a citizen and cannot be arrested.
mafia-prompt-ferret = 📜 And on your own: who gets an alibi?
mafia-turn-ferret = The Ferret gives an alibi.

mayor-about-ferret = Picks with the den, and gives one of it an alibi.
mayor-call-ferret = <b>The Ferret</b> wakes up. Point at the player who gets an alibi.

mafia-option-ferret = { mafia-role-ferret }
mafia-option-ferret-auto = { -mafia-auto }
mafia-option-ferret-always = { -mafia-always }
mafia-option-ferret-never = { -mafia-never }

mafia-ability-icon-alibi = 📜
mafia-choice-alibi = give an alibi to { $names }
mafia-deed-alibi = given an alibi
