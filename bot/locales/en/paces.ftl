## Slow games

time-within-long = within { $length }
pace-slow = slow game
pace-untimed = aloud
pace-usage = A slow game can be given its hours for a move, from 1 to 48: /{ $command } slow 24.
pace-taken = That game is being played here at that pace already. /games shows it.
lobby-slow = 🐢 <b>A slow game.</b> Each move may take up to { $length }. I will write when it is yours.
button-slow = 🐢 Slow game
button-live = ⚡ In one sitting
button-to-move = 👉 To the move
toast-slow = It is a slow game now.
toast-live = We play in one sitting.

call-move = 👉 Your move.
call-last = ⏳ The table is still waiting for your move. Time runs out { $due }.
call-move-by-name = 👉 { $names }, your move.
call-in-private = Write to me in private, and I will call you there.
call-last-by-name = ⏳ { $names }, the table is still waiting for your move.

setting-pace = New games
setting-pace-live = in one sitting
setting-pace-slow = slow, over days
setting-hours = A slow game's move
setting-hours-about = How long a turn or phase of a slow game lasts. It ends sooner when there is nobody to wait for.

## Pause

command-pause = Pause the game
command-resume = Go on after a pause

overview-paused = ⏸ Paused. /resume goes on.
panel-paused = ⏸ <b>Paused.</b> /resume goes on.
paused = The game is paused. /resume goes on.
paused-asked = ⏸ The game is paused and the clock stands still. I will wait for a week. /resume goes on.
paused-quiet = ⏸ Nobody seems to be at the table, so I have paused the game. I will wait for a week: just make your move, or send /resume.
paused-deserted = ⏸ No person is left at the table, so I have paused the game. I will wait for a week: take your seat back with the button under the board, or send /resume.
pause-ran-out = ⏸ The week's pause is up. I will wait one more: make your move or send /resume, or I will stop the game.
pause-expired = Nobody has come back to the game for a week.
pause-lobby = The game has not begun. /extend gives the lobby more time.
pause-admins = In this chat only admins pause a game.
pause-players = A game is paused by an admin, or by most of those still in it.
pause-vote = Votes to pause: { $votes }. It takes { $more } more.
resumed = ▶️ The game goes on.
resume-running = The game is not paused.
resume-admins = In this chat only admins end a pause.
resume-players = A pause is ended by an admin, or by most of those still in the game.
resume-vote = Votes to go on: { $votes }. It takes { $more } more.
resume-deserted = No person is at the table. The game goes on when one of its players comes back.
resume-taken = Another game of { $game } is on here. This one can go on when that has ended.
resume-elsewhere = { $name } is playing at another table with secret roles. This game can go on when that has ended.
extend-no-need = There is no need: nobody is being hurried here.
resume-lobby-open = A lobby for another game of { $game } is open here. This one can go on when that is cancelled or played.

## Votes to stop, pause and resume

button-agree-stop = ✋ Agree to stop
button-agree-pause = ✋ Agree to pause
button-agree-resume = ✋ Agree to go on
toast-agreed = { $table }: your vote is counted.
stop-agreed = Agreed: we stop.
pause-agreed = Agreed: we pause.
resume-agreed = Agreed: we go on.
vote-over = That vote is over. /{ $command } starts a new one.
