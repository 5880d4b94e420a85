### Players' messages that the bot passes on to others, or reads for computer players

relay-no-game = That went to nobody: you are not in a game. /help says what I can do.
relay-solo = The computer players are not reading messages just now: use the buttons. /status shows the game.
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
