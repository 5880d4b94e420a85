### Rooms: games with friends and no group

room-which =
    🚪 A <b>room</b> is a game with friends and no group: everyone plays in their own chat with me.
    What shall we play?
room-which-slow =
    🐢 In a <b>slow game</b> a move may take hours, and I write when it is yours. You invite friends by a link; in a group, send /pirats slow.
    What shall we play?
room-usage = I cannot tell which room to open. Tap a game, or write it like this: /room mafia, /room pirats slow.
room-code = Show this code to those who are with you, or send your friends the link: { $link }
room-invite = Invite friends: { $link }
room-starts = { $name } starts the game when all are here. The room closes { $due }.
room-short =
    { $missing ->
        [one] We need { $missing } more player.
       *[other] We need { $missing } more players.
    }
room-typed = 💬 The whole room reads what you write to me.
room-aloud = 🗣 <b>We are talking aloud.</b> I pass on no messages, and the talk has no clock.
room-share-text = Shall we play { $game }?
button-share = 📨 Send an invitation
button-aloud = 🗣 We talk aloud
button-typed = 💬 We talk here
button-rules-of-room = ⚙️ Settings
button-remove = 🚫 Remove
button-room = 🚪 With friends
toast-aloud = We are talking aloud.
toast-typed = We talk in this chat.

room-dead = That link no longer works: the game has begun, or the room is closed. Ask for a new one.
room-opener-only = Only the person who opened the room can do that.
room-stop-lobby = Only the person who opened the room can close it. /leave takes you out of it.
room-stop-players = It takes the room's opener, or most of those still playing, to stop the game.
room-pause-players = A game is paused by the room's opener, or by most of those still in it.
room-resume-players = A pause is ended by the room's opener, or by most of those still in the game.
room-extend-players = Only the room's opener, and those who are in the game, can extend it.
room-again-invite = 🔁 { $name } is gathering the table again for <b>{ $game }</b>. Will you play?
room-again-done = The new room is open already.
room-talk-on = 💬 You can talk the game over here, and I will pass it on.
room-left = You have left the room.
room-left-for-now = You have left the room, and the computer plays for you. /join takes your seat back.
room-left-last = You have left the room. No person is left in it, so the game is paused. I will wait for a week. /join takes your seat back.
room-removed = You have been removed from the room.
room-kicked = { $name } leaves the room, as its opener has decided.
room-nobody-to-remove = Nobody else is in the room.
room-closed = <b>{ $game }</b>: the room is closed.
room-said = 💬 <b>{ $name }:</b> { $text }
