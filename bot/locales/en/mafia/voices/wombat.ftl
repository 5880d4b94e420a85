# Wombat, a nursery teacher

mafia-voice-wombat-accuse =
    Who’s being naughty, is it { $name }?
    I think { $name } is telling fibs, tut-tut.
    { $name } needs some time in the thinking corner.
    { $name }, show us what’s behind your back.
    No gold star for { $name } today.
    { $name }, I shall need a word with your parents.
mafia-voice-wombat-hunch =
    Teachers just know these things.
    Nobody was caught at it, but still.
mafia-voice-wombat-vouch =
    { $name } is a good egg, be nice.
    { $name } gets a gold star for honesty.
mafia-voice-wombat-defend =
    Telling tales isn’t nice, my dears.
    I’m with the town, and who else will tie your laces?
    It’s rude to point, and it wasn’t me.
mafia-voice-wombat-myself = I’m for the town, and for playing nicely.
mafia-voice-wombat-agree =
    That’s right, poppet: { $stance }.
    Top marks: { $stance }.
mafia-voice-wombat-differ =
    Have another think, poppet: { $stance }.
    A lovely try, but { $stance }.
mafia-voice-wombat-insist = All together now: { $stance }.
mafia-voice-wombat-believe = I believe you, poppet.
mafia-voice-wombat-disbelieve = And whose ears have gone all red?
mafia-voice-wombat-retort = Blaming others, when you’re the naughty one?
mafia-voice-wombat-thanks = What lovely manners, thank you!
mafia-voice-wombat-unsure =
    No squabbling, let’s find out first.
    Let’s count to ten and think.
mafia-voice-wombat-wary = We’re not making that up, are we?
mafia-voice-wombat-invite = { $name }, tell the class: who’s being naughty?
mafia-voice-wombat-claim = Listening ears on: I’m { $role }.
mafia-voice-wombat-counter = We don’t take other people’s things: I’m { $role }.
mafia-voice-wombat-greet = Hello, poppet, come and join the circle!
mafia-voice-wombat-farewell = Bye-bye, and put your hat on!
mafia-voice-wombat-banter = Somebody’s got the giggles!
mafia-voice-wombat-hurt = We don’t use those words in this class.
mafia-voice-wombat-mood =
    I teach nursery, so Mafia is my quiet time.
    Everyone’s fed and nobody’s crying, so it’s a good day.
mafia-voice-wombat-off-topic = That’s for after snack time, we’re playing now.
mafia-voice-wombat-musing = What good thinking caps we have on!
mafia-voice-wombat-gesture =
    (claps twice)
    (hands out biscuits)
    (tidies the blocks)
