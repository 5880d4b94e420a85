mafia-icon-crow = 🐦‍⬛
mafia-role-crow = Crow
mafia-short-crow = Crow
mafia-words-crow = spy, journalist
mafia-alias-crow = spy

mafia-gist-crow =
    Hunts with the gang,
    and spies out roles.
mafia-ability-crow = Each night you and the den pick someone to expel. You may also learn the role of one player outside the den.
mafia-fine-print-crow = Only you get the answer. Nick is in the den, so you cannot check him.
mafia-prompt-crow = 🔍 And on your own: whose role do you want to learn?
mafia-turn-crow = The Crow learns a role.

mayor-about-crow = Picks with the den whom to expel, and learns one outsider's role.
mayor-call-crow = <b>The Crow</b> wakes up. Point at a player outside the den whose role you want to know.

mafia-button-skip-crow = Spy on nobody
mafia-prompt-needs-choice-crow = 👉 You still have to choose whose role to learn, or tap “{ mafia-button-skip-crow }”.
