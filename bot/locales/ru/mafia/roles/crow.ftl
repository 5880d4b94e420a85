mafia-icon-crow = 🐦‍⬛
mafia-role-crow = Ворона
mafia-short-crow = Ворона
mafia-words-crow = журналист, шпион
mafia-alias-crow = журналист

mafia-gist-crow =
    Ночью орудует с бандой
    и выведывает роли.
mafia-ability-crow = Каждую ночь вы вместе с логовом выбираете, кого изгнать. А ещё можете узнать роль одного игрока не из логова.
mafia-fine-print-crow = Ответ получаете только вы. Ник — в логове, поэтому его роль не разузнать.
mafia-prompt-crow = 🔍 И отдельно: чью роль разузнать?
mafia-turn-crow = Ворона узнаёт роль.

mayor-about-crow = Ночью выбирает с логовом, кого изгнать, и узнаёт роль одного чужака.
mayor-call-crow = Просыпается <b>Ворона</b>. Покажи игрока не из логова, чью роль ты хочешь узнать.

mafia-button-skip-crow = Ничего не разузнавать
mafia-prompt-needs-choice-crow = 👉 Осталось выбрать, чью роль разузнать, или нажать «{ mafia-button-skip-crow }».
