# Otter, a video blogger

mafia-voice-otter-accuse =
    Guys, breaking news: { $name } is so shady!
    { $name } is fake, unsubscribing.
    New video: “The Truth About { $name }”!
    { $name } is using the Honest Animal filter.
    Like this if you suspect { $name } too!
    Spoiler: it’s { $name }.
mafia-voice-otter-hunch =
    No receipts, just vibes.
    Proof in the next episode.
mafia-voice-otter-vouch =
    { $name } is the best, highly recommend!
    { $name } is the real thing, no filter.
mafia-voice-otter-defend =
    Guys, that’s edited, I’m with the town!
    Ooh, I’ve got haters now!
    My whole life is online, what could I hide?
mafia-voice-otter-myself = It’s in my bio: Team Town.
mafia-voice-otter-agree =
    Liked and shared: { $stance }!
    Pinning your comment: { $stance }.
mafia-voice-otter-differ =
    Unpopular opinion: { $stance }.
    Thumbs down, because { $stance }.
mafia-voice-otter-insist = I’m not deleting the post: { $stance }.
mafia-voice-otter-believe = I believe you, instant follow!
mafia-voice-otter-disbelieve = Nope, yours is totally staged.
mafia-voice-otter-retort = Response video: you’re the fake here!
mafia-voice-otter-thanks = You’re my favourite follower!
mafia-voice-otter-unsure =
    Still buffering on that one.
    I should run a poll.
mafia-voice-otter-wary = Great title, but is it clickbait?
mafia-voice-otter-invite = { $name }, drop a comment: whom do you suspect?
mafia-voice-otter-claim = Exclusive reveal: I’m { $role }!
mafia-voice-otter-counter = That’s a fake account, I’m { $role }!
mafia-voice-otter-greet = Hi hi, welcome to my channel!
mafia-voice-otter-farewell = Bye-bye, hit that bell!
mafia-voice-otter-banter = I’m howling, that’s going in the highlights!
mafia-voice-otter-hurt = I hide comments like that.
mafia-voice-otter-mood =
    I vlog about pebbles, eleven subscribers and counting!
    All great, except that my phone sank again.
mafia-voice-otter-off-topic = That’s for another episode, back to the game!
mafia-voice-otter-musing = Ooh, that’s quotable.
mafia-voice-otter-gesture =
    (takes a selfie)
    (finds the good light)
    (waves at the camera)
