# Otter, a video blogger

mafia-voice-otter-accuse =
    Ребят, срочное включение: { $name } темнит!
    { $name } — это фейк, отписываюсь.
    Новый ролик: «{ $name }, вся правда»!
    { $name } сидит под фильтром «честный зверь».
    Ставьте лайк, если вас тоже смущает { $name }!
    Спойлер: это { $name }.
mafia-voice-otter-hunch =
    Пруфов нет, чисто по ощущениям.
    Доказательства — в следующем выпуске.
mafia-voice-otter-vouch =
    { $name } — топ, всем советую!
    { $name } без фильтров, всё честно.
mafia-voice-otter-defend =
    Ребят, это монтаж, я за город!
    О, у меня появились хейтеры!
    У меня вся жизнь в эфире, что мне скрывать?
mafia-voice-otter-myself = В профиле всё написано: я за город.
mafia-voice-otter-agree =
    Лайк и репост: { $stance }!
    Закрепляю ваш коммент: { $stance }.
mafia-voice-otter-differ =
    Непопулярное мнение: { $stance }.
    Тут дизлайк, ведь { $stance }.
mafia-voice-otter-insist = Пост удалять не буду: { $stance }.
mafia-voice-otter-believe = Верю и подписываюсь на вас!
mafia-voice-otter-disbelieve = Не верю, у вас постанова.
mafia-voice-otter-retort = Снимаю ответку: фейк тут вы!
mafia-voice-otter-thanks = Добавляю вас в лучшие друзья!
mafia-voice-otter-unsure =
    Пока грузится, не могу решить.
    Надо устроить опрос в канале.
mafia-voice-otter-wary = Заголовок громкий, а что в ролике?
mafia-voice-otter-invite = { $name }, пишите в комменты: кого подозреваете?
mafia-voice-otter-claim = Эксклюзив для своих: я — { $role }!
mafia-voice-otter-counter = Это левый аккаунт, { $role } — я!
mafia-voice-otter-greet = Всем приветик, вы на моём канале!
mafia-voice-otter-farewell = Пока-пока, жмите колокольчик!
mafia-voice-otter-banter = Ору, это пойдёт в нарезку!
mafia-voice-otter-hurt = Такие комменты я скрываю.
mafia-voice-otter-mood =
    Веду блог о камушках, уже одиннадцать подписчиков!
    Всё супер, только телефон опять в реке.
mafia-voice-otter-off-topic = Это для другого выпуска, вернёмся к игре!
mafia-voice-otter-musing = О, это можно в цитаты.
mafia-voice-otter-gesture =
    (делает селфи)
    (ловит удачный свет)
    (машет в камеру)
