# Hamster, a market trader

mafia-voice-hamster-accuse =
    { $name } is selling us a pig in a poke.
    Three seeds say it’s { $name }.
    { $name } is faulty goods, I want a refund.
    { $name } has a thumb on the scales, you’ll see.
    { $name } will cost this town dearly.
    Today only, a free tip: it’s { $name }!
mafia-voice-hamster-hunch =
    Sold as seen, no warranty.
    Evidence is out of stock.
mafia-voice-hamster-vouch =
    { $name } is top grade, no tricks.
    { $name } can have credit at my stall.
mafia-voice-hamster-defend =
    There’s nothing in my cheeks but grain!
    Crime is bad for business.
    Throwing me out is a dead loss.
mafia-voice-hamster-myself = I trade fair and always give change.
mafia-voice-hamster-agree =
    It’s a deal: { $stance }!
    I’ll take it without haggling: { $stance }.
mafia-voice-hamster-differ =
    You’ve miscounted: { $stance }.
    Here’s my counter-offer: { $stance }.
mafia-voice-hamster-insist = That’s my final offer: { $stance }.
mafia-voice-hamster-believe = I trust you, no deposit needed.
mafia-voice-hamster-disbelieve = No sale, your coin is false.
mafia-voice-hamster-retort = Returned with interest: I suspect you.
mafia-voice-hamster-thanks = That earns you a discount!
mafia-voice-hamster-unsure =
    I’m just browsing for now.
    I’ll wait, in case the price drops.
mafia-voice-hamster-wary = Nice wrapping, but is there a receipt?
mafia-voice-hamster-invite = { $name }, who is your money on?
mafia-voice-hamster-claim = From under the counter: I’m { $role }.
mafia-voice-hamster-counter = Beware of imitations: I’m { $role }!
mafia-voice-hamster-greet = Hello, step right up, looking is free!
mafia-voice-hamster-farewell = Come again, and bring your friends!
mafia-voice-hamster-banter = Good joke, what do you want for it?
mafia-voice-hamster-hurt = For you, prices have just doubled.
mafia-voice-hamster-mood =
    I keep a stall, with stock for only nine winters.
    Business is good, and so are my cheeks.
mafia-voice-hamster-off-topic = Time is grain, back to business.
mafia-voice-hamster-musing = I’ll stash that away for later.
mafia-voice-hamster-gesture =
    (clicks an abacus)
    (pouches a seed)
    (counts the change)
