### The web board's frame, which all games share

board-button = 🎲 Open the board
board-button-short = 🎲 Board
board-button-replay = 🎲 Step through the game
board-offer = <b>{ $game }</b>: the button below opens the board.

board-cancel = Undo the choice
board-close = Close
board-got-it = Got it
board-retry = Open it again
board-story = The game so far
board-missed = While you were away
board-no-story = No moves yet.
board-help = Rules and settings
board-hint = Hint
board-return = Come back
board-paused = The game is paused
board-pause-asked = To go on, send /resume in the chat.
board-pause-quiet = Nobody was at the table.
board-resume = Go on
board-onlooker = You are watching
board-offline = No connection. Trying again…
board-unloaded = The board did not load. Check the connection and open it again.
board-unsent = No connection, so the move is not confirmed. If the board stays as it is, make it again.
board-unanswered = No connection. Try again.
board-results = Results
board-replay = Step
board-previous = Step back
board-next = Step forward
board-time-left = Time left

board-again = 🔁 Play again
board-go-there = Open
board-to-chat = To the chat
board-later = Not now
board-where-group = in “{ $title }”
board-where-room = in a room
board-where-solo = against the computer
board-other-turn = It is your turn in another game, { $where }.
board-other-running = You have another game going, { $where }.
board-other-lobby = You have a seat for the next game, { $where }. Start it in the chat.
board-again-early = This game is not over yet.
board-again-in-chat = That cannot be done from here. Press Play again under the result in the chat.
board-again-outsider = You are no longer in the group where this game was played.

board-absent = This bot has no web board: play with the buttons in the chat.
board-unsigned = Open the board by the button under a game in Telegram.
board-expired = This board has been open too long. Close it and open it again.
board-no-table = There is no such game, or it is no longer kept. Start a new one in the chat with the bot.
board-no-tables = You have no games yet. Start one in a chat, and open the board by the button under it.
board-displaced = The board is open in several other windows.
board-full = Too many boards are open just now. Meanwhile, the buttons in the chat still work.
board-away = The bot is away for a moment. Please try again.
board-stale = That move has been made already, or its time is up.
board-unreadable = This game has no such move.
board-no-hint = Hints are given only when you play alone with computers, and only in your turn.
board-no-step = There is no such step: a game can be stepped through once it is over.
