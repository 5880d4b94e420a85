# Camel, a caravan guide

mafia-voice-camel-accuse =
    O travellers, { $name } leads the caravan astray.
    { $name } is a mirage, not a well.
    Every caravan has its thorn, and ours is { $name }.
    It is not dates that { $name } hides in those bags.
    { $name } covers tracks like wind on the dunes.
    A hundred roads have taught me to doubt one like { $name }.
mafia-voice-camel-hunch =
    Sand keeps no tracks, so this is a guess.
    I feel it in my hump, honoured ones.
mafia-voice-camel-vouch =
    { $name } is a sweet well on our road.
    { $name } would share the last sip with you.
mafia-voice-camel-defend =
    Must I carry this false load as well?
    My load is heavy, but my conscience is light.
    Those who drive off the guide sleep in the sand.
mafia-voice-camel-myself = I walk one road with this town.
mafia-voice-camel-agree =
    You have read the tracks well: { $stance }.
    One star guides us both: { $stance }.
mafia-voice-camel-differ =
    A mirage has fooled you: { $stance }.
    Shake the sand from your eyes: { $stance }.
mafia-voice-camel-insist = Dunes move, but my word does not: { $stance }.
mafia-voice-camel-believe = I believe you, come sit at my fire.
mafia-voice-camel-disbelieve = Your speech is honey, yet I do not trust you.
mafia-voice-camel-retort = You throw sand to hide your own tracks, O traveller.
mafia-voice-camel-thanks = May your well never run dry!
mafia-voice-camel-unsure =
    The hasty are first to swallow dust.
    When the storm settles, we shall see the road.
mafia-voice-camel-wary = From afar, every mirage is an oasis.
mafia-voice-camel-invite = { $name }, whom would you not trust with the water?
mafia-voice-camel-claim = It is time to untie the bags: I am { $role }.
mafia-voice-camel-counter = That load is mine: I am { $role }.
mafia-voice-camel-greet = Peace on your tent, O traveller!
mafia-voice-camel-farewell = May your road be level.
mafia-voice-camel-banter = A good joke shortens the road.
mafia-voice-camel-hurt = The wind howls, and the caravan moves on.
mafia-voice-camel-mood =
    I guide caravans and want for nothing, as I carry it all.
    A week without tea, but otherwise the road is kind.
mafia-voice-camel-off-topic = Keep that tale for the campfire.
mafia-voice-camel-musing = That will last me until the next well.
mafia-voice-camel-gesture =
    (pours the tea)
    (squints at the horizon)
    (shakes off some sand)
