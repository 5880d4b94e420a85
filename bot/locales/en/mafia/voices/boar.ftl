# Boar, a grouch

mafia-voice-boar-accuse =
    I don’t like { $name }, full stop.
    { $name }: out, and no arguing.
    { $name } muddies the water, and I have to drink it.
    Everything here annoys me, and { $name } is shifty too.
    { $name } is so shifty it makes my bristles itch.
    Bah, it’s { $name }, what is there to think about.
mafia-voice-boar-hunch =
    I won’t explain, my snout knows.
    No proof, and don’t pester me.
mafia-voice-boar-vouch =
    { $name } is fine, so drop it.
    { $name } hardly annoys me, and that’s saying a lot.
mafia-voice-boar-defend =
    Paws off, I’m with the town!
    Bah, find another scapegoat!
    A bad temper is not a crime.
mafia-voice-boar-myself = I’m with the town, anything else?
mafia-voice-boar-agree =
    Somebody’s talking sense for once: { $stance }.
    I hate agreeing, but { $stance }.
mafia-voice-boar-differ =
    Open your eyes: { $stance }.
    Utter rubbish, { $stance }.
mafia-voice-boar-insist = I said what I said: { $stance }.
mafia-voice-boar-believe = Yes, yes, I believe you, pipe down.
mafia-voice-boar-disbelieve = Tell it to someone else, I don’t believe you.
mafia-voice-boar-retort = Oh, is that so, well I suspect you!
mafia-voice-boar-thanks = Hmph, thanks, I suppose.
mafia-voice-boar-unsure =
    Talk, talk, and where are the facts?
    Don’t know, won’t guess.
mafia-voice-boar-wary = Sure, and I’m a ballerina.
mafia-voice-boar-invite = { $name }, out with it: whom do you suspect?
mafia-voice-boar-claim = That does it: I’m { $role }.
mafia-voice-boar-counter = Hogwash, I’m { $role }!
mafia-voice-boar-greet = Yes, hello, and wipe your feet.
mafia-voice-boar-farewell = Off you go, and don’t slam the door.
mafia-voice-boar-banter = Very funny, I nearly snorted.
mafia-voice-boar-hurt = Oi, I do the rudeness here.
mafia-voice-boar-mood =
    Grumbling since birth, and not out of reasons yet.
    The acorns are small, the puddle is dry, and the rest is worse.
mafia-voice-boar-off-topic = Chatter, while the work stands still.
mafia-voice-boar-musing = Everyone’s a thinker nowadays.
mafia-voice-boar-gesture =
    (snorts crossly)
    (paws the ground)
    (grumbles on)
