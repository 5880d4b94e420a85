mafia-icon-hippo = 🦛
mafia-role-hippo = Hippo
mafia-short-hippo = Hippo
mafia-words-hippo = blocker

mafia-ability-hippo = Each night you may keep a player at home, so that their move does nothing.
mafia-fine-print-hippo = You cannot choose the same player two nights running.
mafia-prompt-hippo = 🛑 Whom do you keep at home?
mafia-turn-hippo = The Hippo keeps a player at home.

mayor-about-hippo = Keeps a player at home for the night.
mayor-call-hippo = <b>The Hippo</b> wakes up. Point at the player you keep at home.

mafia-option-hippo = { mafia-role-hippo }
mafia-option-hippo-auto = { -mafia-auto }
mafia-option-hippo-always = { -mafia-always }
mafia-option-hippo-never = { -mafia-never }

mafia-ability-icon-detain = 🛑
mafia-choice-detain = detain { $names }
mafia-deed-detain = kept at home
mafia-deed-detained = stopped by the Hippo
mafia-learned-detained = The Hippo sat in your doorway all night.
