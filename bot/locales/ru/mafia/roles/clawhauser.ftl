mafia-icon-clawhauser = 🐆
mafia-role-clawhauser = Когтяузер
mafia-short-clawhauser = Когтяузер
mafia-words-clawhauser = бенджамин когтяузер, арест

mafia-gist-clawhauser =
    Ночью узнаёт роль.
    Преступника — под арест.
mafia-ability-clawhauser = Каждую ночь вы можете узнать роль одного игрока. Преступник тут же попадает под арест: не голосует и не действует ночью, пока вы в игре.
mafia-fine-print-clawhauser = Об аресте утром узнаёт весь город. Арестованный может говорить и считается при проверке победы. Ника проверка покажет, но не арестует.
mafia-prompt-clawhauser = 🔍 Кого проверить? Преступник сразу попадёт под арест.
mafia-turn-clawhauser = { mafia-turn-officer }

mayor-about-clawhauser = Ночью узнаёт роль одного игрока. Если это преступник, арестовывает его.
mayor-call-clawhauser = Просыпается <b>Когтяузер</b>. Покажи, кого ты проверяешь.

mafia-option-officer-clawhauser = Когтяузер

mafia-deed-arrest = проверка и арест
