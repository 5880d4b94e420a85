mafia-icon-judy = 🐰
mafia-role-judy = Judy Hopps
mafia-short-judy = Judy
mafia-words-judy = hopps, detective, sheriff

mafia-gist-judy =
    Learns a role by night.
    Her vote counts twice.
mafia-ability-judy = Each night you may learn one player’s role. By day your vote secretly counts twice.
mafia-fine-print-judy = The town sees your vote as an ordinary one: the mayor will not give you away. When it changes a verdict, he says only that one vote counted twice. If the den expels you, that night’s check is lost.
mafia-prompt-judy = 🔍 Whose role do you want to learn?
mafia-turn-judy = { mafia-turn-officer }

mayor-about-judy = Learns one player's role at night. By day her vote secretly counts twice.
mayor-call-judy = <b>Judy Hopps</b> wakes up. Point at the player whose role you want to know.

mafia-option-officer-judy = Judy
