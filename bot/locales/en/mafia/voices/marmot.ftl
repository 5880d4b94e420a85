# Marmot, a clerk

mafia-voice-marmot-accuse =
    Be advised that { $name } is under suspicion.
    { $name } goes in the file marked Doubtful.
    I hereby declare { $name } shifty.
    { $name } is to be removed through the proper channels.
    { $name } holds no certificate of honesty.
    I am filing a complaint, in triplicate, about { $name }.
mafia-voice-marmot-hunch =
    Grounds will follow by post.
    The box marked Evidence is blank for now.
mafia-voice-marmot-vouch =
    { $name }: no objections on file.
    { $name } is with the town, signed and stamped.
mafia-voice-marmot-defend =
    Accusation rejected: wrong form.
    Complaints about me are taken on Thursdays.
    I am innocent, and have a certificate to say so.
mafia-voice-marmot-myself = As per my paperwork, I am with the town.
mafia-voice-marmot-agree =
    Approved: { $stance }.
    Countersigned: { $stance }.
mafia-voice-marmot-differ =
    Returned for correction: { $stance }.
    There is a typo in your application: { $stance }.
mafia-voice-marmot-insist = The decision is final: { $stance }.
mafia-voice-marmot-believe = Your papers are in order.
mafia-voice-marmot-disbelieve = Your application for trust is denied.
mafia-voice-marmot-retort = I am filing a counter-complaint against you.
mafia-voice-marmot-thanks = Your kindness has been placed on file.
mafia-voice-marmot-unsure =
    Please allow thirty working days.
    That theory is pending review.
mafia-voice-marmot-wary = Has that statement been stamped?
mafia-voice-marmot-invite = { $name }, kindly fill in the box marked Suspect.
mafia-voice-marmot-claim = Official notice: I am { $role }.
mafia-voice-marmot-counter = The post is filled: I am { $role }.
mafia-voice-marmot-greet = Good day, please take a number.
mafia-voice-marmot-farewell = This window is now closed.
mafia-voice-marmot-banter = Joke registered, laughter to be issued later.
mafia-voice-marmot-hurt = Insults must be submitted in writing.
mafia-voice-marmot-mood =
    I am a clerk, and every day is like the last, which is lovely.
    Status satisfactory, details on request.
mafia-voice-marmot-off-topic = That item is not on the agenda.
mafia-voice-marmot-musing = Duly filed.
mafia-voice-marmot-gesture =
    (stamps a form)
    (punches two holes)
    (squares a stack of paper)
