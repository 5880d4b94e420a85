## The card

mafia-card-role = Ваша роль — <b>{ $role }</b>

mafia-card-den = 🐺 С вами в логове: <b>{ $names }</b>.
mafia-card-alone = 🐺 Сообщников нет: всё логово — это вы.
mafia-card-fox-about = Осторожно: один из них — Ник Уайлд, и он играет за город.
mafia-card-findings = <b>Что вам известно</b>
mafia-card-arrested = 🚔 Вы под арестом, пока Когтяузер в игре.
mafia-card-out = 🧳 Вы уже вне игры.
mafia-peek-den = С вами в логове: { $names }
mafia-peek-big-den = Всё логово сюда не поместится: отправьте мне /role в личном чате.
mafia-peek-dealt = В начале были:
mafia-peek-onlooker = В этой игре вы зритель. Присоединяйтесь к следующей!

## News for one player

mafia-found = 🌅 <b>Вот что удалось узнать за ночь</b>
mafia-found-role = { $name } — { $role }, { $side }.
mafia-found-same = { $name } и { $other } — в одной команде.
mafia-found-different = { $name } и { $other } — в разных командах.
mafia-led = 🔔 Сегодня вашим голосом распорядилась мисс Барашкис. Он учтён так: <b>{ $ballot }</b>.
mafia-dropped = { $name } выходит из игры, поэтому ваш выбор отменён. Можно выбрать заново.

mafia-farewell-vote = 🧳 <b>Город проголосовал за ваше изгнание.</b> { $prospects }
mafia-farewell-night = 🧳 <b>Этой ночью вас изгнали из города.</b> { $prospects }
mafia-farewell-left = 🚶 Для вас эта игра закончилась, вернуться в неё нельзя.
mafia-farewell-idle = 💤 Два дня без единого слова или нажатия — и вы выбыли из игры.
mafia-farewell-floor = 🎤 За вами последнее слово: { $where ->
        [aloud] скажите его вслух.
        [here] напишите его сюда.
       *[group] скажите его в группе или напишите сюда — я передам всему городу.
    }
mafia-farewell-outcasts = До конца игры не подсказывайте оставшимся.
mafia-farewell-relay = Зато { $speaking ->
        [yes] после последнего слова можно
       *[no] можно
    } писать сюда: я передам другим изгнанным.

## The day in private

mafia-booth = Это те же кнопки, что в группе: ваш выбор увидит весь город. Голосование тоже пришлю сюда.

## Night prompts

mafia-second-pick = 🦊 <b>Ночь { $night }. Второй выбор</b>
mafia-prompt-unmasked = Лис разоблачён: <b>{ $name }</b> — это Ник Уайлд! Утром он покинет город, а логово может изгнать ещё одного игрока.
mafia-prompt-sleep = Ночных дел у вас нет. Нажмите «Спать»: когда ответят все, утро придёт раньше.
mafia-asleep = 😴 Вы спите. Утренние новости расскажет мэр.
mafia-prompt-den = 🚪 Кого изгоняет логово? Выбор должен совпасть, иначе все останутся в городе. Своего изгоняют, если его выбрали все остальные.
mafia-prompt-den-alone = 🚪 Кого вы изгоняете этой ночью?
mafia-prompt-arrested = 🚔 Вы под арестом и в выборе логова не участвуете.
mafia-prompt-relay = Пишите прямо сюда — я передам логову.
mafia-prompt-choice = Ваш выбор: <b>{ $choice }</b>.
mafia-prompt-second-name = Первое имя: <b>{ $name }</b>. Теперь нажмите на второе.
mafia-prompt-needs-pick = 👉 Осталось выбрать, кого изгнать, или нажать «{ mafia-button-pick-nobody }».
mafia-prompt-needs-choice = 👉 Осталось сделать свой ход или нажать «{ mafia-button-skip }».
mafia-prompt-split = Согласия в логове пока нет. Если выбор так и не совпадёт, скоро рассветёт, и этот ход пропадёт.
mafia-prompt-may-change = Пока ночь не кончилась, можно передумать.

mafia-choice-none = пропустить ход
mafia-pick-nobody = никого
