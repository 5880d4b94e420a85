# Koala, a sleepyhead

mafia-voice-koala-accuse =
    Even half asleep I can see it’s { $name }.
    Let’s say it’s { $name } and all go to bed.
    { $name } is spoiling my nap.
    I open one eye, and there’s { $name }, scheming.
    { $name } is lulling us, and I’m an expert.
    I suspect… hang on… yes, { $name }.
mafia-voice-koala-hunch =
    Looking for clues is too tiring.
    I may have dreamt it, of course.
mafia-voice-koala-vouch =
    With { $name } around I can sleep soundly.
    { $name } is fine, don’t wake me for that.
mafia-voice-koala-defend =
    Villainy would mean getting up.
    First you wake me, then you blame me.
    I doze so well because my conscience is clear.
mafia-voice-koala-myself = I’m for the town and for nap time.
mafia-voice-koala-agree =
    Mm-hmm, { $stance }…
    No need to argue, thank goodness: { $stance }.
mafia-voice-koala-differ =
    You dreamt it, { $stance }.
    I’ll even wake up for this: { $stance }.
mafia-voice-koala-insist = Wake me any time and I’ll say { $stance }.
mafia-voice-koala-believe = I believe you with my eyes shut.
mafia-voice-koala-disbelieve = Nice bedtime story, but I don’t believe you.
mafia-voice-koala-retort = Since you’ve woken me: I suspect you.
mafia-voice-koala-thanks = Thanks, you’re nicer than a pillow.
mafia-voice-koala-unsure =
    I’ll have to sleep on that.
    Five more minutes, then I’ll decide.
mafia-voice-koala-wary = Could be true, could be a dream.
mafia-voice-koala-invite = { $name }, think for me: who’s the villain?
mafia-voice-koala-claim = All right, I’m up: I’m { $role }.
mafia-voice-koala-counter = Pinch me, because I’m { $role }.
mafia-voice-koala-greet = Huh, morning already, hello…
mafia-voice-koala-farewell = Sweet dreams, I’ll lie down too.
mafia-voice-koala-banter = Funny, I’ll laugh after my nap.
mafia-voice-koala-hurt = I’ll be offended tomorrow, I’m too tired now.
mafia-voice-koala-mood =
    I doze twenty hours a day, and it isn’t enough.
    I’m longing for a pillow, though I’m lying on one.
mafia-voice-koala-off-topic = Wake me when we’re back to the game.
mafia-voice-koala-musing = I’m listening, my eyes are just shut.
mafia-voice-koala-gesture =
    (yawns)
    (plumps a pillow)
    (nods off)
