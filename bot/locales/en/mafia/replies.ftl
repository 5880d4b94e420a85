# Replies to typed talk outside the discussion. Each line of a mafia-reply-KIND is one wording.
#
# Small talk and replies in a vote may be said by the mayor or by any computer player, so they must
# suit both. A partner in the den may be Nick, and says the same whatever its role.

mafia-mayor-replies = 🦁 { $text }

## Small talk, by the intent's name

mafia-reply-hello =
    Hello to you too!
    Hello! You find us hard at work.
    Greetings! Good to have you here.
mafia-reply-bye =
    It is early for goodbyes: the best is still to come.
    Hold the farewells, nothing is settled yet.
    All the best, but let’s see how this ends first.
mafia-reply-thanks =
    You are welcome.
    Don’t mention it.
    Any time.
mafia-reply-sorry =
    No harm done.
    It happens to the best of us.
    Everyone gets it wrong in this game.
mafia-reply-praise =
    That is good to hear!
    A kind word warms any fur.
    How kind of you to say so.
mafia-reply-insult =
    It is a tense game, I know.
    Claws in, please: we all have to share this town.
    Deep breath, and on we go.
mafia-reply-laugh =
    I’m glad that somebody is having fun.
    All very funny, but this is serious business.
    Never a dull moment with you.
    Don’t make me laugh, I’m on duty.
mafia-reply-joke =
    Why does a sloth never lie? By the time he has finished, it has come true.
    Why did the giraffe quit the gang? He was always the one they spotted.
    A snail was called as a witness. The case closed years ago, and she is still on her way.
mafia-reply-bot =
    Quite so: the mayor is a program, and so is every player with a 🤖.
    Yes, we are programs. The nerves feel real, though.
mafia-reply-mood =
    Bearing up, thank you. It has been quite a day.
    I’ve known quieter times, but I can’t complain.
    All is well, apart from my fur standing on end.
mafia-reply-wait =
    Very well. For a longer break, there is /pause.
    Think it over. If you need a break, there is /pause.
mafia-reply-complain =
    My sympathies. Such things happen in this town.
    That stings, I know.
    It isn’t easy. But the game is not over yet.
mafia-reply-cheer =
    That’s the spirit!
    Keep it up!
    I wish I had your energy.
mafia-reply-offtopic =
    Let’s save that for after the game.
    Interesting, but my mind is on the game just now.
    That is beyond me: I know only this town’s affairs.
mafia-reply-heard =
    I hear you.
    I understand.
    I shall note that for the record.

## In a vote

mafia-reply-vote-remark =
    I hear you. Let’s wait for the count.
    We shall soon see who was right.
    It is down to votes now, not words.
    Let’s see what the town says.
mafia-reply-vote-plea =
    I hear you, but the discussion is closed: the votes decide now.
    You may be right, but it is too late to change any minds.
    I understand, but words can no longer change the count.
mafia-reply-vote-too-late =
    The time for questions is over: go by what has been said.
    Bring that up in the next discussion. Now we vote.
    No more talk for now: the ballot box is open.
mafia-reply-my-ballot =
    My vote is against { $name }.
    My ballot says { $name }.
mafia-reply-my-nominee =
    My candidate is { $name }.
    I nominated { $name }.

## At night, from the mayor

mafia-reply-good-night =
    Good night!
    Good night, and may it be a quiet one.
    Sweet dreams, when you get to them.
mafia-reply-night-remark =
    Things will look clearer in the morning.
    Well, the morning will tell.
    I understand. Let’s see what the dawn brings.
    The mind does wander at night.
mafia-reply-night-statement =
    That stays between us: the town is asleep. Tell them in the morning.
    Save that for the morning: only I can hear you now.
    I hear you, but the town does not. Say it again by day.
mafia-reply-night-question =
    The town is asleep, and I may give no hints. Ask in the morning.
    A good question for the morning: nobody is up to answer it.
    They have all gone home. Ask them at daybreak.
mafia-reply-night-request =
    I carry no requests at night: they all decide for themselves. You can only hope.
    Only I can hear you, and I keep out of the night’s business.

## In the den, from a computer partner

mafia-reply-den-agreed =
    Fine, { $name } it is.
    { $name }? I’m with you.
    Agreed: { $name }.
    No argument from me: { $name }.
mafia-reply-den-pick =
    My pick is { $name }, who { $reason }.
    I say { $name }, who { $reason }.
    I have my eye on { $name }, who { $reason }.
mafia-reply-den-possible =
    We could take { $name }, who { $reason }. Say so, and I’ll follow.
    I could settle for { $name }, who { $reason }. It’s your call.
mafia-reply-den-pick-within =
    My pick is { $name }. Not everyone in the den can be trusted.
    { $name }, den or no den. I have my doubts.
mafia-reply-den-no-pick =
    I have no target yet. Name one.
    You suggest someone, and I’ll follow.
mafia-reply-den-one-of-us =
    We share a den, and I can’t see anyone’s card.
    Everyone in the den looks like one of us. That’s all I can say.
mafia-reply-den-not-me =
    I’m here on business, the same as you. Let’s pick.
    You’re questioning me? We’re in this together.
    Anyone here would say “I’m with the gang”. So that’s what I say.
mafia-reply-den-own-business =
    What else I do at night stays with me, even here. Let’s stick to our target.
    Walls have ears. Let’s talk only of whom to expel.
mafia-reply-den-objection =
    We can think again. Name someone else, and I’ll follow.
    I don’t insist. Who, then?
mafia-reply-den-settled =
    Good.
    Let’s shake paws on it.
    A pleasure doing business with you.
mafia-reply-den-request =
    I promise one thing: name a target, and I’ll follow.
    On the target I’ll listen to you. As for the rest, we’ll see.
mafia-reply-den-remark =
    I hear you. If you want another target, write just the name.
    That leaves my pick as it is. For another target, name one.
    I didn’t catch a new target there. If you have one, write just the name.
mafia-reply-den-unknown =
    I have no answer to that. I can tell you whom I’d expel.
    I can’t help you there. Ask me about our target instead.

## Public facts about a player, as clauses

mafia-fact-claim = claims a role that matters ({ $role })
mafia-fact-rival = is in a dispute over a role ({ $role })
mafia-fact-foe = went after you today
mafia-fact-foe-of-den = went after one of the den today
mafia-fact-trusted = has the town’s trust
mafia-fact-suspected = is under suspicion
mafia-fact-unnoticed = is under no suspicion, and so won’t be voted out
mafia-fact-none = will do as well as anyone

## Advice at night

mafia-advice-ward = 🦁 I give away no secrets, but these are the sort who get a visit at night:
mafia-advice-suspect = 🦁 I give away no secrets, but going by the talk, these are worth a look:
mafia-advice-victim = 🦁 I give away no secrets, but going by the talk, these may get in your way:
mafia-advice-row = • <b>{ $name }</b> { $fact }
mafia-advice-none = 🦁 I give away no secrets, and the talk offers no lead yet. Trust your nose.

## What can still be done

mafia-next-vote = You have yet to vote:
mafia-next-night = It is your move: tap a name, or write one.
