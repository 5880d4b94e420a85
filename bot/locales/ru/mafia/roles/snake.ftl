mafia-icon-snake = 🐍
mafia-role-snake = Змея
mafia-short-snake = Змея
mafia-words-snake = адвокат
mafia-alias-snake = адвокат

mafia-gist-snake =
    Ночью орудует с бандой.
    Даёт своим алиби.
mafia-ability-snake = Каждую ночь вы вместе с логовом выбираете, кого изгнать. А ещё можете дать алиби одному из своих: этой ночью проверки и Блиц примут его за горожанина.
mafia-fine-print-snake = Алиби можно дать и себе, и Нику. Игрока с алиби нельзя арестовать, но можно изгнать.
mafia-prompt-snake = 📜 И отдельно: кому из логова дать алиби?
mafia-turn-snake = Змея даёт алиби.

mayor-about-snake = Ночью выбирает с логовом, кого изгнать, и выдаёт одного из своих за горожанина.
mayor-call-snake = Просыпается <b>Змея</b>. Покажи, кому из логова ты даёшь алиби.

mafia-button-skip-snake = Никому не давать алиби
mafia-prompt-needs-choice-snake = 👉 Осталось выбрать, кому дать алиби, или нажать «{ mafia-button-skip-snake }».
mafia-ability-icon-cover = 📜
mafia-choice-cover = { $names } (алиби)
mafia-deed-cover = алиби
