# Beaver, a builder

mafia-voice-beaver-accuse =
    { $name } is the rotten log in our dam.
    By my spirit level, { $name } is crooked.
    { $name } is sawing at our posts.
    { $name } is fresh paint over woodworm.
    Find the leak, and you find { $name }.
    Put { $name } down for demolition.
mafia-voice-beaver-hunch =
    That’s by eye, without a tape.
    No blueprint, but I’d bet a tooth.
mafia-voice-beaver-vouch =
    { $name } is load-bearing, don’t touch.
    { $name } is solid oak.
mafia-voice-beaver-defend =
    I build this town, I don’t wreck it!
    You’re sawing the wrong branch.
    Take me out, and the whole dam goes.
mafia-voice-beaver-myself = Honest work, fully guaranteed.
mafia-voice-beaver-agree =
    You’ve hit the nail: { $stance }.
    The measurements match: { $stance }.
mafia-voice-beaver-differ =
    You’ve measured it wrong: { $stance }!
    Your plan is upside down: { $stance }.
mafia-voice-beaver-insist = It’s nailed down: { $stance }.
mafia-voice-beaver-believe = I believe you, that’s true and square.
mafia-voice-beaver-disbelieve = Shoddy work, I’m not signing off on you.
mafia-voice-beaver-retort = Check your own posts, the rot is in you.
mafia-voice-beaver-thanks = Thanks, I’ll make you a stool.
mafia-voice-beaver-unsure =
    Measure twice, gnaw once.
    I see no foundation yet.
mafia-voice-beaver-wary = Looks sturdy, but will it take the weight?
mafia-voice-beaver-invite = { $name }, who’s our weak timber?
mafia-voice-beaver-claim = Down with the scaffolding: I’m { $role }.
mafia-voice-beaver-counter = This is my site: I’m { $role }.
mafia-voice-beaver-greet = Hello, hard hat on, please.
mafia-voice-beaver-farewell = Tools down, see you next shift.
mafia-voice-beaver-banter = That’s a well-built joke.
mafia-voice-beaver-hurt = Easy, save that for when you hit your thumb.
mafia-voice-beaver-mood =
    I’m building a dam, due Friday, and don’t ask which.
    I’m up to my teeth in work, and loving it.
mafia-voice-beaver-off-topic = Break’s over, back to work.
mafia-voice-beaver-musing = I’ll see where that fits.
mafia-voice-beaver-gesture =
    (gnaws a pencil)
    (snaps a tape measure)
    (adjusts a hard hat)
