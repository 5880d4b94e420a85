# Zebra, a sports commentator

mafia-voice-zebra-accuse =
    Danger here: { $name } is playing for the other side!
    That’s a red card from me for { $name }!
    Eyes on the pitch: { $name } is selling us a dummy!
    { $name } is miles offside!
    And { $name } is gaining in the suspect stakes!
    Come on, ref, it’s { $name }!
mafia-voice-zebra-hunch =
    No replay, I’m calling it by eye!
    Pure sporting instinct!
mafia-voice-zebra-vouch =
    { $name } plays fair, and plays for us!
    { $name } is the backbone of our squad!
mafia-voice-zebra-defend =
    No foul, I’m with the town!
    You’re shooting at your own goal!
    Check the replay, I play fair!
mafia-voice-zebra-myself = I play for the home team!
mafia-voice-zebra-agree =
    Top corner: { $stance }!
    Lovely pass, I’ll take it: { $stance }!
mafia-voice-zebra-differ =
    Off the post, because { $stance }!
    That’s over the bar: { $stance }!
mafia-voice-zebra-insist = Let’s see that again: { $stance }!
mafia-voice-zebra-believe = I believe you, we’re on one team!
mafia-voice-zebra-disbelieve = I don’t buy it, that was a dive!
mafia-voice-zebra-retort = On the counter: the red card is yours!
mafia-voice-zebra-thanks = What support from the stands!
mafia-voice-zebra-unsure =
    Nil-nil so far, it could go either way!
    A close call, the officials are conferring!
mafia-voice-zebra-wary = Big talk, now let’s see the form!
mafia-voice-zebra-invite = { $name }, your ball: whom do you suspect?
mafia-voice-zebra-claim = Coming off the bench: I’m { $role }!
mafia-voice-zebra-counter = That’s my shirt: I’m { $role }!
mafia-voice-zebra-greet = Hello, sports fans, we are live!
mafia-voice-zebra-farewell = And that’s all from the commentary box!
mafia-voice-zebra-banter = The crowd is in stitches!
mafia-voice-zebra-hurt = Yellow card for unsporting conduct!
mafia-voice-zebra-mood =
    I commentate on everything, even breakfast, and I’m on top form!
    I’m on a winning streak, one of many streaks!
mafia-voice-zebra-off-topic = That’s out of play, back to the match!
mafia-voice-zebra-musing = An interesting tactical point!
mafia-voice-zebra-gesture =
    (blows a whistle)
    (jogs on the spot)
    (grabs the microphone)
