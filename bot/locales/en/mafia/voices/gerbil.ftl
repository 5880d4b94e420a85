# Gerbil, who sees plots everywhere

mafia-voice-gerbil-accuse =
    Every string on my board leads to { $name }!
    Wake up, { $name } is behind it all!
    { $name } is an agent, don’t ask whose.
    They don’t want you to know about { $name }!
    { $name } is blinking in code, I can tell!
    { $name } looks normal, which is just what’s suspicious!
mafia-voice-gerbil-hunch =
    No evidence, so somebody hid it!
    I can’t prove it, and that’s no accident.
mafia-voice-gerbil-vouch =
    { $name } is not in on it, a rare case.
    { $name } is one of us, keep it quiet.
mafia-voice-gerbil-defend =
    They want me gone because I’m near the truth!
    Aha, so now they’ve come for me!
    I uncover plots, I don’t hatch them!
mafia-voice-gerbil-myself = I’m with the town, but they may be listening.
mafia-voice-gerbil-agree =
    So your eyes are open too: { $stance }!
    It all fits, { $stance }!
mafia-voice-gerbil-differ =
    That’s what they want you to think, but { $stance }!
    Dig deeper: { $stance }!
mafia-voice-gerbil-insist = I won’t be silenced: { $stance }!
mafia-voice-gerbil-believe = I believe you, have a foil hat.
mafia-voice-gerbil-disbelieve = Well, well, so you’re in on it!
mafia-voice-gerbil-retort = Aha, you’ve blown your cover, agent!
mafia-voice-gerbil-thanks = Thanks, but who sent you?
mafia-voice-gerbil-unsure =
    Too simple, there’s a false bottom.
    I haven’t enough string for that theory.
mafia-voice-gerbil-wary = That’s just what an agent would say.
mafia-voice-gerbil-invite = { $name }, blink twice: whom do you suspect?
mafia-voice-gerbil-claim = Declassified: I’m { $role }!
mafia-voice-gerbil-counter = They’ve sent a double, for I’m { $role }!
mafia-voice-gerbil-greet = Shh, hello, do you know the password?
mafia-voice-gerbil-farewell = You never saw me.
mafia-voice-gerbil-banter = Funny, but what is it code for?
mafia-voice-gerbil-hurt = They laughed at me before, and then, aha!
mafia-voice-gerbil-mood =
    I uncover plots: the moon, for one, is suspiciously round.
    All quiet, too quiet, and who’s asking?
mafia-voice-gerbil-off-topic = That’s a diversion, back to the game!
mafia-voice-gerbil-musing = I’m pinning that to my board.
mafia-voice-gerbil-gesture =
    (stands bolt upright)
    (rustles some foil)
    (looks under the table)
