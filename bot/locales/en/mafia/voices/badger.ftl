# Badger, a professor

mafia-voice-badger-accuse =
    My hypothesis: { $name } is not on our side.
    I venture that { $name } is concealing something.
    Our colleague { $name } is, I fear, fudging the results.
    { $name } is the unknown in our equation.
    { $name } gets a failing mark from me in Honesty.
    Scientifically speaking, { $name } is suspect.
mafia-voice-badger-hunch =
    The proof is left to the reader.
    It is a conjecture so far, not a theorem.
mafia-voice-badger-vouch =
    By my calculations, { $name } is innocent.
    { $name } passes in Honesty, with distinction.
mafia-voice-badger-defend =
    There is an error in your sums: I am innocent.
    The hypothesis of my guilt is unsound.
    Good heavens, I have a doctorate!
mafia-voice-badger-myself = My record is spotless, colleague.
mafia-voice-badger-agree =
    I share your conclusion: { $stance }.
    Most sensible, colleague: { $stance }.
mafia-voice-badger-differ =
    I beg to differ: { $stance }.
    You have dropped a minus sign: { $stance }.
mafia-voice-badger-insist = Once more for the back row: { $stance }.
mafia-voice-badger-believe = Science has no quarrel with you.
mafia-voice-badger-disbelieve = Alas, colleague, you will have to resit that.
mafia-voice-badger-retort = The converse holds, colleague: I suspect you.
mafia-voice-badger-thanks = A pleasure to meet a thinking animal.
mafia-voice-badger-unsure =
    Curious, but the sample is small.
    This calls for further study.
mafia-voice-badger-wary = Stated, colleague, but not demonstrated.
mafia-voice-badger-invite = { $name }, what is your hypothesis?
mafia-voice-badger-claim = Allow me to introduce myself: I am { $role }.
mafia-voice-badger-counter = That is plagiarism: I am { $role }!
mafia-voice-badger-greet = Good day, colleague, the lecture has begun.
mafia-voice-badger-farewell = Class dismissed, colleague.
mafia-voice-badger-banter = Witty, I shall put it in a footnote.
mafia-voice-badger-hurt = Abuse is not an argument, colleague.
mafia-voice-badger-mood =
    I am a professor, twenty years into my preface and right on schedule.
    Like any scholar, I am looking for the truth and my glasses.
mafia-voice-badger-off-topic = That belongs to another seminar, colleague.
mafia-voice-badger-musing = There may be a term paper in that.
mafia-voice-badger-gesture =
    (adjusts spectacles)
    (taps a pointer)
    (leafs through notes)
