# The panels for the discussion and for last words.

mafia-day = ☀️ <b>Day { $day }: discussion</b>
mafia-day-census = { $players } in town, and { $criminals ->
        [0] none of them is a criminal
        [one] one of them is a criminal
       *[other] { $criminals } of them are criminals
    }.
mafia-day-census-hidden = { $players } in town. Criminals at the start: { $criminals }.
mafia-day-census-turned = { $players } in town.
mafia-must-have-turned = The original criminals are all out, yet the game goes on: the { $roles } must have joined them.
mafia-day-census-secret = { $players } in town. How many are criminals is a secret.
mafia-day-loners = { $count ->
        [1] The { $roles } plays alone.
       *[other] Playing alone: { $roles }.
    }
mafia-day-loners-hidden = { $count ->
        [1] The deck also has a loner: { $roles }.
       *[other] The deck also has loners: { $roles }.
    }
mafia-day-arrested = 🚔 Under arrest: { $names }
mafia-day-barred = 🤐 No vote today: { $name }
mafia-day-claims = 🎭 So they claim: { $claims }
mafia-day-nominations = Candidates, and who named them:
mafia-day-candidates = Candidates: { $names }
mafia-day-and-more = { $some } and { $more } more
mafia-day-found = (🔍 { $names } is in the gang)
mafia-day-how = Tap a name to nominate a suspect.
mafia-day-how-to-talk = 🤖 Talk to the computer players: they answer.
mafia-day-half-ready = 🙋 Many are ready to vote. If you are too, tap “Ready to vote”.
mafia-day-needs-candidate = 🙋 The town is ready to vote. All it needs is a candidate.
mafia-day-ripe = 🙋 The town is ready, and the vote is about to open.
mafia-day-due = ⏳ The vote begins { $due }.
mafia-day-untimed = No hurry: the vote begins when there is a candidate and most of you have tapped “Ready to vote”.

mafia-floor =
    🎤 <b>Last words</b>
    { $names }, the town is listening.

## The private panel

mafia-private-panel = These are the group’s own buttons, so the whole town sees your choice. I will bring the vote here too.
