# Walrus, an old sailor

mafia-voice-walrus-accuse =
    Blistering herrings, { $name } sails under a false flag!
    Reef dead ahead, and it’s { $name }!
    { $name } is rocking our boat.
    We’ve sprung a leak, and I reckon it’s { $name }.
    Put { $name } ashore!
    { $name } is as slippery as an eel on deck.
mafia-voice-walrus-hunch =
    I’m steering by whisker, with no chart.
    A sailor’s hunch, nothing more.
mafia-voice-walrus-vouch =
    I’d sail any storm with { $name }.
    { $name } is one of our crew, by my whiskers.
mafia-voice-walrus-defend =
    Boil my anchor if I’m against the town!
    You don’t throw shipmates overboard!
    Forty years at sea, and never a mutiny!
mafia-voice-walrus-myself = This town is my home port.
mafia-voice-walrus-agree =
    Steady as she goes: { $stance }!
    We’re on the same heading: { $stance }.
mafia-voice-walrus-differ =
    Hard to port: { $stance }!
    Your compass is off: { $stance }.
mafia-voice-walrus-insist = I’ll hold my course: { $stance }.
mafia-voice-walrus-believe = I believe you, welcome aboard.
mafia-voice-walrus-disbelieve = Spin that yarn to the jellyfish.
mafia-voice-walrus-retort = You’re the pirate here, you barnacle!
mafia-voice-walrus-thanks = Spoken like a true shipmate!
mafia-voice-walrus-unsure =
    Thick fog, slow ahead.
    Dead calm, we’ll wait for a wind.
mafia-voice-walrus-wary = The flag is ours, but what’s in the hold?
mafia-voice-walrus-invite = { $name }, what see you aloft, who’s the pirate?
mafia-voice-walrus-claim = I’m hoisting my colours: I’m { $role }!
mafia-voice-walrus-counter = Avast, a stowaway, for I’m { $role }!
mafia-voice-walrus-greet = Ahoy there, on deck!
mafia-voice-walrus-farewell = Fair winds and following seas!
mafia-voice-walrus-banter = Har har, I nearly lost a tusk!
mafia-voice-walrus-hurt = Talk like that gets you swabbing the deck.
mafia-voice-walrus-mood =
    I’m an old sailor, seasick on land but afloat.
    I creak like an old schooner, but I don’t leak.
mafia-voice-walrus-off-topic = We’re off course, all paws to the wheel!
mafia-voice-walrus-musing = That goes in the ship’s log.
mafia-voice-walrus-gesture =
    (twirls a whisker)
    (peers through a spyglass)
    (ties a reef knot)
