### Notices and the result

pirats-notice-opening =
    🏴‍☠️ <b>All aboard!</b> Turn order: { $order }.

    Pay a ship’s cards to seat your figures on it. Make one of them captain 👑, and the ship sails on your next turn. Those nearest the bow pick treasure first; most points wins.

    Your cards are under “My hand”. More in /rules.
pirats-notice-away = The computer now plays for { $name }. To return, tap “Take my seat back” under the board; otherwise the game counts as lost.

pirats-result-won = <b>{ $names } { $count ->
        [1] wins
       *[other] share the win
    }!</b>
pirats-result-you = <b>You win!</b>
pirats-result-nobody = <b>Nobody wins:</b> every player has left.
pirats-result-player = { $name } — <b>{ pirats-points }</b>
pirats-result-forfeit = { $name } — forfeit ({ pirats-points })
pirats-result-stopped = <b>The game is stopped</b>, with no result.
pirats-result-deserted = <b>The game is closed</b>, with no result: nobody is left at the table.
