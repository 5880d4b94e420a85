mafia-icon-turtle = 🐢
mafia-role-turtle = Turtle
mafia-short-turtle = Turtle
mafia-words-turtle = lucky

mafia-ability-turtle = The first night attempt on you fails.
mafia-fine-print-turtle = An attempt that someone else stops does not count.

mayor-about-turtle = Survives one attempt at night.

mafia-option-turtle = { mafia-role-turtle }
mafia-option-turtle-auto = { -mafia-auto }
mafia-option-turtle-always = { -mafia-always }
mafia-option-turtle-never = { -mafia-never }

mafia-deed-shell = hid in her shell
