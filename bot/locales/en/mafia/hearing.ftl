# Replies to a typed line: what was understood, questions back, and moves offered as a tap.

## What was understood

mafia-heard = ✍️ <i>{ $gists }</i>
mafia-heard-how = That is what the table understood. If it is wrong, write “undo”.
mafia-heard-undone = ↩️ Taken back: <i>{ $gists }</i>
mafia-heard-wish = ✍️ You suggest that the den pick <b>{ $name }</b>.
mafia-heard-ready = 🙋 Noted: you are ready. On to the vote.
mafia-heard-ready-waiting = 🙋 Noted: you are ready to vote. Waiting for { $needed } more.
mafia-heard-ready-no-candidate = 🙋 Noted: you are ready to vote. The town still needs a candidate: tap a name, or write “I nominate” and a name.
mafia-lines-left = { $left ->
        [0] That was the last of your lines that the computer players will count today.
        [one] The computer players will count one more of your lines today.
       *[other] The computer players will count { $left } more of your lines today.
    }

## What was not

mafia-unclear = I did not understand that.
mafia-unclear-who = I could not tell whom you mean: please use a name.
mafia-unclear-why = I could not tell whom you are asking. Begin with a name, or reply to someone’s line.
mafia-unclear-long = That is too long: I read up to { $limit } characters. Please say it in fewer words.
mafia-example-day = Try “{ $name } is mafia”, “{ $asked }, who do you suspect?” or “I’m ready”.
mafia-example-vote = Try a candidate’s name, such as “{ $name }”, or “I abstain”.
mafia-example-den = Try a name, such as “{ $name }”, or ask “who do we pick?”
mafia-example-ability = Try a name, such as “{ $name }”, or ask “what do I do?”
mafia-example-questions = Try “what do I do?”, “who is left?” or “what is my role?”
mafia-not-now = The computer players listen and answer only in the day’s discussion.

## Why a role cannot be claimed. These must not depend on who asks.

mafia-unclaimed-undercover = Nobody may claim that role: by the rules, { $role } never reveals himself, so others may not use his name either.
mafia-unclaimed-absent = You cannot claim that role ({ $role }): it is not in this game.
mafia-unclaimed-shown = You cannot claim that role ({ $role }): the whole town saw it leave the game.
mafia-unclaimed-not-town = Only a town role can be claimed, and the { $role } plays for himself.

## Moves that take a tap

mafia-offer = That move takes a tap:
mafia-offer-nomination = The town votes on those who are nominated in the discussion. Nominate?
mafia-offer-follow = You can go along with that, or write another name.
mafia-offer-ready = You need not nominate anyone, and you can abstain in the vote. Go on to it?
mafia-offer-by-tap = Words do not make that move: tap the button under my message.
mafia-offer-declined = Very well: without a tap, that move is not made.
mafia-button-offer-name = 👉 Nominate { $name }
mafia-button-offer-vote = 🗳 Vote to expel { $name }
mafia-button-offer-pick = 🚪 Pick { $name } in the den
mafia-button-offer-take = 🧳 Take { $name } along

## Questions back about a statement

mafia-button-doubt-yes = ✅ Yes
mafia-button-doubt-opinion = ❓ No, ask what they think
mafia-doubt-dropped = All right, that does not count.
mafia-doubt-accuse = Do you suspect <b>{ $name }</b>?
mafia-doubt-vouch = Do you vouch for <b>{ $name }</b>?
mafia-doubt-accuse-checked = Are you reporting your own check, that <b>{ $name }</b> is against the town?
mafia-doubt-vouch-checked = Are you reporting your own check, that <b>{ $name }</b> is no enemy of the town?
mafia-doubt-claim = Are you claiming this role: <b>{ $role }</b>?
mafia-doubt-confession = Are you saying that you are against the town?
mafia-doubt-denial = Are you saying that you are innocent?

## Questions back about an intent, by its name. An intent that has none is not asked about.

mafia-doubt-agree = Do you mean that you agree?
mafia-doubt-disagree = Do you mean that you disagree?
mafia-doubt-same = Are you saying that they are on the same team: { $names }?
mafia-doubt-apart = Are you saying that they are on different teams: { $names }?
mafia-doubt-undo = Are you taking back what you said?
mafia-doubt-undo-accusation = Are you taking back an accusation?
mafia-doubt-undo-support = Are you taking back a good word for someone?
mafia-doubt-undo-check = Are you taking back a check?
mafia-doubt-undo-claim = Are you taking back the role that you claimed?
mafia-doubt-suspect = Are you asking whom they suspect?
mafia-doubt-others = Are you asking whom else they suspect?
mafia-doubt-trust = Are you asking whom they trust?
mafia-doubt-opinion = Are you asking what they think of { $names }?
mafia-doubt-why = Are you asking for the reason?
mafia-doubt-proof = Are you asking for proof?
mafia-doubt-charge = Are you asking whether they are a criminal?
mafia-doubt-role = Are you asking for their role?
mafia-doubt-voted = Are you asking how they voted?
mafia-doubt-night = Are you asking what they did last night?
mafia-doubt-quiet = Are you asking them to speak up?
mafia-doubt-request = Are you asking the players to do something?
mafia-doubt-help = Shall I tell you what to do now?
mafia-doubt-how-vote = Shall I explain how to vote?
mafia-doubt-how-talk = Shall I tell you what you can type?
mafia-doubt-goal = Shall I tell you how to win?
mafia-doubt-rules = Is that a question about the rules?
mafia-doubt-my-role = Shall I remind you of your role?
mafia-doubt-my-team = Are you asking who is on your side?
mafia-doubt-my-results = Shall I remind you what you have learned at night?
mafia-doubt-enemies = Are you asking how many criminals are left?
mafia-doubt-alive = Are you asking who is still playing?
mafia-doubt-out-night = Are you asking what happened in the night?
mafia-doubt-out-vote = Are you asking how the last vote went?
mafia-doubt-out = Are you asking about those who are out?
mafia-doubt-nominees = Are you asking who is nominated?
mafia-doubt-claims = Are you asking who has claimed a role?
mafia-doubt-deck = Are you asking which roles are in the game?
mafia-doubt-time = Are you asking which phase this is, and for how long?
mafia-doubt-summary = Shall I sum up the game so far?
mafia-doubt-pause = Do you want to pause?
mafia-doubt-quit = Do you want to stop playing?
mafia-doubt-again = Do you want a new game?
mafia-doubt-hello = Is that a hello?
mafia-doubt-bye = Is that a goodbye?
mafia-doubt-thanks = Is that a thank-you?
mafia-doubt-sorry = Is that an apology?
mafia-doubt-praise = Is that a compliment?
mafia-doubt-insult = Are you cross with them?
mafia-doubt-laugh = Is that a joke?
mafia-doubt-joke = Would you like to hear a joke?
mafia-doubt-bot = Is that about their being bots?
mafia-doubt-mood = Are you asking how they are?
mafia-doubt-wait = Are you asking for a moment?
mafia-doubt-stuck = Are you unsure whom to suspect?
mafia-doubt-complain = Has something upset you?
mafia-doubt-cheer = Is that a cheer?
mafia-doubt-account = Are you telling them of your own moves?
