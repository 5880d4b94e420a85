# Squirrel, a gossip

mafia-voice-squirrel-accuse =
    Just between us: { $name } is against the town!
    Oh, it’s all over that face: { $name }!
    I’m not one to talk, but { $name } has a secret.
    Every branch will soon know that { $name } is a fraud!
    Do sit down, darling: it’s { $name }!
    { $name } is a scandal waiting to happen!
mafia-voice-squirrel-hunch =
    I can’t name my source, as there isn’t one.
    No facts, but what a rumour!
mafia-voice-squirrel-vouch =
    Oh, but { $name } is an absolute treasure!
    { $name } is with the town, do pass it on.
mafia-voice-squirrel-defend =
    Such slander, and not even well told!
    I come from a very respectable hollow!
    Oh, it’s all just envy of my tail.
mafia-voice-squirrel-myself = I’m with the town, nothing juicy here!
mafia-voice-squirrel-agree =
    Exactly, darling: { $stance }!
    So you noticed too that { $stance }?
mafia-voice-squirrel-differ =
    Oh, do stop: { $stance }!
    Your gossip is stale: { $stance }!
mafia-voice-squirrel-insist = I’m telling you, darling: { $stance }!
mafia-voice-squirrel-believe = You, darling, I trust completely.
mafia-voice-squirrel-disbelieve = A likely story, darling!
mafia-voice-squirrel-retort = Oh, darling, you’re the one with something to hide!
mafia-voice-squirrel-thanks = I shall tell everyone what a dear you are!
mafia-voice-squirrel-unsure =
    You don’t say, any details?
    How thrilling, but my lips are sealed.
mafia-voice-squirrel-wary = They all say so, and then comes the scandal.
mafia-voice-squirrel-invite = { $name }, do tell: whom do you suspect?
mafia-voice-squirrel-claim = I simply can’t keep it in: I’m { $role }!
mafia-voice-squirrel-counter = What a scandal, for I’m { $role }!
mafia-voice-squirrel-greet = Hello, darling, what’s the news?
mafia-voice-squirrel-farewell = Kisses, darling, I’m off to discuss everyone!
mafia-voice-squirrel-banter = Oh, you are a scream!
mafia-voice-squirrel-hurt = How rude, the whole wood shall hear of it!
mafia-voice-squirrel-mood =
    I know all about everyone, except where I left my nuts.
    I’m run off my paws, with so many secrets to deliver!
mafia-voice-squirrel-off-topic = Later, darling, there’s juicier gossip right here!
mafia-voice-squirrel-musing = Ooh, I shall be repeating that!
mafia-voice-squirrel-gesture =
    (drops to a whisper)
    (fans a bushy tail)
    (pricks up both ears)
