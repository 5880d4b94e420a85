# Notices for one player: what they learned at night, and that they are out.

mafia-found = 🌅 <b>What you found out last night</b>
mafia-night-news = 🌅 <b>News of the night, for you alone</b>
mafia-found-shared = { $name } shares a check. { $finding }
mafia-found-role = { $name }: { $role }, { $side }.
mafia-found-same = { $name } and { $other } are on the same team.
mafia-found-different = { $name } and { $other } are on different teams.
mafia-led = 🔔 Bellwether got to you last night, so your vote was counted as: <b>{ $ballot }</b>.
mafia-dropped = { $name } has left the game, so your choice is void. You may choose again.

# A role that can change may have its own mafia-turned-ROLE.
mafia-turned = <b>Your role changed last night.</b>
mafia-unveiled = 👁 <b>Now you see all.</b> I will send you the night’s moves each morning. Not a word to those still playing!
mafia-unveiled-night = 👁 <b>Night { $night }: what really happened</b>

mafia-farewell-vote = 🧳 <b>The town has voted you out.</b> { $prospects }
mafia-farewell-night = 🧳 <b>You were run out of town last night.</b> { $prospects }
mafia-farewell-taken = 🦨 <b>The Skunk has taken you out of town.</b> { $prospects }
mafia-farewell-left = 🚶 This game is over for you, and there is no way back into it.
mafia-farewell-idle = 💤 After two days without a word or a tap, you are out of the game.
mafia-farewell-floor = 🎤 You have the floor: { $where ->
        [aloud] say your last words aloud.
        [here] write your last words here.
       *[group] say your last words in the group, or write here and I will tell the whole town.
    }
mafia-farewell-paper = ✍️ The morning paper will print the first thing you write here. It has room for { $limit } characters.
mafia-farewell-outcasts = No hints to those still playing, please.
mafia-farewell-relay = { $speaking ->
        [yes] After your last words you
       *[no] You
    } can write here instead, and I will pass it to the others who are expelled.
