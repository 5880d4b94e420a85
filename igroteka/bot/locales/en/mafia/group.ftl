## The mayor

mafia-opening =
    🦁 <b>Mayor Lionheart speaking!</b>
    { $wording ->
        [0] A gang has moved into Zootopia, and it is right here among us. Find it before it runs every honest animal out of town.
        [1] Dear citizens, do not panic: there are criminals among us. Do find them quickly. I have an election coming up.
        [2] In our city you can be whatever you like. Sadly, some of you liked being bandits. Let us find out who.
       *[3] I have bad news and good news. The mafia is in town, and you get to catch it.
    }
mafia-opening-deck = <b>Roles in this game</b>
mafia-opening-cards = Your role is waiting <a href="{ $url }">in your private chat with me</a>.

mafia-house = <b>House rules</b>
mafia-house-secret_ballot = • Secret ballot: you see how many votes, but not whose.
mafia-house-confirmation = • Confirmation: before anyone is expelled, the town votes again, yes or no.
mafia-house-last_words = • Last words: the expelled may say their piece. All but Nick.

mafia-dawn = 🌅 <b>The morning of day { $day }</b>
mafia-dawn-losses = 🦁 { $wording ->
        [0] Good morning, Zootopia! Well, not that good: I have counted tails and come up short.
        [1] The first train left at dawn, and I am sorry to say it was not empty.
        [2] They have just brought me the night report. I wish it had been coffee.
       *[3] The sun rises over Sahara Square, and there is a “To let” sign on somebody’s door.
    }
mafia-dawn-quiet = 🦁 { $wording ->
        [0] Good morning, Zootopia! I have counted tails, and they are all here.
        [1] The first train left empty: nobody was expelled last night.
        [2] The city lost nobody overnight. I take full credit.
       *[3] From Tundratown to the Rainforest, everyone woke up in their own bed.
    }
mafia-dawn-arrest = 🚔 <b>{ $name }</b> is under arrest: free to talk, but not to vote or act at night.
mafia-dawn-barred = 🤐 <b>{ $name }</b> will not vote today. Some offers cannot be refused.

mafia-out-night = 🧳 <b>{ $name }</b> has been run out of town. Role: { $role }.
mafia-out-vote = ⚖️ The town expels <b>{ $name }</b>. Role: { $role }.
mafia-out-left = 🚶 <b>{ $name }</b> has left the game. Role: { $role }.
mafia-out-idle = 💤 <b>{ $name }</b> is out after a second idle day. Role: { $role }.

mafia-verdict-criminals = 🦁 { $wording ->
        [0] Splendid work! Naturally, I suspected it all along.
        [1] One criminal fewer. Pawpsicles for everyone, on City Hall!
        [2] What noses! You all belong in the police academy.
       *[3] Got one! Call the press, I am ready for my photograph.
    }
mafia-verdict-town = 🦁 { $wording ->
        [0] Oh dear. We seem to have thrown out an honest animal.
        [1] How awkward. City Hall will send a card.
        [2] A miss! And somebody here is rubbing their paws.
       *[3] A small mistake. Let the record show that I did not vote.
    }
mafia-verdict-nobody =
    ⚖️ <b>Nobody is expelled today.</b>
    🦁 { $wording ->
        [0] Very well, let us sleep on it.
        [1] You may unpack your suitcases. For now.
        [2] Meeting adjourned, and everyone stays. Lock your doors tonight.
       *[3] Nothing decided. It is just like being at City Hall.
    }
mafia-verdict-pending = ⚖️ The town’s choice is <b>{ $name }</b>. It has yet to be confirmed.
mafia-verdict-heads = Votes: { $tally }.
mafia-verdict-no-votes = There were no votes.
mafia-verdict-secret-parts = <i>The count has secret parts, so the verdict may differ from the show of paws.</i>

mafia-released = 🔓 With Clawhauser gone, all arrests are lifted. Free again: { $names }.
mafia-warned = 💤 { $names }, we have not heard from you all day. Another day without a tap and you are out.
mafia-draw-looms = ⏳ Nobody has gone out for two days and nights. One more such round and it is a draw.

## The discussion

mafia-day = ☀️ <b>Day { $day }: discussion</b>
mafia-day-census = { $players } in town, and { $criminals ->
        [one] one of them is a criminal
       *[other] { $criminals } of them are criminals
    }.
mafia-day-arrested = 🚔 Under arrest: { $names }
mafia-day-barred = 🤐 No vote today: { $name }
mafia-day-claims = 🎭 So they claim: { $claims }
mafia-day-nominations = Candidates, and who named them:
mafia-day-how = Whom do you suspect? Tap a name to nominate.
mafia-day-how-to-talk = 🤖 Computer players cannot read the chat, so talk to them with the buttons.
mafia-day-half-ready = 🙋 Many are ready to vote. If you are too, tap “Ready to vote”.
mafia-day-needs-candidate = 🙋 The town is ready to vote. All it needs is a candidate.
mafia-day-ripe = 🙋 The town is ready to vote. Candidates, speak now!
mafia-day-due = ⏳ The vote begins { $due }.

mafia-floor =
    🎤 <b>Last words</b>
    { $names }, the town is listening. Time runs out { $due }.

## Lines

mafia-say-claim = My role is { $role }.
mafia-say-accuse-hunch = { $wording ->
        [0] I think { $name } is in the gang.
        [1] { $name }, I don’t trust you.
        [2] My nose says { $name } is up to something.
       *[3] { $name } is hiding something.
    }
mafia-say-accuse-votes = { $wording ->
        [0] { $name } votes just as the gang would like.
        [1] Look at how { $name } has been voting!
        [2] { $name } votes very suspiciously.
       *[3] I don’t like the way { $name } votes.
    }
mafia-say-accuse-shielding = { $name } has been covering for criminals.
mafia-say-accuse-lying = { $name } is not telling the truth!
mafia-say-accuse-exposed = The evidence is in: { $name } is in the gang.
mafia-say-accuse-silence = { $name } is keeping awfully quiet.
mafia-say-vouch-hunch = { $wording ->
        [0] I vouch for { $name }.
        [1] { $name }, I believe you.
        [2] I think { $name } is innocent.
       *[3] { $name } is one of us, I’d bet my tail.
    }
mafia-say-vouch-votes = { $name } votes like an honest animal.
mafia-say-vouch-claim = { $name } seems to be telling the truth.
mafia-say-vouch-cleared = { $name } has been checked and is in the clear.
mafia-say-defend = { $wording ->
        [0] I’m with the town, you’re wasting time!
        [1] My paws are clean.
        [2] Expel me and you do the gang a favour.
       *[3] You’ve got the wrong animal!
    }
mafia-say-guilty = I checked { $name }: a criminal!
mafia-say-clear = I checked { $name }: town.
mafia-say-same = I know that { $name } and { $other } are on the same team.
mafia-say-different = I know that { $name } and { $other } are on different teams.

## The vote

mafia-vote = 🗳 <b>Day { $day }: the vote</b>
mafia-confirmation = 🗳 <b>Day { $day }: confirmation</b>
mafia-vote-one = Expel <b>{ $name }</b>, or let them stay? Your vote is final.
mafia-vote-several = Who must leave town? Your vote is final.
mafia-vote-everyone = With no nominations, everyone is a candidate. Who must leave town? Your vote is final.
mafia-vote-awaited = Still thinking: { $names }
mafia-vote-turnout = The ballot is secret. Votes cast: { $cast } of { $voters }.
mafia-vote-due = ⏳ The count begins { $due }.
mafia-tally-spare = let them stay
mafia-tally-abstain = abstained
mafia-ballot-vote = expel { $name }
mafia-ballot-spare = let them stay
mafia-ballot-abstain = abstain

## The night

mafia-night = 🌙 <b>Night { $night }</b>
mafia-night-falls = 🦁 { $wording ->
        [0] The city falls asleep, though some are only pretending.
        [1] Lamps out, burrows locked. Good night, Zootopia!
        [2] I declare it bedtime. That goes for nocturnal animals too.
       *[3] The moon is up over Tundratown. No howling, please: the city is asleep.
    }
mafia-night-curfew = No talking here until morning. Each of you has a move to make in private.
mafia-night-due = ⏳ Dawn comes { $due }.

## The end

mafia-result-town =
    <b>The town wins!</b>
    🦁 { $wording ->
        [0] Not a criminal left. I declare a concert in the main square!
        [1] Zootopia sleeps soundly again. Medals for you, a statue for me.
        [2] The gang is finished. I always believed in you, dear voters!
       *[3] Case closed. Anyone expelled by mistake, do come home!
    }
mafia-result-criminals =
    <b>The criminals win!</b>
    🦁 { $wording ->
        [0] The city is in the mafia’s paws. I had better start packing.
        [1] The honest animals have lost their majority. The key to City Hall is under the mat.
        [2] The gang has won. And they looked such respectable animals!
       *[3] The family runs Zootopia now. No comment.
    }
mafia-result-draw =
    <b>A draw</b>
    🦁 Nobody has left town in three days and nights. It seems you all get along.
mafia-result-abandoned =
    <b>The game is closed</b>
    🦁 Nobody has answered for two days and nights. There are no winners.
mafia-result-stopped =
    <b>The game was stopped</b>
    🦁 The investigation is called off. There are no winners.
mafia-result-winners = <b>Winners</b>
mafia-result-others = <b>The rest</b>
mafia-result-roles = <b>Who was who</b>
mafia-fate-vote = voted out
mafia-fate-night = expelled at night
mafia-fate-left = left
mafia-fate-idle = idle

mafia-recap = 📜 <b>What really happened at night</b>
mafia-deed-den = The den
mafia-deed-nobody = 🕊 The den settled on nobody
mafia-deed-check = checked
mafia-deed-expel = expelled
mafia-deed-compare = compared
mafia-deed-lead = vote taken over
mafia-deed-protect = protected
mafia-deed-bar = barred from voting
mafia-deed-arrest = checked and arrested
mafia-deed-blocked = saved by Yax
mafia-deed-foiled = never got the chance
mafia-deed-moot = too late, already expelled
