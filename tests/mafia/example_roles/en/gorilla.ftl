mafia-icon-gorilla = 🦍
mafia-role-gorilla = Gorilla
mafia-short-gorilla = Gorilla
mafia-words-gorilla = bodyguard

mafia-ability-gorilla = Each night you may escort a player. The first attempt on them expels you instead.
mafia-fine-print-gorilla = Yax can protect you from that attempt.
mafia-prompt-gorilla = 💪 Whom do you escort?
mafia-turn-gorilla = The Gorilla escorts a player.

mayor-about-gorilla = Escorts a player at night, and leaves in their place.
mayor-call-gorilla = <b>The Gorilla</b> wakes up. Point at the player you escort.

mafia-option-gorilla = { mafia-role-gorilla }
mafia-option-gorilla-auto = { -mafia-auto }
mafia-option-gorilla-always = { -mafia-always }
mafia-option-gorilla-never = { -mafia-never }

mafia-ability-icon-escort = 💪
mafia-choice-escort = escort { $names }
mafia-deed-escort = escorted
mafia-deed-escorted = the Gorilla stepped in
