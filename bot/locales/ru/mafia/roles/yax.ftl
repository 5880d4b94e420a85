mafia-icon-yax = 🐂
mafia-role-yax = Якс
mafia-short-yax = Якс
mafia-words-yax = як, доктор, врач

mafia-gist-yax =
    Берёт под защиту:
    до утра никто не изгонит.
mafia-ability-yax = Каждую ночь вы можете взять под защиту другого игрока: до утра его никто не изгонит.
mafia-fine-print-yax = Защита держится, даже если этой ночью изгонят вас. От проверки, ареста, мистера Бига и Барашкис она не спасает.
mafia-prompt-yax = 🛡 Кого уберечь от изгнания этой ночью?
mafia-turn-yax = Якс защищает.

mayor-about-yax = Ночью защищает другого игрока: до утра того никто не изгонит.
mayor-call-yax = Просыпается <b>Якс</b>. Покажи, кого ты защищаешь этой ночью.

mafia-option-yax = { mafia-role-yax }
mafia-option-yax-auto = { -mafia-auto }
mafia-option-yax-always = { -mafia-always }
mafia-option-yax-never = { -mafia-never }

mafia-ability-icon-protect = 🛡
mafia-choice-protect = { $names } (защита)
mafia-deed-protect = защита
mafia-deed-blocked = Якс не дал изгнать
