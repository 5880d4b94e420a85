mafia-icon-clawhauser = 🐆
mafia-role-clawhauser = Clawhauser
mafia-short-clawhauser = Clawhauser
mafia-words-clawhauser = benjamin clawhauser, arrest

mafia-gist-clawhauser =
    Learns a role by night.
    Arrests any criminal.
mafia-ability-clawhauser = Each night you may learn one player’s role. A criminal is arrested on the spot, and can neither vote nor act at night while you are in the game.
mafia-fine-print-clawhauser = The whole town hears of an arrest at dawn. The arrested may talk, and still count towards victory. A check shows Nick for who he is, but does not arrest him.
mafia-prompt-clawhauser = 🔍 Whom do you check? A criminal is arrested on the spot.
mafia-turn-clawhauser = { mafia-turn-officer }

mayor-about-clawhauser = Learns one player's role at night, and arrests them if they are a criminal.
mayor-call-clawhauser = <b>Clawhauser</b> wakes up. Point at the player you check.

mafia-option-officer-clawhauser = Clawhauser

mafia-deed-arrest = checked and arrested
