# The night's panels.

## In the group

mafia-night = 🌙 <b>Night { $night }</b>
mafia-night-curfew = No talking here until morning. Each of you has a move to make in private.
mafia-night-slow = Each of you has a move to make in private. Talk here of anything but the game.
mafia-night-due = ⏳ Dawn comes { $due }.

## Private prompts

mafia-second-pick = 🦊 <b>Night { $night }: second pick</b>
mafia-prompt-unmasked = You have caught the fox: <b>{ $name }</b> is Nick Wilde! He leaves town in the morning, and the den may expel one more player.
mafia-prompt-sleep = You have nothing to do tonight. Tap “Sleep”: morning comes sooner once everyone has answered.
mafia-asleep = 😴 You are asleep. The mayor will have the news in the morning.
mafia-prompt-den = 🚪 Whom does the den expel? Your picks must match, or everyone stays. One of you is expelled if all the others pick them.
mafia-prompt-den-boss = 🚪 Whom does the den expel? The most picked player goes. A tie goes to Mr. Big’s pick, or else to the earliest.
mafia-prompt-den-stranded = 🦊 Only you are left in the den, and Nick alone expels nobody. Tap the button, and morning comes sooner.
mafia-prompt-den-alone = 🚪 Whom do you expel tonight?
mafia-prompt-arrested = 🚔 You are under arrest and have no pick in the den.
mafia-prompt-relay = Write here and I will pass it to the den.
mafia-prompt-choice = Your choice: <b>{ $choice }</b>.
mafia-prompt-second-name = First name: <b>{ $name }</b>. Now tap the second.
mafia-prompt-needs-pick = 👉 You still have to pick whom to expel, or tap “{ mafia-button-pick-nobody }”.
mafia-prompt-needs-choice = 👉 You still have to use your own ability, or tap “{ mafia-button-skip }”.
mafia-prompt-split = The den does not agree yet. If the picks stay as they are, dawn comes shortly and they count for nothing.
mafia-prompt-uses-left = { $icon } Uses left: { $count }.
mafia-prompt-may-change = You may change your mind until the night ends.

mafia-choice-none = do nothing
mafia-pick-nobody = nobody
