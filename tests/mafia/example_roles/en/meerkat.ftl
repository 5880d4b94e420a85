mafia-icon-meerkat = 🐿
mafia-role-meerkat = Meerkat
mafia-short-meerkat = Meerkat
mafia-words-meerkat = watcher

mafia-ability-meerkat = Each night you may watch a player, and learn who came to them.
mafia-fine-print-meerkat = You do not learn why they came.
mafia-prompt-meerkat = 🔭 Whom do you watch?
mafia-turn-meerkat = The Meerkat watches.

mayor-about-meerkat = Learns who came to a player at night.
mayor-call-meerkat = <b>The Meerkat</b> wakes up. Point at the player you watch.

mafia-option-meerkat = { mafia-role-meerkat }
mafia-option-meerkat-auto = { -mafia-auto }
mafia-option-meerkat-always = { -mafia-always }
mafia-option-meerkat-never = { -mafia-never }

mafia-ability-icon-watch = 🔭
mafia-choice-watch = watch { $names }
mafia-deed-watch = watched
mafia-learned-visitors = { $count ->
        [0] Nobody came.
       *[other] You saw: { $names }.
    }
