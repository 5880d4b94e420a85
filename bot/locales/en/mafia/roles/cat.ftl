mafia-icon-cat = 🐈
mafia-role-cat = Cat
mafia-short-cat = Cat
mafia-words-cat = lucky
mafia-alias-cat = lucky

mafia-gist-cat =
    Slips out of the first
    attempt on her at night.
mafia-ability-cat = The first attempt in the game to expel you at night fails, and you are told at dawn.
mafia-fine-print-cat = If Yax or the Bear saves you, you keep your luck. It is no help against a vote or the Skunk.

mayor-about-cat = The first attempt to expel her at night fails.

mafia-deed-luck = the Cat was lucky
mafia-learned-luck = Night { $night }: someone tried to expel you, and you were lucky. You will not be lucky twice.
