mafia-icon-bogo = 🐃
mafia-role-bogo = Chief Bogo
mafia-short-bogo = Bogo
mafia-words-bogo = chief

mafia-gist-bogo =
    Learns a role by night,
    or expels a suspect.
mafia-ability-bogo = Each night you may do one of two things: learn a player’s role, or expel a player.
mafia-fine-print-bogo = You act after the den, so if it expels you, your move is lost. Yax can stop an expulsion, but not a check.
mafia-prompt-bogo = One or the other: 🔍 learn a player’s role, or 🚪 expel them.
mafia-turn-bogo = { mafia-turn-officer }

mayor-about-bogo = At night, either learns one player's role or expels someone.
mayor-call-bogo = <b>Chief Bogo</b> wakes up. Point at the player you expel. If you only want to know their role, first draw a question mark in the air.

mafia-option-officer-bogo = Bogo

mayor-key-bogo-check = 🔍 Draws a question mark: a check
mayor-aim-bogo-check = Whose role does the Chief learn?
mayor-key-bogo-expel = 🚪 Just points: an expulsion
mayor-aim-bogo-expel = Whom does the Chief expel?
