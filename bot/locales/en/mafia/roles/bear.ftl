mafia-icon-bear = 🐻
mafia-role-bear = Bear
mafia-short-bear = Bear
mafia-words-bear = bodyguard
mafia-alias-bear = bodyguard

mafia-gist-bear =
    Stands guard by night.
    Takes the fall for another.
mafia-ability-bear = Each night you may guard another player. The first attempt to expel them falls on you, and you leave in their place.
mafia-fine-print-bear = Yax comes before you: if he has protected your ward, or you, nobody leaves. If you have already been expelled that night, your guard is over.
mafia-prompt-bear = 💪 Whom do you guard tonight?
mafia-turn-bear = The Bear stands guard.

mayor-about-bear = Guards another player at night, and leaves in their place.
mayor-call-bear = <b>The Bear</b> wakes up. Point at the player you guard tonight.

mafia-ability-icon-shield = 💪
mafia-choice-shield = guard { $names }
mafia-deed-shield = guarded
mafia-deed-shielded = the Bear stepped in
