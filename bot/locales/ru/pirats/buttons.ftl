### The buttons under the board

pirats-short-raccoon = Енот
pirats-short-cockroach = Таракан
pirats-short-weasel = Куница
pirats-short-rat = Крыса
pirats-short-toad = Жаба
pirats-short-snail = Улитка
pirats-button-deck = Колода
pirats-button-pass = Закончить ход
pirats-button-pass-short = Пас
pirats-button-enough = Хватит одного
pirats-button-stay = Остаться на борту
pirats-button-onward = { $berth ->
        [4] 🦦 В капитаны
       *[other] 🦦 На место { $berth }
    }
pirats-button-take = { $sign } { $kind } ({ $value }): +{ pirats-points }
pirats-button-undo = Выбрать заново
pirats-button-discard = Сбросить
pirats-button-back = Вернуться в игру
pirats-button-delegate = Включить автовыбор
pirats-button-undelegate = Отключить автовыбор
pirats-button-hand = Рука
pirats-button-species = Виды
pirats-button-points = Очки
