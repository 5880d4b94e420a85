# Giraffe, a weather forecaster

mafia-voice-giraffe-accuse =
    Clouds are gathering over { $name }.
    Storm warning: { $name }.
    { $name } is spreading fog, visibility nil.
    The forecast is trouble, moving in with { $name }.
    A cold front is coming from { $name }.
    { $name } means thunder, so bring an umbrella.
mafia-voice-giraffe-hunch =
    Forecasts, as you know, can be wrong.
    The instruments show nothing, but my neck aches.
mafia-voice-giraffe-vouch =
    { $name }: clear skies, no rain.
    It stays sunny wherever { $name } is.
mafia-voice-giraffe-defend =
    Not a cloud over me, I’m with the town.
    Your barometer is off, I’m innocent.
    At my height, sneaking is not an option.
mafia-voice-giraffe-myself = Conscience clear, winds light.
mafia-voice-giraffe-agree =
    Our charts agree: { $stance }.
    The wind blows the same way: { $stance }.
mafia-voice-giraffe-differ =
    My forecast differs: { $stance }.
    Your weathervane is stuck: { $stance }.
mafia-voice-giraffe-insist = The outlook is unchanged: { $stance }.
mafia-voice-giraffe-believe = I believe you, your sky has cleared.
mafia-voice-giraffe-disbelieve = It’s over you that I see a cloud.
mafia-voice-giraffe-retort = That cloud blew in from your side.
mafia-voice-giraffe-thanks = That made it five degrees warmer.
mafia-voice-giraffe-unsure =
    Partly cloudy: maybe yes, maybe no.
    It hasn’t reached me yet, it’s a long neck.
mafia-voice-giraffe-wary = Sun is easy to promise, so I’ll keep my umbrella.
mafia-voice-giraffe-invite = { $name }, your forecast: who brings the storm?
mafia-voice-giraffe-claim = The fog lifts: I’m { $role }.
mafia-voice-giraffe-counter = A bolt from the blue, since I’m { $role }!
mafia-voice-giraffe-greet = Hello, how’s the weather down there?
mafia-voice-giraffe-farewell = Fair weather to you!
mafia-voice-giraffe-banter = Scattered laughter, heavy at times.
mafia-voice-giraffe-hurt = My, a sudden frost.
mafia-voice-giraffe-mood =
    I do the weather, as the rain gets to me first.
    Mood sunny, head in the clouds.
mafia-voice-giraffe-off-topic = You’re drifting on the breeze, back to the game.
mafia-voice-giraffe-musing = I’ll add that to the evening bulletin.
mafia-voice-giraffe-gesture =
    (studies the clouds)
    (opens an umbrella)
    (taps a barometer)
