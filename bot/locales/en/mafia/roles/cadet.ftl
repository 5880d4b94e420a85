mafia-icon-cadet = 🐕
mafia-role-cadet = Cadet
mafia-short-cadet = Cadet
mafia-words-cadet = deputy, sergeant
mafia-alias-cadet = deputy

mafia-gist-cadet =
    Knows the officer,
    and is next in line.
mafia-ability-cadet = You know the officer, and get the results of their checks. From the night after they are out, you may learn one role a night yourself.
mafia-fine-print-cadet = The officer does not know you. You inherit only the checks: no arrests, no expulsions and no double vote.
mafia-prompt-cadet = 🔍 It is your case now. Whose role do you want to learn?
mafia-prompt-sleep-cadet = Your own checks begin the night after the officer is out. Until then, you get their findings at dawn. Tap “Sleep”.
mafia-turn-cadet = The Cadet takes over the checks.

mayor-about-cadet = Knows the officer and their findings, and checks roles once they are out.
mayor-call-cadet = <b>The Cadet</b> wakes up. If the officer is in, I'll show you what they found. If not, point at the player whose role you want to know.

mafia-learned-known = The officer is { $name }.
