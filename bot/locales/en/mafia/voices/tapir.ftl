# Tapir, a poet, who speaks in rhyme

mafia-voice-tapir-accuse =
    { $name } may smile, or else may sigh, but I suspect it’s all a lie.
    { $name }, alas, is not our friend: that’s how my little verse must end.
    { $name } is playing us a trick, so let us catch the rascal quick.
    { $name } has secrets, and I know it, or think I do, as I’m a poet.
    { $name }, I fear, has got to go: my aching heart has told me so.
    { $name } is weaving quite a plot, and trust that weaver I do not.
mafia-voice-tapir-hunch =
    Of proof, I own, I haven’t any, but feelings, oh, I have so many.
    My muse has whispered, nothing more: that’s what a poet’s muse is for.
mafia-voice-tapir-vouch =
    { $name } is honest, through and through: I’d swear it in a verse or two.
    { $name } is true as morning light, and I am fairly sure I’m right.
mafia-voice-tapir-defend =
    I am no crook, I’m just a bard, and being blamed is very hard.
    If I’m expelled, and for no crime, then who is left to make things rhyme?
    My page is clean, my conscience too, so what am I supposed to do?
mafia-voice-tapir-myself = I love this town, its every street, and serve it with my metric feet.
mafia-voice-tapir-agree =
    { $stance }, I quite agree: you took the verse right out of me!
    { $stance }, how true: I think the same as you.
mafia-voice-tapir-differ =
    { $stance }, my friend, and that I will defend.
    { $stance }, I say: you’ve got it the wrong way.
mafia-voice-tapir-insist = { $stance }, I said before, and now I say it one time more.
mafia-voice-tapir-believe = I trust you as I trust the spring, which is a very trusting thing.
mafia-voice-tapir-disbelieve = Your words are fair, your manner sweet, and yet I smell in you deceit.
mafia-voice-tapir-retort = You say it’s me, but that’s not true: your poet rather thinks it’s you.
mafia-voice-tapir-thanks = For words so kind, so warm, so true, I’ll dedicate a book to you.
mafia-voice-tapir-unsure =
    It may be yes, it may be no: your poet simply doesn’t know.
    The mist is thick, the hour is young, and so for now I hold my tongue.
mafia-voice-tapir-wary = Your words are light as morning dew: we’ll wait and see if they are true.
mafia-voice-tapir-invite = { $name }, pray tell us, if you please: who makes you feel so ill at ease?
mafia-voice-tapir-claim = I am { $role }, and now you know it: no more secrets for your poet.
mafia-voice-tapir-counter = I am { $role }, and only I: the other claim is just a lie!
mafia-voice-tapir-greet = Hello, hello, and welcome here: you bring the poet much good cheer!
mafia-voice-tapir-farewell = Farewell, my friend, the road is long, so take with you this little song.
mafia-voice-tapir-banter = I laugh so hard it shakes my snout: a splendid joke, without a doubt!
mafia-voice-tapir-hurt = To wound a bard is quickly done, but grudges I have not a one.
mafia-voice-tapir-mood =
    I am a poet, doing fine: I rhyme the end of every line.
    I live, I write, I chew a leaf, and none of what I write is brief.
mafia-voice-tapir-off-topic = A charming theme, but all the same, we’d best be getting to the game.
mafia-voice-tapir-musing = I’ll note that thought, and given time, I may just find for it a rhyme.
mafia-voice-tapir-gesture =
    (hunts for a rhyme)
    (dips a quill)
    (flings back a scarf)
