### Players' messages that the bot passes on to others, or reads for computer players

relay-no-game = That went to nobody: you are not in a game. /game starts one, and /help says what I can do.
relay-solo = I cannot read that message: use the buttons. /status shows the game.
relay-late = That came too late and was not passed on: the game has moved on.
relay-aloud = Only I can see that. The talk is in the group now.
relay-silent = Only I can see that: you have nobody to talk to just now.
relay-text-only = Not passed on: I carry only text, up to { $limit } characters.
relay-alone = Not passed on: there is nobody to hear you just now.
relay-slow = Not passed on: too fast. Wait a couple of seconds.

hearing-privacy-mode = 🙉 The computer players cannot hear the talk: Telegram does not show me this group’s messages. Make me an admin and they will answer you. Until then, use the buttons or reply to a message of mine.

relay-room-aloud = This room talks aloud, so I pass on no messages.
relay-which = That could be for more than one table, so nobody has had it yet. Where shall it go?
relay-wider = The night is over, and the whole room would read that. If you mean it to, tap the button.
relay-night-over = The night is over, and that would no longer go to the den. If you mean it to go, tap the button.
relay-reply-to-room = You seem to be answering a message that not everyone saw, and the whole room would read your answer. If you mean it to, tap the button.
relay-reply-to-others = You seem to be answering a secret message, and your answer would go to people who did not see it. If you mean it to, tap the button.
edit-unread = I do not read edits or pass them on. Please send the corrected text as a new message.

## Replies to typed lines, in any game

typed-pause = /pause pauses the game, and /resume continues it.
typed-quit = /stop ends the game. To come back to it later, send /pause instead.
typed-leave = /leave takes you out of the game, and /stop ends it for everyone.
typed-again = This game is still on, so why not see it through? To start afresh anyway: /stop, then { $command }.
typed-rules = 📖 Open the rules
typed-rules-page = Rules: { $page }
typed-rules-nothing = I found no exact answer, but the rules may have one.
typed-record-lost = I cannot tell: the game’s record has been lost.
typed-uncounted = The computer players did not count that line. { $why }
typed-confirmed = Noted.
typed-answered = That question is settled already.
typed-not-yours = That question is for another player.

## Replies to a lone player after the game. The buttons under them start another.

after-game-over = The game is over, and the computer players have left. You can ask me how it ended, or play again.
after-game-watching = Your part in this game is over. You can watch the rest in the message above, skip to the result, or play again.
after-game-again = Gladly! Tap the button, and we begin.
after-game-thanks = Thank you for the game! Come back for another whenever you like.
after-game-upset = I understand. Perhaps the next game will go better?
after-game-enough = Very well. The button will be here when you want another game.
