mafia-icon-flash = 🦥
mafia-role-flash = Блиц
mafia-short-flash = Блиц
mafia-words-flash = флэш, ленивец

mafia-gist-flash =
    Ночью узнаёт, в одной ли
    команде два игрока.
mafia-ability-flash = Каждую ночь вы можете назвать двух игроков и узнать, в одной ли они команде. В какой именно, вам не скажут.
mafia-fine-print-flash = Себя называть нельзя. Ник считается мирным жителем.
mafia-prompt-flash = 👥 Нажмите на два имени по очереди — утром узнаете, в одной ли они команде.
mafia-turn-flash = Блиц сравнивает.

mayor-about-flash = Ночью выбирает двух игроков и узнаёт, в одной ли они команде.
mayor-call-flash = Просыпается <b>Блиц</b>. Покажи двух игроков. Если они в одной команде, я кивну, а если в разных — покачаю головой.

mafia-option-flash = { mafia-role-flash }
mafia-option-flash-auto = { -mafia-auto }
mafia-option-flash-always = { -mafia-always }
mafia-option-flash-never = { -mafia-never }

mafia-ability-icon-compare = 👥
mafia-choice-compare = { $names } (сравнение)
mafia-deed-compare = сравнение команд
