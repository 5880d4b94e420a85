### /pause, /resume and /stop, and the votes on them

stop-lobby = Only whoever opened the lobby, or an admin, can cancel it.
stop-admins = In this chat only admins stop a game.
stop-players = It takes an admin, or most of those still playing, to stop the game.
stop-vote = Votes to stop the game: { $votes }. It takes { $more } more.
stopped-by = { $name } has stopped the game.
table-cut-off = The game is stopped: I can no longer write in the chat where it was played.
solo-gives-way = ⏸ Your game with people is starting, so this one is paused: two roles here would get mixed up. I will wait for a week, and /resume goes on.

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
resume-lobby-open = A lobby for another game of { $game } is open here. This one can go on when that is cancelled or played.

button-agree-stop = ✋ Agree to stop
button-agree-pause = ✋ Agree to pause
button-agree-resume = ✋ Agree to go on
toast-agreed = { $table }: your vote is counted.
stop-agreed = Agreed: we stop.
pause-agreed = Agreed: we pause.
resume-agreed = Agreed: we go on.
vote-over = That vote is over. /{ $command } starts a new one.

stopped = The game is stopped.
