mafia-icon-mchorn = 🦏
mafia-role-mchorn = Officer McHorn
mafia-short-mchorn = McHorn
mafia-words-mchorn = rhino

mafia-gist-mchorn =
    Expels by night.
    Asks no questions.
mafia-ability-mchorn = Each night you may expel one player. You get no checks, so aim with care.
mafia-fine-print-mchorn = You act after the den, so if it expels you, your move is lost. You cannot expel a player whom Yax protects.
mafia-prompt-mchorn = 🚪 Whom do you expel? If in doubt, you may skip.
mafia-turn-mchorn = { mafia-turn-officer }

mayor-about-mchorn = May expel one player at night. Better not get it wrong!
mayor-call-mchorn = <b>Officer McHorn</b> wakes up. Point at the player you expel, or shake your head for nobody.

mafia-option-officer-mchorn = McHorn
