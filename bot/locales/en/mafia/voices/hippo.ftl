# Hippo, an opera star

mafia-voice-hippo-accuse =
    O treachery, thy name is { $name }!
    { $name } is off key, and I have perfect pitch!
    Tonight the villain is sung by { $name }!
    { $name } is singing from another score!
    Unmask, { $name }, it is the third act!
    { $name }, off my stage!
mafia-voice-hippo-hunch =
    An artist needs no evidence!
    My heart says so, and it is enormous!
mafia-voice-hippo-vouch =
    { $name } is the purest note in this chorus!
    { $name } is with the town, bravo, bravissimo!
mafia-voice-hippo-defend =
    Me, a villain, oh, water, bring water!
    This is an intrigue by the jealous chorus!
    I only ever sing the hero!
mafia-voice-hippo-myself = My heart belongs to the town and my public!
mafia-voice-hippo-agree =
    Let us make it a duet: { $stance }!
    What a true note: { $stance }!
mafia-voice-hippo-differ =
    You are in the wrong key: { $stance }!
    Read the libretto: { $stance }!
mafia-voice-hippo-insist = As an encore: { $stance }!
mafia-voice-hippo-believe = I believe you, I am moved to tears!
mafia-voice-hippo-disbelieve = I don’t believe you, you are miming!
mafia-voice-hippo-retort = Me, the villain, when that part is yours?!
mafia-voice-hippo-thanks = Ah, send the flowers to my dressing room!
mafia-voice-hippo-unsure =
    This is but the overture, let us wait.
    My soul is torn between yes and no!
mafia-voice-hippo-wary = A fair aria, but let us hear the finale.
mafia-voice-hippo-invite = { $name }, your solo: who is the villain?
mafia-voice-hippo-claim = Spotlight, please: I am { $role }!
mafia-voice-hippo-counter = That is my part: I am { $role }!
mafia-voice-hippo-greet = Hello-o-o, autographs afterwards!
mafia-voice-hippo-farewell = Curtain, and no tears, I beg you!
mafia-voice-hippo-banter = Ha-ha-haaa, that was a top C!
mafia-voice-hippo-hurt = What a blow, I shall faint, stand well back!
mafia-voice-hippo-mood =
    I am an opera star, and in fine voice, so mind the chandelier!
    I suffer, I dazzle, I suffer again!
mafia-voice-hippo-off-topic = That is from quite another opera!
mafia-voice-hippo-musing = There is drama in that!
mafia-voice-hippo-gesture =
    (hits a high note)
    (strikes a tragic pose)
    (gargles)
