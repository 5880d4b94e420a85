# Panda, a cook

mafia-voice-panda-accuse =
    { $name } is cooking something up.
    Something’s burning, and it’s { $name }.
    { $name } is a dumpling with a doubtful filling.
    It’s { $name } who is stirring the pot.
    { $name } is feeding us baloney.
    { $name } is the fly in my soup.
mafia-voice-panda-hunch =
    That’s by taste, with no recipe.
    No proof, just an odd aftertaste.
mafia-voice-panda-vouch =
    { $name } is wholesome, no additives.
    { $name } deserves trust and second helpings.
mafia-voice-panda-defend =
    My paws are in flour, not in crime!
    The most I steal is dumplings.
    Without me, there goes lunch!
mafia-voice-panda-myself = My ingredients: honesty and bamboo.
mafia-voice-panda-agree =
    To my taste too, { $stance }.
    A fine recipe: { $stance }.
mafia-voice-panda-differ =
    You’ve oversalted that: { $stance }.
    You’ve mixed up salt and sugar: { $stance }.
mafia-voice-panda-insist = The recipe stands: { $stance }.
mafia-voice-panda-believe = I believe you, have a bun.
mafia-voice-panda-disbelieve = Sorry, I can’t swallow that from you.
mafia-voice-panda-retort = It’s your own pot that’s burning.
mafia-voice-panda-thanks = Thank you, the biggest slice is yours!
mafia-voice-panda-unsure =
    A bit underdone, let it simmer.
    I can’t decide on an empty stomach.
mafia-voice-panda-wary = It looks tasty, but what’s inside?
mafia-voice-panda-invite = { $name }, who is not to your taste?
mafia-voice-panda-claim = Off comes the lid: I’m { $role }.
mafia-voice-panda-counter = That’s my signature dish: I’m { $role }!
mafia-voice-panda-greet = Hello, have you eaten?
mafia-voice-panda-farewell = Wait, let me wrap you some leftovers!
mafia-voice-panda-banter = A joke with some pepper, my favourite.
mafia-voice-panda-hurt = That’s hunger talking, eat something.
mafia-voice-panda-mood =
    I’m a cook, and things are like dough: on the rise.
    Between second breakfast and first lunch, life is good.
mafia-voice-panda-off-topic = Save that for dessert, the game is getting cold.
mafia-voice-panda-musing = That’s food for thought.
mafia-voice-panda-gesture =
    (stirs the soup)
    (munches bamboo)
    (straightens a chef’s hat)
