## The card

mafia-card-role = Your role: <b>{ $role }</b>
mafia-goal-town = You play for the town. Your goal is to expel every criminal.
mafia-goal-criminals = You play for the criminals. Your goal is to match the town in numbers.

mafia-ability-citizen = You sleep at night. By day, your nose and your vote decide everything.
mafia-ability-judy = Each night you may learn one player’s role. By day your vote secretly counts twice.
mafia-ability-bogo = Each night you may do one of two things: learn a player’s role, or expel a player.
mafia-ability-clawhauser = Each night you may learn one player’s role. A criminal is arrested on the spot, and can neither vote nor act at night while you are in the game.
mafia-ability-mchorn = Each night you may expel one player. You get no checks, so aim with care.
mafia-ability-flash = Each night you may name two players and learn whether they are on the same team, though not which.
mafia-ability-bellwether = Each night you may pick a player. At the next day’s count, their vote becomes the same as yours.
mafia-ability-nick = You are undercover in the den: the criminals take you for a bandit, and you pick whom to expel with them. If they expel you at night, they may expel one more player at once.
mafia-ability-yax = Each night you may protect another player, whom nobody can then expel until morning.
mafia-ability-bandit = Each night the den picks someone to expel. By day, pass for an honest citizen.
mafia-ability-mr_big = Each night you and the den pick someone to expel. You may also take away any player’s vote for the next day.
mafia-nick-silence = 🤫 Nick must never reveal his role or who is in the den, even once he is out.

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
mafia-found-role = { $name }: { $role }, playing for the { $team ->
        [town] town
       *[criminals] criminals
    }.
mafia-found-same = { $name } and { $other } are on the same team.
mafia-found-different = { $name } and { $other } are on different teams.
mafia-led = 🔔 Bellwether got to you last night, so your vote was counted as: <b>{ $ballot }</b>.
mafia-dropped = { $name } has left the game, so your choice is void. You may choose again.

mafia-farewell-vote = 🧳 <b>The town has voted you out.</b> If your team wins, so do you.
mafia-farewell-night = 🧳 <b>You were run out of town last night.</b> If your team wins, so do you.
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
mafia-prompt-judy = 🔍 Whose role do you want to learn?
mafia-prompt-bogo = One or the other: 🔍 learn a player’s role, or 🚪 expel them.
mafia-prompt-clawhauser = 🔍 Whom do you check? A criminal is arrested on the spot.
mafia-prompt-mchorn = 🚪 Whom do you expel? If in doubt, you may skip.
mafia-prompt-flash = 👥 Tap two names in turn. At dawn you learn whether they are on the same team.
mafia-prompt-bellwether = 🔔 Who will vote as you do tomorrow?
mafia-prompt-yax = 🛡 Whom do you keep from being expelled tonight?
mafia-prompt-mr_big = 🤐 And on your own: who loses their vote tomorrow?
mafia-prompt-choice = Your choice: <b>{ $choice }</b>.
mafia-prompt-second-name = First name: <b>{ $name }</b>. Now tap the second.
mafia-prompt-needs-pick = 👉 You still have to pick whom to expel, or tap “{ mafia-button-pick-nobody }”.
mafia-prompt-needs-choice = 👉 You still have to choose who loses their vote, or tap “{ mafia-button-bar-nobody }”.
mafia-prompt-split = The den does not agree yet. If the picks stay as they are, dawn comes shortly and they count for nothing.
mafia-prompt-may-change = You may change your mind until the night ends.

mafia-choice-none = do nothing
mafia-choice-check = check { $names }
mafia-choice-expel = expel { $names }
mafia-choice-compare = compare { $names }
mafia-choice-lead = take over the vote of { $names }
mafia-choice-protect = protect { $names }
mafia-choice-bar = bar { $names } from voting
mafia-pick-nobody = nobody
