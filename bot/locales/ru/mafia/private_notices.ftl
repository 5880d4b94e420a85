# Notices for one player: what they learned at night, and that they are out.

mafia-found = 🌅 <b>Вот что удалось узнать за ночь</b>
mafia-night-news = 🌅 <b>Ночные новости — только для вас</b>
mafia-found-shared = { $name } делится проверкой: { $finding }
mafia-found-role = { $name } — { $role }, { $side }.
mafia-found-same = { $name } и { $other } — в одной команде.
mafia-found-different = { $name } и { $other } — в разных командах.
mafia-led = 🔔 Сегодня вашим голосом распорядилась мисс Барашкис. Он учтён так: <b>{ $ballot }</b>.
mafia-dropped = { $name } выходит из игры, поэтому ваш выбор отменён. Можно выбрать заново.

mafia-turned = <b>Этой ночью ваша роль изменилась.</b>
mafia-unveiled = 👁 <b>Теперь вам видно всё.</b> Каждое утро я буду присылать ночные ходы. Тем, кто ещё играет, — ни слова!
mafia-unveiled-night = 👁 <b>Ночь { $night }: как всё было</b>

mafia-farewell-vote = 🧳 <b>Город проголосовал за ваше изгнание.</b> { $prospects }
mafia-farewell-night = 🧳 <b>Этой ночью вас изгнали из города.</b> { $prospects }
mafia-farewell-taken = 🦨 <b>Скунс увёл вас из города.</b> { $prospects }
mafia-farewell-left = 🚶 Для вас эта игра закончилась, вернуться в неё нельзя.
mafia-farewell-idle = 💤 Два дня без единого слова или нажатия — и вы выбыли из игры.
mafia-farewell-floor = 🎤 За вами последнее слово: { $where ->
        [aloud] скажите его вслух.
        [here] напишите его сюда.
       *[group] скажите его в группе или напишите сюда — я передам всему городу.
    }
mafia-farewell-paper = ✍️ Первое, что вы напишете сюда, напечатает утренняя газета. Места там — до { $limit } знаков.
mafia-farewell-outcasts = До конца игры не подсказывайте оставшимся.
mafia-farewell-relay = Зато { $speaking ->
        [yes] после последнего слова можно
       *[no] можно
    } писать сюда: я передам другим изгнанным.
