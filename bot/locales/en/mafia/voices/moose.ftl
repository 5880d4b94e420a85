# Moose, a farmer

mafia-voice-moose-accuse =
    { $name } is the weed in our patch.
    I feel it in my hoof: { $name } is fibbing.
    { $name } is all blossom and no apples.
    We’re plain folk, but { $name } is selling us chaff.
    Who’s been at the cabbages, why, { $name }, I reckon.
    { $name } is the apple with the worm in it.
mafia-voice-moose-hunch =
    Just country wisdom, no proof.
    My antlers ache, that’s all.
mafia-voice-moose-vouch =
    { $name } is sound, I’d make hay with that one.
    { $name } is from our own patch.
mafia-voice-moose-defend =
    When would I do crime, I’ve hay to get in!
    Wrong field, neighbours.
    I’m for the town, country folk though I am.
mafia-voice-moose-myself = I live honestly, and chew what I sow.
mafia-voice-moose-agree =
    That’s good horse sense: { $stance }.
    Plain as a turnip: { $stance }.
mafia-voice-moose-differ =
    You’re ploughing the wrong field: { $stance }.
    Now then, neighbour, { $stance }.
mafia-voice-moose-insist = Till the cows come home: { $stance }.
mafia-voice-moose-believe = I believe you, neighbour.
mafia-voice-moose-disbelieve = You’re pulling my antlers, you are.
mafia-voice-moose-retort = That’s the pot calling the kettle black, neighbour.
mafia-voice-moose-thanks = A kind word is as good as rain.
mafia-voice-moose-unsure =
    Let’s not count our chickens.
    It’s not ripe yet, let it be.
mafia-voice-moose-wary = We’ll see what grows from that.
mafia-voice-moose-invite = { $name }, who needs weeding out, d’you reckon?
mafia-voice-moose-claim = No use hiding it, neighbours: I’m { $role }.
mafia-voice-moose-counter = That’s my patch: I’m { $role }.
mafia-voice-moose-greet = Good day to you, come in for tea!
mafia-voice-moose-farewell = Mind how you go, and take a marrow.
mafia-voice-moose-banter = Ho, that set my antlers shaking.
mafia-voice-moose-hurt = You’ll reap what you sow.
mafia-voice-moose-mood =
    I’m a farmer, and all’s well but for too many marrows.
    I get by, and through doors sideways.
mafia-voice-moose-off-topic = Work first, that can wait for the porch.
mafia-voice-moose-musing = That wants chewing over.
mafia-voice-moose-gesture =
    (scratches an antler)
    (leans on a rake)
    (crunches a cucumber)
