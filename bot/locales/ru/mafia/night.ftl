# The night's panels.
# Names cannot be declined and their gender is unknown, so use the nominative and the present tense.

## In the group

mafia-night = 🌙 <b>Ночь { $night }</b>
mafia-night-curfew = Здесь до утра тишина, а в личном чате каждого ждёт ночной ход.
mafia-night-slow = В личном чате каждого ждёт ночной ход. Здесь до утра говорите о чём угодно, кроме игры.
mafia-night-due = ⏳ Рассвет наступит { $due }.

## Private prompts

mafia-second-pick = 🦊 <b>Ночь { $night }. Второй выбор</b>
mafia-prompt-unmasked = Лис разоблачён: <b>{ $name }</b> — это Ник Уайлд! Утром он покинет город, а логово может изгнать ещё одного игрока.
mafia-prompt-sleep = Ночных дел у вас нет. Нажмите «Спать»: когда ответят все, утро придёт раньше.
mafia-asleep = 😴 Вы спите. Утренние новости расскажет мэр.
mafia-prompt-den = 🚪 Кого изгоняет логово? Выбор должен совпасть, иначе все останутся в городе. Своего изгоняют, если его выбрали все остальные.
mafia-prompt-den-boss = 🚪 Кого изгоняет логово? Уйдёт тот, кого выберут чаще. При равенстве решает выбор мистера Бига, а без него — самый ранний.
mafia-prompt-den-stranded = 🦊 В логове остались только вы, а в одиночку Ник никого не изгоняет. Нажмите кнопку, чтобы утро пришло раньше.
mafia-prompt-den-alone = 🚪 Кого вы изгоняете этой ночью?
mafia-prompt-arrested = 🚔 Вы под арестом и в выборе логова не участвуете.
mafia-prompt-relay = Пишите прямо сюда — я передам логову.
mafia-prompt-choice = Ваш выбор: <b>{ $choice }</b>.
mafia-prompt-second-name = Первое имя: <b>{ $name }</b>. Теперь нажмите на второе.
mafia-prompt-needs-pick = 👉 Осталось выбрать, кого изгнать, или нажать «{ mafia-button-pick-nobody }».
mafia-prompt-needs-choice = 👉 Осталось сделать свой ход или нажать «{ mafia-button-skip }».
mafia-prompt-split = Согласия в логове пока нет. Если выбор так и не совпадёт, скоро рассветёт, и этот ход пропадёт.
mafia-prompt-uses-left = { $icon } Осталось попыток: { $count }.
mafia-prompt-may-change = Пока ночь не кончилась, можно передумать.

mafia-choice-none = пропустить ход
mafia-pick-nobody = никого
