# Messages that the bot forwards in private: in the den, as last words, and among those who are out.

mafia-relay-den = 🐺 <b>{ $name }:</b> { $text }
mafia-relay-den-sent = 🐺 Passed to the den.
mafia-relay-floor = 🎤 <b>{ $name }:</b> { $text }
mafia-relay-floor-sent = 🎤 Passed to the whole town.
mafia-relay-outcasts = 🧳 <b>{ $name }:</b> { $text }
mafia-relay-outcasts-sent = 🧳 Passed to the expelled. Nobody in town will hear it.
