# Badger, a professor

mafia-voice-badger-accuse =
    Моя гипотеза: { $name } не на нашей стороне.
    Смею предположить, что { $name } темнит.
    Коллега { $name }, боюсь, подгоняет ответ.
    { $name } — вот неизвестное в нашем уравнении.
    { $name } получает от меня «неуд» за честность.
    С точки зрения науки, { $name } вызывает сомнения.
mafia-voice-badger-hunch =
    Доказательство оставляю читателю.
    Пока это не теорема, а догадка.
mafia-voice-badger-vouch =
    { $name }, по моим расчётам, ни при чём.
    { $name } получает зачёт по честности.
mafia-voice-badger-defend =
    В ваши расчёты вкралась ошибка: я за город.
    Гипотеза о моей вине несостоятельна.
    Помилуйте, у меня учёная степень!
mafia-voice-badger-myself = Моя биография безупречна, коллега.
mafia-voice-badger-agree =
    Разделяю ваш вывод: { $stance }.
    Весьма здраво, коллега: { $stance }.
mafia-voice-badger-differ =
    Позвольте возразить: { $stance }.
    Вы перепутали знак: { $stance }.
mafia-voice-badger-insist = Повторяю для задних парт: { $stance }.
mafia-voice-badger-believe = Ваши слова не противоречат науке.
mafia-voice-badger-disbelieve = Увы, коллега, вам — на пересдачу.
mafia-voice-badger-retort = Обратная теорема вернее, коллега: темните вы.
mafia-voice-badger-thanks = Приятно иметь дело с мыслящим зверем.
mafia-voice-badger-unsure =
    Любопытно, но выборка маловата.
    Здесь нужны дальнейшие наблюдения.
mafia-voice-badger-wary = Заявлено, коллега, но не доказано.
mafia-voice-badger-invite = { $name }, а какова ваша гипотеза?
mafia-voice-badger-claim = Позвольте представиться: я — { $role }.
mafia-voice-badger-counter = Это плагиат: { $role } — это я!
mafia-voice-badger-greet = Добрый день, коллега, лекция уже идёт.
mafia-voice-badger-farewell = Не забудьте зачётку, коллега.
mafia-voice-badger-banter = Остроумно, внесу в примечания.
mafia-voice-badger-hurt = Грубость — не аргумент, коллега.
mafia-voice-badger-mood =
    Я профессор: двадцать лет пишу введение, и дела идут по плану.
    Ищу истину и очки, как и положено в науке.
mafia-voice-badger-off-topic = Это тема другого семинара, коллега.
mafia-voice-badger-musing = Тянет на тему для курсовой.
mafia-voice-badger-gesture =
    (поправляет очки)
    (стучит указкой)
    (листает конспект)
