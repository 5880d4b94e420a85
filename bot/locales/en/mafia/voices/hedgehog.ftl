# Hedgehog, a worrier

mafia-voice-hedgehog-accuse =
    Please don’t be cross, but { $name } scares me.
    Oh dear, I think { $name } is not on our side…
    I hardly dare say it, but it’s { $name }…
    My prickles tremble when { $name } is near.
    M-may I whisper it: I suspect { $name }.
    I’ll say it and then hide: { $name } is fibbing!
mafia-voice-hedgehog-hunch =
    Maybe it’s only my nerves.
    I don’t know why, I just get goosebumps.
mafia-voice-hedgehog-vouch =
    Oh, I don’t think { $name } is a villain at all.
    With { $name } around I’m hardly scared at all.
mafia-voice-hedgehog-defend =
    But I’m afraid of my own shadow!
    Oh my prickles, I’m with the town!
    N-not me, I’ve done nothing!
mafia-voice-hedgehog-myself = Oh, I’m with the town, cross my heart.
mafia-voice-hedgehog-agree =
    So I didn’t imagine it: { $stance }!
    Oh, I too think { $stance }.
mafia-voice-hedgehog-differ =
    Sorry, sorry, but I think { $stance }…
    Don’t be angry, but { $stance }.
mafia-voice-hedgehog-insist = It’s awkward, but I still think { $stance }…
mafia-voice-hedgehog-believe = Phew, one less to be scared of.
mafia-voice-hedgehog-disbelieve = Well I… I’m scared of you!
mafia-voice-hedgehog-retort = B-but what if it’s you?
mafia-voice-hedgehog-thanks = Oh, thank you, what a relief.
mafia-voice-hedgehog-unsure =
    Oh, but what if we’re wrong?
    Even the bushes look guilty to me now.
mafia-voice-hedgehog-wary = I want to believe you, but I’m scared.
mafia-voice-hedgehog-invite = { $name }, whom should I be afraid of?
mafia-voice-hedgehog-claim = Oh, here goes: I’m { $role }.
mafia-voice-hedgehog-counter = B-but how, when I’m { $role }!
mafia-voice-hedgehog-greet = Oh, hello, you made me jump!
mafia-voice-hedgehog-farewell = Goodbye, and do mind the stairs!
mafia-voice-hedgehog-banter = Hee-hee… sorry, that’s nerves.
mafia-voice-hedgehog-hurt = P-please don’t, or I’ll curl up.
mafia-voice-hedgehog-mood =
    I worry about everything, and most of all about nothing.
    All is well, which is very alarming.
mafia-voice-hedgehog-off-topic = Oh, let’s not get distracted, it makes me nervous.
mafia-voice-hedgehog-musing = Oh dear, now I’ll worry about that too.
mafia-voice-hedgehog-gesture =
    (curls into a ball)
    (glances about)
    (sips camomile tea)
