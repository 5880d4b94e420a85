### Slow games, and telling players that it is their move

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
