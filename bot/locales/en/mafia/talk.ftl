# What people say to computer players, by buttons or in their own words.

## Summaries of lines

mafia-gist-claim = my role is { $role }
mafia-gist-town = I am one of the town
mafia-gist-accuse = I suspect { $name }
mafia-gist-vouch = I vouch for { $name }
mafia-gist-defend = I am not in the gang
mafia-gist-guilty = my check says { $name } is in the gang
mafia-gist-clear = my check says { $name } is with the town
mafia-gist-same = { $name } and { $other } are on the same team
mafia-gist-different = { $name } and { $other } are on different teams
mafia-gist-ask = whom do you suspect?
mafia-gist-ask-you = what do you say for yourself?
mafia-gist-ask-me = what do you make of me?
mafia-gist-ask-about = is { $name } town or gang?
mafia-gist-remark = neither yes nor no
mafia-gist-retract = I take that back
mafia-gist-retract-claim = I take back my claim to be { $role }
mafia-gist-retract-accuse = I take back my accusation of { $of }
mafia-gist-retract-vouch = I take back my good word for { $of }
mafia-gist-retract-about = I take back what I said about { $of }
mafia-retell-wished = { $name } suggests { $target } to the den

## Descriptions of lines that have only a topic. Each follows the speaker's name, and must be true
## of every line on that topic.

mafia-gist-why = wants reasons
mafia-gist-why-you = wants reasons
mafia-gist-why-me = asks why they were singled out
mafia-gist-why-about = wants reasons about { $of }
mafia-gist-charge = wants an explanation
mafia-gist-vote = asks about the voting
mafia-gist-night = asks about last night
mafia-gist-role = asks about a role
mafia-gist-trust = asks who can be trusted
mafia-gist-others = asks who else is suspect
mafia-gist-quiet = calls for someone to speak
mafia-gist-stuck = has no suspect
mafia-gist-request = asks a favour
mafia-gist-account = tells of their own moves
mafia-gist-musing = remarks on the game
mafia-gist-greeting = says hello
mafia-gist-farewell = says goodbye
mafia-gist-apology = apologises
mafia-gist-anecdote = asks for a joke
mafia-gist-mood = makes small talk
mafia-gist-noted = nods
mafia-gist-wait = asks for a moment
mafia-gist-complaint = is upset
mafia-gist-cheer = is pleased
mafia-gist-off_topic = talks of other things
mafia-gist-thanks = says thanks
mafia-gist-praise = pays a compliment
mafia-gist-joke = is amused
mafia-gist-insult = is cross
mafia-gist-machine = brings up bots
mafia-gist-confession = claims to be in the gang

## Buttons

mafia-button-say = 💬 Say…
mafia-button-ask = ❓ Who?
mafia-button-defend = 🙅 Not me!
mafia-button-retract = ↩️ Take it back
mafia-button-back = ⬅️ Back
mafia-button-page-say = { mafia-button-say }
mafia-button-page-accuse = 👉 Accuse
mafia-button-page-vouch = 🤝 Vouch for
mafia-button-page-ask = ❓ Ask someone
mafia-button-page-claim = 🎭 Claim a role
mafia-button-page-log = 📜 All the talk
mafia-button-page-guilty = 🔍 Check: gang
mafia-button-page-clear = 🔍 Check: town
mafia-button-page-same = 👥 Two on the same team
mafia-button-page-different = 👥 Two on different teams

## Pages

mafia-page-say =
    💬 <b>What do you tell the town?</b>
    You may bluff. Claim the officer or Flash, and from the second day you can report findings here.
mafia-page-say-guests =
    💬 <b>What do you tell the town?</b>
    You may bluff. Claim a role that checks players, and from the second day you can report findings here.
mafia-page-say-at-once =
    💬 <b>What do you tell the town?</b>
    You may bluff. Claim a role that checks players, and you can report findings here.
mafia-page-claim =
    🎭 <b>Which role do you claim?</b>
    You may bluff.
mafia-page-accuse =
    👉 <b>Whom do you accuse?</b>
    This is only talk, not a nomination.
mafia-page-vouch = 🤝 <b>Whom do you vouch for?</b>
mafia-page-ask = ❓ <b>Whose suspicions do you want to hear?</b>
mafia-page-guilty = 🔍 <b>Whom did your check find in the gang?</b>
mafia-page-clear = 🔍 <b>Whom did your check find with the town?</b>
mafia-page-same = 👥 <b>Who are on the same team?</b> Pick the first name.
mafia-page-different = 👥 <b>Who are on different teams?</b> Pick the first name.
mafia-page-same-second = 👥 <b>On the same team: { $name } and… who?</b>
mafia-page-different-second = 👥 <b>On different teams: { $name } and… who?</b>

## Wordings for games with a third side. speech_guests.ftl explains the endings of the keys.

mafia-gist-accuse-any-enemy = I suspect { $name }
mafia-gist-defend-any-enemy = I am with the town
mafia-gist-guilty-any-enemy = my check says { $name } is against the town
mafia-gist-clear-any-neutral = my check says { $name } is no enemy of the town
mafia-gist-ask-about-any-enemy = is { $name } with the town or against it?
mafia-gist-confession-any-enemy = claims to be against the town
mafia-button-page-guilty-any-enemy = 🔍 Check: enemy
mafia-button-page-clear-any-neutral = 🔍 Check: no enemy
mafia-page-guilty-any-enemy = 🔍 <b>Whom did your check find against the town?</b>
mafia-page-clear-any-neutral = 🔍 <b>Whom did your check find to be no enemy?</b>

## Toasts

mafia-toast-said = You say: { $line }
mafia-toast-now-a-name = Now tap a name.
mafia-refusal-nothing_said = There is nothing to take back: you are not on record as saying that.
mafia-refusal-one_of_the_den = Computer players will not be talked into turning on the den. Name someone outside it.
