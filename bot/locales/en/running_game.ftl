### /leave, /kick, /extend and /role, and replies about a running game

toast-back = Welcome back! The seat is yours again.

left-when-out = You are out already, and I will send you nothing more of this game.
left-for-now = The computer will play for you. To come back, tap a move or send /join.
left = You have left the game.

no-game = No game is on here. /help says how to begin.
game-elsewhere = Send that command in the group where your game is.
game-over = That game is over.
leave-no-seat = You have no seat to leave.
not-playing =
    { $queues ->
        [1] You are not in this game. Send /next and I will call you for the next one.
       *[other] You are not in this game.
    }
role-none = You have no secret role just now.
private-panel-closed = You have nothing to choose just now. The game is in the group.
role-not-dealt = The game has not started yet. Your role will come here.
extended-lobby = ⏱ { $seconds } seconds added to the lobby.
extended-playing = ⏱ { $seconds } seconds added to the discussion.
extend-players = Only those who are in the game, and admins, can extend it.
extend-not-now = Only a lobby or a discussion can be extended.
extend-enough = No more extensions: { $minutes } minutes have been added already.
kick-whom = Who is to be removed from the game?
kick-nobody = That person is not in the game.
kicked = An admin has removed { $name } from the game.

extend-no-need = There is no need: nobody is being hurried here.
