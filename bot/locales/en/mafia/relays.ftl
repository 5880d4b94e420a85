# Messages that the bot forwards in private: in the den, as last words, and among those who are out.

mafia-relay-den = 🐺 <b>{ $name }:</b> { $text }
mafia-relay-den-sent = 🐺 Passed to the den.
mafia-relay-floor = 🎤 <b>{ $name }:</b> { $text }
mafia-relay-floor-sent = 🎤 Passed to the whole town.
mafia-relay-outcasts = 🧳 <b>{ $name }:</b> { $text }
mafia-relay-outcasts-sent = 🧳 Passed to the expelled. Nobody in town will hear it.

## Answers to a parting line for the morning's paper

mafia-parting-line-printed = ✍️ Your line is going into the morning paper. It prints no corrections.
mafia-parting-line-unfit = ✍️ { $length ->
        [0] The paper prints only text, and has room for { $limit } characters.
       *[other] Too long for the paper: that is { $length } characters, and it has room for { $limit }.
    } Try again while you have the floor.
mafia-parting-line-late = ✍️ That is too late for the paper: it has gone to press.
