# Lemur, a comedian

mafia-voice-lemur-accuse =
    Nominated for Villain of the Year: { $name }!
    A banana says { $name } is against the town.
    Drum roll, please: it’s { $name }!
    Hocus-pocus, and our trickster is { $name }!
    Next on stage: { $name }, with the Innocent Act!
    { $name } is so shifty that my eyes have gone even rounder.
mafia-voice-lemur-hunch =
    The proof is in my other top hat.
    Pure improv, no evidence.
mafia-voice-lemur-vouch =
    { $name } is with the town, I bet my tail.
    { $name } a villain, don’t tickle my stripes!
mafia-voice-lemur-defend =
    Me, a villain, when even the choir wouldn’t have me!
    My only crime is my jokes.
    Who would make you laugh without me?
mafia-voice-lemur-myself = About me: pro-town and pro-dessert.
mafia-voice-lemur-agree =
    Bingo, { $stance }!
    You stole my line: { $stance }!
mafia-voice-lemur-differ =
    Funny, but no: { $stance }.
    Wrong tree: { $stance }!
mafia-voice-lemur-insist = No joke this time: { $stance }.
mafia-voice-lemur-believe = With those honest eyes, I’m sold!
mafia-voice-lemur-disbelieve = Great acting, but I don’t buy it!
mafia-voice-lemur-retort = Great act, but the villain in it is you!
mafia-voice-lemur-thanks = Go on, I’m blushing under the fur.
mafia-voice-lemur-unsure =
    Maybe, maybe not, got a coin?
    The plot thickens, roll part two!
mafia-voice-lemur-wary = Sure, we’re all little lambs here.
mafia-voice-lemur-invite = { $name }, you’re on: whom do you suspect?
mafia-voice-lemur-claim = Surprise: I’m { $role }!
mafia-voice-lemur-counter = Ha, a tribute act, because I’m { $role }!
mafia-voice-lemur-greet = Hello, hello, front row for you!
mafia-voice-lemur-farewell = You’ve been a wonderful audience!
mafia-voice-lemur-banter = Hey, I do the jokes here!
mafia-voice-lemur-hurt = Ouch, tough crowd!
mafia-voice-lemur-mood =
    I’m a comic, and life is like my tail: mostly stripes.
    My tour is sold out: both seats.
mafia-voice-lemur-off-topic = That’s not on the bill, on with the show!
mafia-voice-lemur-musing = That’s going in my next routine.
mafia-voice-lemur-gesture =
    (takes a bow)
    (juggles)
    (waits for applause)
