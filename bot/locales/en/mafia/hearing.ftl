# Replies to a typed line: what was understood, questions back, and moves offered as a tap.

## What was understood

mafia-heard = ✍️ <i>{ $gists }</i>
mafia-heard-how = That is what the table understood. If it is wrong, write “undo”.
mafia-heard-undone = ↩️ Taken back: <i>{ $gists }</i>
mafia-heard-wish = ✍️ You suggest that the den pick <b>{ $name }</b>.
mafia-heard-sleep = 😴 Sweet dreams!
mafia-heard-bad_target = You cannot choose { $name } tonight.
mafia-heard-not_a_candidate = { $name } is not a candidate in this vote.
mafia-heard-gone = { $name } is no longer in town.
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

## Why a role cannot be claimed. These must not depend on who asks.

mafia-unclaimed-undercover = Nobody may claim that role: by the rules, { $role } never reveals himself, so others may not use his name either.
mafia-unclaimed-absent = You cannot claim that role ({ $role }): it is not in this game.
mafia-unclaimed-shown = You cannot claim that role ({ $role }): the whole town saw it leave the game.
mafia-unclaimed-not-town = Only a town role can be claimed, and the { $role } plays for himself.

## Moves that take a tap

mafia-offer = Tap to confirm:
mafia-offer-vote = Confirm your vote:
mafia-offer-sleep = The morning is waiting for you to sleep:
mafia-offer-nomination = Put them up for the vote?
mafia-offer-follow = Tap to make your pick, or write another name.
mafia-offer-ready = You need not nominate anyone, and you can abstain in the vote. Go on to it?
mafia-offer-again = Great, tap here:
mafia-offer-untapped = You have not nominated anyone yet. Nominate first, or go on to the vote?
mafia-offer-by-tap = Words do not make that move: tap the button under my message.
mafia-offer-declined = Very well: without a tap, that move is not made.
mafia-button-offer-name = 👉 Nominate { $name }
mafia-button-offer-vote = 🗳 Vote to expel { $name }
mafia-button-offer-pick = 🚪 Pick { $name } in the den
mafia-button-offer-take = 🧳 Take { $name } along

## Questions back about a statement

mafia-button-doubt-yes = ✅ Yes
mafia-button-doubt-all = ✅ Yes to all
mafia-button-doubt-opinion = ❓ No, ask what they think
mafia-doubt-dropped = All right, that does not count.
mafia-doubt-accuse = Do you suspect <b>{ $name }</b>?
mafia-doubt-vouch = Do you vouch for <b>{ $name }</b>?
mafia-doubt-accuse-checked = Are you reporting your own check, that <b>{ $name }</b> is against the town?
mafia-doubt-vouch-checked = Are you reporting your own check, that <b>{ $name }</b> is no enemy of the town?
mafia-doubt-claim = Are you claiming this role: <b>{ $role }</b>?
mafia-doubt-confession = Are you saying that you are against the town?
mafia-doubt-denial = Are you saying that you are innocent?

## Guesses at a line, as buttons. An intent that has none, such as small talk, is not asked about.
## KEY-about, KEY-me and KEY-role replace KEY if the line is about a player, its writer or a role.

mafia-doubt-which = I am not sure that I follow. Did you mean this?
mafia-doubt-other = Or did you mean something else?
mafia-doubt-also = Add this too?
mafia-guess-accuse = 👉 I suspect { $name }
mafia-guess-vouch = 🤝 I vouch for { $name }
mafia-guess-claim = 🎭 My role is { $role }
mafia-guess-check = 🔍 I report that check
mafia-guess-denial = 🙅 I am innocent
mafia-guess-same = 👥 Same team: { $name }
mafia-guess-apart = 👥 Different teams: { $name }
mafia-guess-undo = ↩️ I take that back
mafia-guess-undo-accusation = ↩️ I drop my accusation
mafia-guess-undo-support = ↩️ I no longer vouch
mafia-guess-undo-check = ↩️ I take back my check
mafia-guess-undo-claim = ↩️ I take back my role
mafia-guess-suspect = ❓ Whom do you suspect?
mafia-guess-others = ❓ Whom else do you suspect?
mafia-guess-trust = ❓ Whom do you trust?
mafia-guess-opinion = ❓ What about { $name }?
mafia-guess-opinion-me = ❓ What do you make of me?
mafia-guess-why = ❓ Why do you think so?
mafia-guess-why-about = ❓ Why { $name }?
mafia-guess-why-me = ❓ Why me?
mafia-guess-proof = ❓ Why should I believe you?
mafia-guess-charge = ❓ Are you against the town?
mafia-guess-role = ❓ What is your role?
mafia-guess-voted = ❓ How did you vote?
mafia-guess-night = ❓ What did you do last night?
mafia-guess-quiet = 💬 Speak up, please
mafia-guess-request = 💬 I am asking for your help
mafia-guess-help = 💡 What do I do now?
mafia-guess-how-vote = 💡 How do I vote?
mafia-guess-how-talk = 💡 What can I type?
mafia-guess-goal = 💡 How do I win?
mafia-guess-rules = 📖 Open the rules
mafia-guess-rules-role = 📖 About the role: { $role }
mafia-guess-my-role = 🎭 What is my role?
mafia-guess-my-team = 🎭 Who is on my side?
mafia-guess-my-results = 🌙 My moves at night
mafia-guess-enemies = 🃏 How many criminals are left?
mafia-guess-alive = 🃏 Who is still playing?
mafia-guess-out-night = 🌅 What happened last night?
mafia-guess-out-vote = 🗳 How did the last vote go?
mafia-guess-out = 🧳 Who is out?
mafia-guess-out-about = 🧳 What became of { $name }?
mafia-guess-nominees = 🗳 Who are the candidates?
mafia-guess-claims = 🎭 Who has claimed a role?
mafia-guess-deck = 🃏 Which roles are in the game?
mafia-guess-time = ⏳ How much time is left?
mafia-guess-summary = 📜 Sum up the game
mafia-guess-ready = 🙋 I am ready to vote
mafia-guess-skip = 🕊 I choose nobody
