mafia-icon-flash = 🦥
mafia-role-flash = Flash
mafia-short-flash = Flash
mafia-words-flash = sloth

mafia-gist-flash =
    Learns whether two
    are on the same side.
mafia-ability-flash = Each night you may name two players and learn whether they are on the same team, though not which.
mafia-fine-print-flash = You cannot name yourself. Nick counts as town.
mafia-prompt-flash = 👥 Tap two names in turn. At dawn you learn whether they are on the same team.
mafia-turn-flash = Flash compares.

mayor-about-flash = Picks two players at night and learns whether they are on the same team.
mayor-call-flash = <b>Flash</b> wakes up. Point at two players. I'll nod if they are on the same team, and shake my head if not.

mafia-option-flash = { mafia-role-flash }
mafia-option-flash-auto = { -mafia-auto }
mafia-option-flash-always = { -mafia-always }
mafia-option-flash-never = { -mafia-never }

mafia-ability-icon-compare = 👥
mafia-choice-compare = compare { $names }
mafia-deed-compare = compared
