mafia-icon-mr_big = 🎩
mafia-role-mr_big = Mr. Big
mafia-short-mr_big = Mr. Big
mafia-listed-mr_big = Mr. Big
mafia-words-mr_big = big, mr big, mister big, don, godfather

mafia-gist-mr_big =
    Hunts with the gang.
    Can take away a vote.
mafia-ability-mr_big = Each night you and the den pick someone to expel. You may also take away any player’s vote for the next day.
mafia-fine-print-mr_big = You may bar yourself, to throw the town off the scent. If you are expelled or arrested that night, nobody is barred.
mafia-prompt-mr_big = 🤐 And on your own: who loses their vote tomorrow?
mafia-turn-mr_big = Mr. Big takes away a vote.

mayor-about-mr_big = Picks with the den whom to expel, then takes away someone's vote for a day.
mayor-call-mr_big = <b>Mr. Big</b> wakes up. Point at the player who has no vote tomorrow.

mafia-option-mr_big = { mafia-role-mr_big }
mafia-option-mr_big-auto = { -mafia-auto }
mafia-option-mr_big-always = { -mafia-always }
mafia-option-mr_big-never = { -mafia-never }

mafia-button-skip-mr_big = Take nobody’s vote
mafia-prompt-needs-choice-mr_big = 👉 You still have to choose who loses their vote, or tap “{ mafia-button-skip-mr_big }”.
mafia-ability-icon-bar = 🤐
mafia-choice-bar = bar { $names } from voting
mafia-deed-bar = barred from voting
