mafia-icon-bogo = 🐃
mafia-role-bogo = Капитан Буйволсон
mafia-short-bogo = Буйволсон
mafia-words-bogo = капитан, бого

mafia-gist-bogo =
    Ночью узнаёт роль
    или изгоняет из города.
mafia-ability-bogo = Каждую ночь вы выбираете одно из двух: узнать роль игрока или изгнать игрока из города.
mafia-fine-print-bogo = Вы ходите после логова: если оно изгонит вас, ход пропадёт. Защита Якса спасает от изгнания, но не от проверки.
mafia-prompt-bogo = Одно из двух: 🔍 узнать роль игрока или 🚪 изгнать его.
mafia-turn-bogo = { mafia-turn-officer }

mayor-about-bogo = Ночью либо узнаёт роль одного игрока, либо изгоняет кого-нибудь.
mayor-call-bogo = Просыпается <b>капитан Буйволсон</b>. Покажи, кого изгоняешь. А если хочешь только узнать роль, сначала нарисуй в воздухе знак вопроса.

mafia-option-officer-bogo = Буйволсон

mayor-key-bogo-check = 🔍 Рисует вопрос: проверка
mayor-aim-bogo-check = Чью роль узнаёт капитан?
mayor-key-bogo-expel = 🚪 Просто показывает: изгнание
mayor-aim-bogo-expel = Кого изгоняет капитан?
