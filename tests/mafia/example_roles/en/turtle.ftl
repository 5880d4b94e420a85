mafia-icon-turtle = 🐢
mafia-role-turtle = Turtle
mafia-short-turtle = Turtle
mafia-words-turtle = survivor

mafia-ability-turtle = You sleep at night. By day, give nobody a reason to expel you.
mafia-fine-print-turtle = You win beside whoever ends the game, and in a draw too.

mayor-about-turtle = Wins by staying to the end.

mafia-team-turtle = Turtle
mafia-goal-turtle = You play for yourself. Your goal is to stay in the game to its end.
mafia-plays-for-turtle = playing alone
mafia-prospects-turtle = You played alone, so this game is lost.
mayor-side-turtle = Plays alone.
mafia-says-left-turtle = It will take her all day to reach the gate.
