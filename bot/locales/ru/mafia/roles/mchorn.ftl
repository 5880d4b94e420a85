mafia-icon-mchorn = 🦏
mafia-role-mchorn = Офицер Макрог
mafia-short-mchorn = Макрог
mafia-words-mchorn = носорог

mafia-gist-mchorn =
    Изгоняет по ночам.
    Без всяких проверок.
mafia-ability-mchorn = Каждую ночь вы можете изгнать одного игрока. Проверок у вас нет, так что не промахнитесь.
mafia-fine-print-mchorn = Вы ходите после логова: если оно изгонит вас, ход пропадёт. Игрока под защитой Якса изгнать нельзя.
mafia-prompt-mchorn = 🚪 Кого изгнать? Если есть сомнения, ход можно пропустить.
mafia-turn-mchorn = { mafia-turn-officer }

mayor-about-mchorn = Ночью может изгнать одного игрока. Главное — не ошибиться!
mayor-call-mchorn = Просыпается <b>офицер Макрог</b>. Покажи, кого ты изгоняешь, или покачай головой, если никого.

mafia-option-officer-mchorn = Макрог
