# Messages that the bot forwards in private: in the den, as last words, and among those who are out.

mafia-relay-den = 🐺 <b>{ $name }:</b> { $text }
mafia-relay-den-sent = 🐺 Передано в логово.
mafia-relay-floor = 🎤 <b>{ $name }:</b> { $text }
mafia-relay-floor-sent = 🎤 Передано всему городу.
mafia-relay-outcasts = 🧳 <b>{ $name }:</b> { $text }
mafia-relay-outcasts-sent = 🧳 Передано изгнанным. В городе этого не услышат.
