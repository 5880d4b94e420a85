### /stats, /top and /season

stats-none = { $name }, у вас пока нет сыгранных партий.
stats-title = 📊 <b>{ $name }</b>
stats-level = ⭐ Уровень { $level }, «{ $title }» · /profile
stats-game =
    <b>{ $game }</b>: { $games } { $games ->
        [one] игра
        [few] игры
       *[other] игр
    }, { $wins } { $wins ->
        [one] победа
        [few] победы
       *[other] побед
    }
stats-streak = Побед подряд: { $streak }, рекорд — { $best }
stats-score = Лучший счёт: { $score }
stats-line = • { $what } — победы: { $wins } из { $games }
stats-feats = 🎖 Достижения, { $count } из { $all }: { $feats }
top-none = Рейтинга пока нет. Он появится, когда люди сыграют здесь друг против друга.
top-line = { $place }. { $name } — { $points } (победы: { $wins } из { $games })

period-week = Неделя
period-month = Месяц
period-season = Сезон
period-all = Всё время
top-title-week = 📈 <b>Больше всех побед за 7 дней</b>
top-title-month = 📈 <b>Больше всех побед за 30 дней</b>
top-title-season = 📈 <b>Рейтинг чата: сезон { $season }</b>
top-title-all =
    📈 <b>Рейтинг чата за всё время</b>
    <i>Первые партии могут принести очки даже при поражении.</i>
top-wins = { $place }. { $name } — победы: { $wins } из { $games }
top-empty = Игр между людьми за это время не было.
top-unplaced = { $name }, вас тут пока нет: сыграйте против других людей.
top-own = { $game }: ваше место — { $number } из { $count }.
stats-here = 📊 <b>{ $name }</b> в этом чате
stats-here-none = { $name }: в этом чате сыгранных партий пока нет.
stats-points = Рейтинг: { $points }
stats-place = • { $period }: { $number }-е место, победы: { $wins } из { $games }
stats-unrated = • Без рейтинга, против компьютера: { $games }
button-season = Начать новый сезон
season-ask = Начать сезон { $season }? Я объявлю лучших, и сезонный рейтинг у всех начнётся заново. Рейтинг за всё время и статистика останутся. Отменить это будет нельзя.
season-ended = 🏁 <b>Сезон { $season } завершён.</b> Лучшие:
season-new = Начинается <b>сезон { $season }</b>: все снова на равных. Таблица — /top.
season-begun = Уже идёт сезон { $season }.
