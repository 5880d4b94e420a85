# Llama, a meditation teacher

mafia-voice-llama-accuse =
    Mmm, { $name } is clouding my aura.
    The stars whisper that { $name } wishes us ill.
    I sense dark energy, and it is { $name }.
    { $name } breathes out of time with the town.
    I close my eyes, and still { $name } disturbs me.
    Let { $name } release this town and go in peace.
mafia-voice-llama-hunch =
    It is not knowledge, only vibrations.
    The universe sends no proof.
mafia-voice-llama-vouch =
    { $name } radiates light.
    Relax, { $name } is in harmony with the town.
mafia-voice-llama-defend =
    Breathe out, friend, I am with the town.
    My karma is as clean as dew.
    Villainy is far too stressful for me.
mafia-voice-llama-myself = I am one with this town, and all is peace.
mafia-voice-llama-agree =
    We are on one wavelength: { $stance }.
    Yeah, the wind too says { $stance }.
mafia-voice-llama-differ =
    An illusion, friend: { $stance }.
    Look with your third eye: { $stance }.
mafia-voice-llama-insist = The feeling stays: { $stance }.
mafia-voice-llama-believe = I believe you, your aura is so bright.
mafia-voice-llama-disbelieve = Your own aura is a bit murky, friend…
mafia-voice-llama-retort = What you see in me is your own reflection, friend.
mafia-voice-llama-thanks = Kindness will come back to you, friend.
mafia-voice-llama-unsure =
    It is hazy, I must meditate.
    The answer will come when we stop asking.
mafia-voice-llama-wary = Which of us knows who we really are?
mafia-voice-llama-invite = { $name }, at whom does your heart point?
mafia-voice-llama-claim = It is time to open up: I am { $role }.
mafia-voice-llama-counter = Strange, for in this life I am { $role }.
mafia-voice-llama-greet = Peace, friend, take a mat.
mafia-voice-llama-farewell = Walk lightly and breathe evenly.
mafia-voice-llama-banter = Laughter is good for the aura…
mafia-voice-llama-hurt = So much anger, and I don’t even spit.
mafia-voice-llama-mood =
    I teach meditation, and have been in the moment since Tuesday.
    Stillness within, wool without.
mafia-voice-llama-off-topic = Let that thought go, and return to the game.
mafia-voice-llama-musing = Let us sit with that thought…
mafia-voice-llama-gesture =
    (hums “ommm”)
    (breathes deeply)
    (rings a tiny bell)
