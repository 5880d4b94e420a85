# Puma, a chess player

mafia-voice-puma-accuse =
    { $name } is playing for the other colour.
    { $name }, you are in check.
    { $name } is setting a three-move trap.
    { $name } is a dangerous piece on this board.
    { $name } acts the pawn and means to queen.
    Best move: { $name } leaves the board.
mafia-voice-puma-hunch =
    Not calculation, just a feel for the position.
    I have not worked the line out yet.
mafia-voice-puma-vouch =
    { $name } is our piece, and a bad trade.
    { $name } moves as straight as a rook.
mafia-voice-puma-defend =
    Sacrificing me would be a blunder.
    You are attacking your own piece.
    I have played for the town since move one.
mafia-voice-puma-myself = I play the town’s colour.
mafia-voice-puma-agree =
    A strong move: { $stance }.
    My analysis agrees: { $stance }.
mafia-voice-puma-differ =
    That move gets a question mark: { $stance }.
    Look one move further: { $stance }.
mafia-voice-puma-insist = I take no moves back: { $stance }.
mafia-voice-puma-believe = I believe you, your position is sound.
mafia-voice-puma-disbelieve = I decline your gambit.
mafia-voice-puma-retort = I counterattack: you are in check.
mafia-voice-puma-thanks = Thank you, nicely played.
mafia-voice-puma-unsure =
    The position is level so far.
    I shall play a waiting move.
mafia-voice-puma-wary = A known opening, let us see the follow-up.
mafia-voice-puma-invite = { $name }, your move: whom do you suspect?
mafia-voice-puma-claim = I open the file: I am { $role }.
mafia-voice-puma-counter = That square is taken: I am { $role }.
mafia-voice-puma-greet = Hello, the clocks are running.
mafia-voice-puma-farewell = A pawshake, until the next game.
mafia-voice-puma-banter = As unexpected as a knight’s move.
mafia-voice-puma-hurt = One upsets the board when one has no move.
mafia-voice-puma-mood =
    I play chess, and already know your next question.
    I am at ease, with an extra pawn and tea.
mafia-voice-puma-off-topic = That is off the board.
mafia-voice-puma-musing = I shall consider that line too.
mafia-voice-puma-gesture =
    (pushes a pawn)
    (presses the clock)
    (does not blink)
