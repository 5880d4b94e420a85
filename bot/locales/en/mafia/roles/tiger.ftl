mafia-icon-tiger = 🐅
mafia-role-tiger = Tiger
mafia-short-tiger = Tiger
mafia-words-tiger = serial killer, maniac, sk
mafia-alias-tiger = maniac

mafia-gist-tiger =
    Expels by night.
    Is nobody's friend.
mafia-ability-tiger = Each night you may expel one player, town or criminal.
mafia-fine-print-tiger = While you are in the game, neither the town nor the criminals can win. The den moves before you, and the police after. A check reveals you, but you cannot be arrested.
mafia-prompt-tiger = 🚪 Whom do you expel tonight?
mafia-turn-tiger = The Tiger expels.

mayor-about-tiger = Expels one player each night.
mayor-call-tiger = <b>The Tiger</b> wakes up. Point at the player you expel.

mafia-team-tiger = Tiger
mafia-goal-tiger = You play for yourself. Your goal is to be one of the last two.
mafia-plays-for-tiger = playing alone, against everyone
mafia-prospects-tiger = You played alone, so this game is lost.
mayor-side-tiger = Plays alone, and wins as one of the last two.
mafia-result-tiger = <b>The Tiger wins!</b>
mafia-retell-ended-tiger = The Tiger wins
