### /games, and choosing among several tables

overview-paused = ⏸ На паузе. Продолжить — /resume.

venue-room = Комната: { $title }

venue-group = «{ $title }»
venue-solo = С компьютером
tables-enough = Здесь уже открыто столов: { $most }, больше нельзя. Посмотреть — /games, закрыть лишний — /stop.
seats-enough = У вас уже столов: { $most }, больше нельзя. Посмотреть — /games в личном чате, выйти — /leave.
which-table = Столов несколько. О каком речь?
no-such-table = Стола с игрой «{ $game }» здесь сейчас нет. Какие есть, покажет /games.
label-paused = на паузе
which-lost = Я больше не вижу того сообщения. Отправьте его ещё раз.
which-not-yours = Это вопрос к тому, кто отправил команду.

games-mine = 🎲 <b>Ваши столы</b>
games-none = Сейчас вы нигде не играете. С чего начать — /help.
games-in-private = Все ваши столы покажет /games в личном чате со мной.
overview-lobby = Идёт сбор, за столом: { $players }.
overview-you = 👉 <b>ваш ход</b>
overview-names = ждём: { $names }
overview-many =
    ждём { $count } { $count ->
        [one] игрока
       *[other] игроков
    }
overview-away = За вас играет компьютер. Вернуться — /join.
overview-due = Время выйдет { $due }.

solo-unfinished = Эта партия ещё не доиграна — вот она. Чтобы начать заново: /stop, потом /{ $command }.
own-unfinished = Ваша партия ещё не доиграна и стоит на паузе. Продолжим её или соберём новый стол?
button-go-on = ▶️ Продолжить
button-afresh = 🎲 Новый стол
