### Levels, titles and /profile

## A title is named after the level that brings it. It has to suit a person of any gender.

career-title-1 = Новое лицо
career-title-3 = Знакомая мордочка
career-title-5 = Душа двора
career-title-8 = Тёртый калач
career-title-11 = Звезда района
career-title-15 = Важная птица
career-title-20 = Лучший нюх города
career-title-25 = Правая лапа мэра
career-title-32 = Гордость столицы
career-title-40 = Живая легенда
career-title-50 = Памятник на площади

## Under a result. These lines are part of a caption, so keep them short.

career-ratings = 📈 <b>Места и рейтинг</b>
career-ratings-season = 📈 <b>Места и рейтинг, сезон { $season }</b>
career-rating = { $place }. { $name } — { $points } ({ $change })
career-new-level = ⭐ Уровень { $level }: { $names }
career-new-title = ⭐ Уровень { $level } и звание <b>«{ $title }»</b>: { $names }
career-new-feat = 🎖 <b>{ $feat }</b>: { $names }
career-everyone = у всех
career-unearned = Соперники не доиграли, поэтому опыта и достижений за победу нет.

## The card's caption

profile-name = 🪪 <b>{ $name }</b>
profile-level = ⭐ Уровень { $level }, «{ $title }»
profile-progress = Опыт: { $gained } из { $needed } до { $next }-го уровня
profile-place = Рейтинг в чате — { $points }, { $place }-е место из { $among }
profile-album = Альбом ролей: { $played } из { $all }
profile-album-won = С победой: { $roles }
profile-album-played = Пока без победы: { $roles }
profile-feats = Достижения всех игр: { $count } из { $all }
profile-feats-latest = Последние: { $feats }
profile-invitation = Город ждёт! Первая же партия принесёт новый уровень.
profile-begin = Начать: { $commands }
profile-private = Уровень, альбом и достижения каждый показывает сам: /me
profile-by-reply = Чтобы увидеть чужую карточку, ответьте в группе командой /profile на сообщение этого человека. Своя карточка — /me.
button-achievements = 🎖 Все достижения

## The card's picture

profile-card-level = Уровень { $level }
profile-card-here = В этом чате
profile-card-games = { $count ->
        [one] игра
        [few] игры
       *[other] игр
    }
profile-card-wins = { $count ->
        [one] победа
        [few] победы
       *[other] побед
    }
profile-card-streak = подряд
profile-card-points = рейтинг
profile-card-number = { $place }-е
profile-card-place = место из { $among }
profile-card-won = с победой: { $count }
profile-card-welcome = Город ждёт!
profile-card-welcome-about = Первая же партия принесёт новый уровень
profile-card-no-feats = Первая награда ещё впереди

## The list of achievements

achievements-title = 🎖 <b>{ $game }</b>: достижения, { $count } из { $all }
achievements-ahead = <b>Ещё впереди</b>
achievements-earned = <b>Уже ваши</b>
achievements-line = { $icon } <b>{ $feat }</b> — { $about }
achievements-progress = ({ $count } из { $goal })
achievements-page = Страница { $page } из { $pages }
button-achievements-previous = ‹ Назад
button-achievements-next = Дальше ›
