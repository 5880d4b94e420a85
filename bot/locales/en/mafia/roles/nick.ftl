mafia-icon-nick = 🦊
mafia-role-nick = Nick Wilde
mafia-short-nick = Nick
mafia-words-nick = wilde, fox

mafia-gist-nick =
    One of the den by night.
    Plays for the town.
mafia-ability-nick = You are undercover in the den: the criminals take you for a bandit, and you pick whom to expel with them. If they expel you at night, they may expel one more player at once.
mafia-fine-print-nick = A check shows that you are Nick. The den gets its second pick only when it expels you itself and Yax does not stop it.

mayor-about-nick = Wakes with the criminals and pretends to be a bandit. Must not give away himself or them.

mafia-option-nick = { mafia-role-nick }
mafia-option-nick-auto = { -mafia-auto }
mafia-option-nick-always = { -mafia-always }
mafia-option-nick-never = { -mafia-never }

mafia-nick-silence = 🤫 Nick must never reveal his role or who is in the den, even once he is out.
mayor-nick-silence = Nick, tell nobody who was in the den.
