mafia-icon-snake = 🐍
mafia-role-snake = Snake
mafia-short-snake = Snake
mafia-words-snake = lawyer
mafia-alias-snake = lawyer

mafia-gist-snake =
    Hunts with the gang.
    Gives a partner an alibi.
mafia-ability-snake = Each night you and the den pick someone to expel. You may also give one member of the den an alibi: that night, checks and Flash take them for a citizen.
mafia-fine-print-snake = You may give it to yourself, or to Nick. A player with an alibi cannot be arrested, but can be expelled.
mafia-prompt-snake = 📜 And on your own: who in the den gets an alibi?
mafia-turn-snake = The Snake gives an alibi.

mayor-about-snake = Picks with the den whom to expel, and passes one of its members off as a citizen.
mayor-call-snake = <b>The Snake</b> wakes up. Point at the member of the den who gets an alibi.

mafia-button-skip-snake = Give nobody an alibi
mafia-prompt-needs-choice-snake = 👉 You still have to choose who gets an alibi, or tap “{ mafia-button-skip-snake }”.
mafia-ability-icon-cover = 📜
mafia-choice-cover = an alibi for { $names }
mafia-deed-cover = given an alibi
