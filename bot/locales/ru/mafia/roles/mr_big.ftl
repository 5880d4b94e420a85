mafia-icon-mr_big = 🎩
mafia-role-mr_big = Мистер Биг
mafia-short-mr_big = Мистер Биг
mafia-listed-mr_big = мистер Биг
mafia-words-mr_big = биг, дон

mafia-gist-mr_big =
    Ночью орудует с бандой.
    Может лишить голоса.
mafia-ability-mr_big = Каждую ночь вы вместе с логовом выбираете, кого изгнать. А ещё можете лишить любого игрока голоса на следующий день.
mafia-fine-print-mr_big = Лишить голоса можно и себя — для отвода глаз. Если этой ночью вас изгонят или арестуют, запрет не сработает.
mafia-prompt-mr_big = 🤐 И отдельно: кого лишить голоса на завтра?
mafia-turn-mr_big = Мистер Биг лишает голоса.

mayor-about-mr_big = Ночью выбирает с логовом, кого изгнать, а потом лишает кого-нибудь голоса на день.
mayor-call-mr_big = Просыпается <b>Мистер Биг</b>. Покажи, кто завтра останется без голоса.

mafia-option-mr_big = { mafia-role-mr_big }
mafia-option-mr_big-auto = { -mafia-auto }
mafia-option-mr_big-always = { -mafia-always }
mafia-option-mr_big-never = { -mafia-never }

mafia-button-skip-mr_big = Никого не лишать голоса
mafia-prompt-needs-choice-mr_big = 👉 Осталось выбрать, кого лишить голоса, или нажать «{ mafia-button-skip-mr_big }».
mafia-ability-icon-bar = 🤐
mafia-choice-bar = { $names } (день без голоса)
mafia-deed-bar = день без голоса
