## The card

mafia-card-role = Your role: <b>{ $role }</b>

mafia-card-den = 🐺 With you in the den: <b>{ $names }</b>.
mafia-card-alone = 🐺 You have no accomplices: the den is just you.
mafia-card-fox-about = Careful: one of them is Nick Wilde, who plays for the town.
mafia-card-findings = <b>What you know</b>
mafia-card-arrested = 🚔 You are under arrest while Clawhauser is in the game.
mafia-card-out = 🧳 You are out of the game.
mafia-peek-den = With you in the den: { $names }
mafia-peek-big-den = The whole den will not fit here: send me /role in private.
mafia-peek-dealt = As dealt:
mafia-peek-onlooker = You are watching this one. Do join the next game!

## News for one player

mafia-found = 🌅 <b>What you found out last night</b>
mafia-found-role = { $name }: { $role }, { $side }.
mafia-found-same = { $name } and { $other } are on the same team.
mafia-found-different = { $name } and { $other } are on different teams.
mafia-led = 🔔 Bellwether got to you last night, so your vote was counted as: <b>{ $ballot }</b>.
mafia-dropped = { $name } has left the game, so your choice is void. You may choose again.

mafia-farewell-vote = 🧳 <b>The town has voted you out.</b> { $prospects }
mafia-farewell-night = 🧳 <b>You were run out of town last night.</b> { $prospects }
mafia-farewell-left = 🚶 This game is over for you, and there is no way back into it.
mafia-farewell-idle = 💤 After two days without a word or a tap, you are out of the game.
mafia-farewell-floor = 🎤 You have the floor: { $where ->
        [aloud] say your last words aloud.
        [here] write your last words here.
       *[group] say your last words in the group, or write here and I will tell the whole town.
    }
mafia-farewell-outcasts = No hints to those still playing, please.
mafia-farewell-relay = { $speaking ->
        [yes] After your last words you
       *[no] You
    } can write here instead, and I will pass it to the others who are expelled.

## The day in private

mafia-booth = These are the group’s own buttons, so the whole town sees your choice. I will bring the vote here too.

## Night prompts

mafia-second-pick = 🦊 <b>Night { $night }: second pick</b>
mafia-prompt-unmasked = You have caught the fox: <b>{ $name }</b> is Nick Wilde! He leaves town in the morning, and the den may expel one more player.
mafia-prompt-sleep = You have nothing to do tonight. Tap “Sleep”: morning comes sooner once everyone has answered.
mafia-asleep = 😴 You are asleep. The mayor will have the news in the morning.
mafia-prompt-den = 🚪 Whom does the den expel? Your picks must match, or everyone stays. One of you is expelled if all the others pick them.
mafia-prompt-den-alone = 🚪 Whom do you expel tonight?
mafia-prompt-arrested = 🚔 You are under arrest and have no pick in the den.
mafia-prompt-relay = Write here and I will pass it to the den.
mafia-prompt-choice = Your choice: <b>{ $choice }</b>.
mafia-prompt-second-name = First name: <b>{ $name }</b>. Now tap the second.
mafia-prompt-needs-pick = 👉 You still have to pick whom to expel, or tap “{ mafia-button-pick-nobody }”.
mafia-prompt-needs-choice = 👉 You still have to use your own ability, or tap “{ mafia-button-skip }”.
mafia-prompt-split = The den does not agree yet. If the picks stay as they are, dawn comes shortly and they count for nothing.
mafia-prompt-may-change = You may change your mind until the night ends.

mafia-choice-none = do nothing
mafia-pick-nobody = nobody
