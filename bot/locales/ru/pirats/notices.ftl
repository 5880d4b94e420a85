### Notices and the result

pirats-notice-opening =
    🏴‍☠️ <b>Все на борт!</b> Порядок хода: { $order }.

    Платите картами корабля, чтобы сажать на него фигурки. Проведите одну в капитаны 👑 — и в ваш следующий ход корабль отплывёт. Кто ближе к носу, тот раньше выбирает трофей; побеждает самая дорогая добыча.

    Ваши карты — под кнопкой «Рука». Подробнее: /rules.
pirats-notice-away = { $name }, теперь за вас играет компьютер. Нажмите «Вернуться в игру» под полем, иначе партия зачтётся как поражение.

pirats-result-won = <b>{ $count ->
        [1] Побеждает
       *[other] Победу делят
    } { $names }!</b>
pirats-result-you = <b>Победа ваша!</b>
pirats-result-nobody = <b>Победителя нет:</b> все игроки ушли.
pirats-result-player = { $name } — <b>{ pirats-points }</b>
pirats-result-forfeit = { $name } — вне зачёта ({ pirats-points })
pirats-result-stopped = <b>Партия остановлена</b>, результата нет.
pirats-result-deserted = <b>Партия закрыта</b> без результата: за столом никого не осталось.
