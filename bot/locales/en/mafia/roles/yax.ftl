mafia-icon-yax = 🐂
mafia-role-yax = Yax
mafia-short-yax = Yax
mafia-words-yax = yak, doctor

mafia-gist-yax =
    Keeps someone safe
    until the morning.
mafia-ability-yax = Each night you may protect another player, whom nobody can then expel until morning.
mafia-fine-print-yax = Your protection holds even if you are expelled that night. It does not stop a check, an arrest, Mr. Big or Bellwether.
mafia-prompt-yax = 🛡 Whom do you keep from being expelled tonight?
mafia-turn-yax = Yax protects.

mayor-about-yax = Protects another player at night: nobody can expel them until morning.
mayor-call-yax = <b>Yax</b> wakes up. Point at the player you protect tonight.

mafia-option-yax = { mafia-role-yax }
mafia-option-yax-auto = { -mafia-auto }
mafia-option-yax-always = { -mafia-always }
mafia-option-yax-never = { -mafia-never }

mafia-ability-icon-protect = 🛡
mafia-choice-protect = protect { $names }
mafia-deed-protect = protected
mafia-deed-blocked = saved by Yax
