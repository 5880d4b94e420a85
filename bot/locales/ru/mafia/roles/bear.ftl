mafia-icon-bear = 🐻
mafia-role-bear = Медведь
mafia-short-bear = Медведь
mafia-words-bear = телохранитель, охранник, мишка
mafia-alias-bear = телохранитель

mafia-gist-bear =
    Охраняет по ночам.
    Принимает удар на себя.
mafia-ability-bear = Каждую ночь вы можете охранять другого игрока. Первую попытку изгнать его вы примете на себя и уйдёте из города вместо него.
mafia-fine-print-bear = Якс успевает раньше вас: если он защитил вашего подопечного или вас, не уйдёт никто. Если вас уже изгнали этой ночью, охрана снимается.
mafia-prompt-bear = 💪 Кого заслонить собой этой ночью?
mafia-turn-bear = Медведь встаёт на охрану.

mayor-about-bear = Ночью охраняет другого игрока и уходит из города вместо него.
mayor-call-bear = Просыпается <b>Медведь</b>. Покажи, кого ты охраняешь этой ночью.

mafia-ability-icon-shield = 💪
mafia-choice-shield = { $names } (охрана)
mafia-deed-shield = охрана
mafia-deed-shielded = заслонил Медведь
