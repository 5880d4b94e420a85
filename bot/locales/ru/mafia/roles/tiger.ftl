mafia-icon-tiger = 🐅
mafia-role-tiger = Тигр
mafia-short-tiger = Тигр
mafia-words-tiger = маньяк, ман
mafia-alias-tiger = маньяк

mafia-gist-tiger =
    Изгоняет по ночам.
    Ему никто не друг.
mafia-ability-tiger = Каждую ночь вы можете изгнать одного игрока — и мирного жителя, и преступника.
mafia-fine-print-tiger = Пока вы в игре, не победят ни город, ни преступники. Логово ходит раньше вас, полиция — позже. Проверка вас раскроет, но арестовать вас нельзя.
mafia-prompt-tiger = 🚪 Кого изгнать этой ночью?
mafia-turn-tiger = Тигр изгоняет.

mayor-about-tiger = Каждую ночь изгоняет одного игрока.
mayor-call-tiger = Просыпается <b>Тигр</b>. Покажи, кого ты изгоняешь.

mafia-team-tiger = Тигр
mafia-goal-tiger = Вы сами за себя. Цель — остаться одним из двух последних.
mafia-plays-for-tiger = играет за себя и против всех
mafia-prospects-tiger = Вы играли в одиночку, так что эта партия проиграна.
mayor-side-tiger = Играет сам за себя: побеждает, оставшись одним из двух последних.
mafia-result-tiger = <b>Победа Тигра!</b>
mafia-retell-ended-tiger = Победа Тигра
