mafia-icon-owl = 🦉
mafia-role-owl = Owl
mafia-short-owl = Owl
mafia-words-owl = blocker, roleblocker, escort
mafia-alias-owl = blocker

mafia-gist-owl =
    Talks someone's night away,
    and their move with it.
mafia-ability-owl = Each night you may keep another player talking until morning. Their ability, and their pick in the den, then do nothing.
mafia-fine-print-owl = You cannot choose the same player two nights running. At dawn they learn that the Owl came, but not who you are. Talk does not stop the Cat’s luck, the Chameleon’s change or Judy’s double vote.
mafia-prompt-owl = ☕ Whom do you keep talking until morning? You cannot choose one player two nights running.
mafia-turn-owl = The Owl keeps someone talking.

mayor-about-owl = Keeps another player talking at night, so that their move does nothing.
mayor-call-owl = <b>The Owl</b> wakes up. Point at the player you keep talking until morning.

mafia-ability-icon-hold = ☕
mafia-choice-hold = keep { $names } talking
mafia-deed-hold = kept talking
mafia-deed-held = stopped by the Owl
mafia-learned-held = Night { $night }: the Owl kept you talking until morning. If you made a move, it did nothing.
