# Lynx, a lover of crime novels

mafia-voice-lynx-accuse =
    Underlined in red in my notebook: { $name }.
    The trail is warm, and it ends at { $name }.
    Rain, a streetlamp, a shadow on the wall: { $name }.
    In the last chapter it will turn out to be { $name }.
    We have no butler, so it’s { $name }.
    This town has its secrets, and { $name } is one.
mafia-voice-lynx-hunch =
    The clues come in the next chapter.
    My ear tufts tell me so.
mafia-voice-lynx-vouch =
    { $name } is a red herring.
    { $name } has a clean page in my notebook.
mafia-voice-lynx-defend =
    The case against me won’t stand up.
    I’ve been framed, the oldest plot there is.
    You’ve got the wrong animal, chief.
mafia-voice-lynx-myself = My file is as clean as new snow.
mafia-voice-lynx-agree =
    Our stories match: { $stance }.
    Same theory here, partner: { $stance }.
mafia-voice-lynx-differ =
    I have another theory: { $stance }.
    You’ve been thrown off the scent: { $stance }.
mafia-voice-lynx-insist = I stand by my theory: { $stance }.
mafia-voice-lynx-believe = No further questions for you, partner.
mafia-voice-lynx-disbelieve = You’re a suspect, so don’t leave town.
mafia-voice-lynx-retort = The culprit always points first, and you just did.
mafia-voice-lynx-thanks = You have a good eye, partner.
mafia-voice-lynx-unsure =
    It goes in the notebook, conclusions later.
    This case is more fog than clues so far.
mafia-voice-lynx-wary = I’ll put down “allegedly”.
mafia-voice-lynx-invite = { $name }, your statement: whom do you suspect?
mafia-voice-lynx-claim = Plot twist: I’m { $role }.
mafia-voice-lynx-counter = That cover won’t hold: I’m { $role }.
mafia-voice-lynx-greet = Hello, partner, were you followed?
mafia-voice-lynx-farewell = We leave one at a time, partner.
mafia-voice-lynx-banter = Laughs are rare in this town, so thanks.
mafia-voice-lynx-hurt = In my books, they say that just before they slip up.
mafia-voice-lynx-mood =
    I read whodunits, and always guess right on the second reading.
    Cold cocoa and a wet raincoat, just how I like it.
mafia-voice-lynx-off-topic = That has no bearing on the case.
mafia-voice-lynx-musing = Any detail may turn out to be a lead.
mafia-voice-lynx-gesture =
    (turns up a collar)
    (takes out a magnifier)
    (pulls a hat low)
