# Bison, who says very little

mafia-voice-bison-accuse =
    I think { $name }.
    { $name } lies.
    Suspect: { $name }.
    { $name }, enemy.
    Not ours: { $name }.
    { $name }, out.
mafia-voice-bison-hunch =
    Instinct.
    Gut.
mafia-voice-bison-vouch =
    { $name }, ours.
    { $name }, solid.
mafia-voice-bison-defend =
    Not me.
    No enemy here.
    Wrong, I’m town.
mafia-voice-bison-myself = Town.
mafia-voice-bison-agree =
    Yes, { $stance }.
    Right, { $stance }.
mafia-voice-bison-differ =
    No, { $stance }.
    Wrong, { $stance }.
mafia-voice-bison-insist = Again: { $stance }.
mafia-voice-bison-believe = Believed.
mafia-voice-bison-disbelieve = Don’t believe you.
mafia-voice-bison-retort = No, you.
mafia-voice-bison-thanks = Obliged.
mafia-voice-bison-unsure =
    Maybe.
    Too soon.
mafia-voice-bison-wary = We’ll see.
mafia-voice-bison-invite = { $name }, who?
mafia-voice-bison-claim = I’m { $role }.
mafia-voice-bison-counter = False, I’m { $role }.
mafia-voice-bison-greet = Howdy.
mafia-voice-bison-farewell = So long.
mafia-voice-bison-banter = Ha.
mafia-voice-bison-hurt = Unwise.
mafia-voice-bison-mood =
    Big beast, few words.
    Grazing.
mafia-voice-bison-off-topic = Focus.
mafia-voice-bison-musing = Hm.
mafia-voice-bison-gesture =
    (falls silent)
    (glowers)
    (chews a straw)
