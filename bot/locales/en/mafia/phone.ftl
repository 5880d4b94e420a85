# The mayor's phone. What is read aloud is for children: short sentences and no emoji.

mayor-aloud = 🗣 <b>Read aloud</b>
mayor-secret = 🤫 <b>For the mayor only</b>

## Buttons

mayor-key-back = ↩️ Undo
mayor-key-next = Next ▶️
mayor-key-vote = Vote ▶️
mayor-key-nobody = Nobody
mayor-key-cast = 🤫 Roles
mayor-key-hide = Hide the roles
mayor-key-cards = 🃏 Deal cards from the box
mayor-key-slips = 📝 Deal slips with the roles
mayor-key-phone = 📱 Pass the phone round
mayor-key-about = 📖 Who does what
mayor-key-change = ⚙️ Other roles
mayor-key-house = 📋 House rules
mayor-key-book = By the book
mayor-key-club = Club
mayor-key-explain = 📖 Explain
mayor-key-keep-own = Play this deck
mayor-key-split = They differ
mayor-key-count = Count ▶️
mayor-key-spare = Let them stay
mayor-key-abstain = No vote
mayor-key-done = Done
mayor-key-return = ↩️ Back
mayor-key-peek = 👀 My role
mayor-key-not-me = That's not me
mayor-key-mayor = 🦁 I'm the mayor
mayor-key-code = 🔑 Show the code
mayor-key-code-known = I know it ▶️
mayor-key-forgot = Forgot it
mayor-key-erase = ⌫ Erase
mayor-key-uncover = 👀 Show
mayor-key-doubt = Need help
mayor-key-redeal = Deal again
mayor-key-recap = 📜 Night secrets
mayor-key-everyone = 🎭 Who was who
mayor-key-result = ↩️ The result
mayor-key-resume = ↩️ Carry on
mayor-key-again = 🔁 Again, with the same players

## Dealing

mayor-company =
    🦁 <b>You are the mayor of Zootopia</b>
    { $count } players at the table: { $names }.
mayor-deck = <b>The cards for this game</b>
mayor-deck-how = Take them out of the box. If you have no box, the phone can deal.
mayor-deck-beyond-box = The box has cards for { $box } players. Draw the missing ones, or let the phone deal.
mayor-deck-few-copies = The box has only 7 citizens and 3 bandits. Draw the missing cards, or let the phone deal.
mayor-deck-guests = The guests have no cards. Let the phone deal, or write every role on slips of the same paper.
mayor-deck-named = <b>The deck: { $deck }</b>
mayor-deck-shortfall = ⚠️ “{ $deck }” needs { $fewest } players, and you have { $count }. We play the box.

mayor-about = <b>{ $role }.</b> { $about }
mayor-card = { $name }, your role: { $role }!

mayor-dealing = 🃏 <b>Card { $number } of { $count }</b>
mayor-cards-how = Shuffle the cards or slips and deal one each, face down.
mayor-cards-say = Look at your card, and don't let your neighbours see it. I'll come round, and each of you will quietly show it to me.
mayor-cards-which = Which card does <b>{ $name }</b> show you?

mayor-code = The mayor's code: { $code }

    Remember it, and show it to nobody.
mayor-code-how =
    🔑 <b>The mayor's code</b>
    When the phone comes back to you, I will ask for the code: without it, nobody can see the others' roles. Learn it now, as I won't show it later.

    Keep the phone until you have tapped “I know it”.
mayor-unlock = 🔑 <b>Only the mayor goes on from here.</b> Enter your code.
mayor-code-wrong = ❌ That is not the code. Wrong tries: { $wrong } of { $guesses }.
mayor-forgot =
    <b>Forgot the code, or it doesn't work?</b>
    There is no way on without it. Each deal has its own code, so yours won't work if someone dealt again without you.

    Deal once more: the roles are shuffled, and you get a new code.
mayor-locked = 🔒 <b>Too many wrong tries.</b> This deal can no longer be opened. Call the mayor, who must deal again.

mayor-passing = 📱 <b>Role { $number } of { $count }</b>
mayor-passing-say = The phone is going round the table. Look at your own role, and tell nobody what it is.
mayor-peek = <b>{ $name }</b>, hide the screen from your neighbours and tap “My role”. Read it carefully: I will show it only once.
mayor-seen = ✅ <b>{ $name }</b> has a role now, and taps nothing more.
mayor-hand-on = The phone goes to <b>{ $name }</b>. When you have it, tap your own name.
mayor-hand-back = Everyone has a role. Give the phone back to <b>the mayor</b>: from here on, only the mayor taps.
mayor-not-yet = It is not your turn. Pass the phone to { $name }.
mayor-not-yet-mayor = Everyone has a role now. Give the phone to the mayor.
mayor-doubt =
    <b>Couldn't read your role, or forgot it?</b>
    Never mind, pass the phone on. The mayor will whisper it to you afterwards.

    <b>Did someone see another player's role?</b>
    Call the mayor: the roles must be shuffled and dealt again.

mayor-cast = 🎭 <b>Who lives in town</b>
mayor-cast-say = Among us today: { $roles }.
mayor-opening = 🦁 <b>Let's begin</b>
mayor-opening-say =
    Welcome to Zootopia! I am your mayor. { $enemies ->
       *[gang] There is a gang in town, and it is sitting among us. Expel every criminal, and the town wins. But if there are ever as many of them as honest animals, they win.
        [both] There is a gang in town, and a lone hunter too, and they are all sitting among us. Expel them all, and the town wins. But if the hunter is gone and the criminals are as many as the rest of you, the gang wins.
        [loner] There is no gang in town, but a lone hunter is sitting among us. Expel him, and the town wins.
    }
    Now everyone, close your eyes. No peeking!
mayor-opening-how = From here on the screen holds secrets, so keep it to yourself. After a slip, tap “Undo”.
mayor-meeting = 🐺 <b>The den meets</b>
mayor-meeting-say = { $who ->
        [one] The den wakes up. There is just one criminal in it. Open your eyes and give me a quiet nod.
        [nick] The den wakes up: all the criminals, and Nick Wilde with them. Look at each other in silence, and remember.
       *[many] The den wakes up: all the criminals. Look at each other in silence, and remember.
    }
mayor-meeting-how = The “Roles” button always tells you who is who.
mayor-introduction = 🤝 <b>An introduction</b>
mayor-introduction-say = <b>{ $role }</b>, wake up. I'll point at the officer, so remember who it is. The officer doesn't know you, and sleeps on.
mayor-introduction-how = In silence, point at <b>{ $name }</b>.
mayor-cast-how = Does someone have to go? Send /leave during a discussion.
mayor-held = under arrest

## The day

mayor-morning-say = { $wording ->
        [0] The sun comes up, and the town wakes. Open your eyes!
        [1] Alarm clocks are ringing. Good morning, Zootopia, open your eyes!
        [2] I smell fresh doughnuts, so it must be morning. Everyone, open your eyes!
       *[3] The town stretches, yawns and opens its eyes. Good morning!
    }
mayor-quiet-night = Nobody was expelled last night.
mayor-out-night = Last night <b>{ $name }</b> was expelled. And the role was: { $role }!
mayor-out-vote = <b>{ $name }</b> leaves the town. And the role was: { $role }!
mayor-out-left = <b>{ $name }</b> leaves the game. And the role was: { $role }!
mayor-out-taken = <b>{ $name }</b> leaves the town with the Skunk. And the role was: { $role }!
mayor-out-vote-peacock = That is just what the Peacock wanted. He wins, whoever else does!
mayor-turned = { $was } turned { $role }
mayor-gone-night = Last night <b>{ $name }</b> was expelled. The role stays secret.
mayor-gone-vote = <b>{ $name }</b> leaves the town. The role stays secret.
mayor-gone-left = <b>{ $name }</b> leaves the game. The role stays secret.
mayor-gone-taken = <b>{ $name }</b> leaves the town with the Skunk. The role stays secret.
mayor-last-words = { $count ->
        [1] { $names }, you may say your last words.
       *[other] { $names }: you may say your last words, in turn.
    }
mayor-arrested = <b>{ $name }</b> is under arrest, and may talk, but not vote or choose at night.
mayor-barred = <b>{ $name }</b> has no vote today: Mr. Big says so.
mayor-released = Clawhauser has left the town, so his arrests are over. Free again: { $names }.
mayor-draw-looms = Nobody has left the town for two days and two nights. One more such day and night, and it's a draw.
mayor-last-news = And that is the end of the game. So who has won?

mayor-talk-first = Who looks suspicious to you, and why? Speak in turn, and say whom you would expel.
mayor-talk-say = Whom do you suspect today? No hints from those who have left the town.
mayor-talk-how = Tick the candidates for expulsion, at least one, and let them answer.
mayor-who-leaves = 🚶 <b>Who is leaving the game?</b> Their role will be shown, and the others play on.
mayor-who-leaves-hidden = 🚶 <b>Who is leaving the game?</b> The others play on.

mayor-vote-say = { $count ->
        [1] Time to vote! There is one candidate.
       *[other] Time to vote! The candidates are { $names }.
    } You may raise your hand only once.
mayor-confirm-say = We vote once more: for or against.
mayor-eyes-closed = Everyone, close your eyes.
mayor-one-hand = With a single candidate, one hand is enough to expel.
mayor-voteless = No vote today for { $names }.
mayor-hands-expel = Who says that <b>{ $name }</b> should leave the town? Hands up!
mayor-hands-spare = And who is <b>against</b> that? Hands up!
mayor-hands-how = Tick everyone whose hand is up. Ticked: { $count }.
mayor-changes-say = Does anyone want to change their vote? Put your hand up, and point at your new candidate. If you no longer want anyone expelled, cross your arms.
mayor-changes-how = Tap whoever changes their vote. If nobody does, tap “Count”.
mayor-changes-more = That vote is changed. Anyone else? If not, tap “Count”.
mayor-new-ballot = Whom does <b>{ $name }</b> now vote to expel?

mayor-count = ⚖️ <b>Day { $day }. The count</b>
mayor-eyes-open = Open your eyes!
mayor-unsealed-expel = To expel { $name }: { $names }.
mayor-unsealed-spare = To let them stay: { $names }.
mayor-heads = I count the votes: { $tally }.
mayor-no-hands = Nobody raised a hand.
mayor-led-expel = <b>{ $name }</b>, Bellwether decides for you today. You vote for { $target } to leave the town.
mayor-led-spare = <b>{ $name }</b>, Bellwether decides for you today. You vote to expel nobody.
mayor-tie = It's a tie, so everyone stays today.
mayor-spared = Everyone stays today.
mayor-doubled = One of these votes counts twice. I won't say whose!
mayor-to-runoff = It's a tie, so there is a second round, between { $names }.
mayor-to-confirm = <b>{ $names }</b> has the most votes, but the town has yet to confirm it.

mayor-parting-say = <b>{ $name }</b>, the Skunk may take any player along. Whom do you choose?
mayor-parting-how = Tap the name that you hear, or “Nobody”.
mayor-parting-say-hidden = <b>{ $name }</b>, if you are the Skunk, you may take any player along. Say a name, or “nobody”.
mayor-parting-how-hidden = Tap what you hear. If this is not the Skunk, nobody else leaves.
mayor-parted-alone = <b>{ $name }</b> leaves alone.

## The night

mayor-covered =
    🙈 <b>This screen holds secrets</b>
    Have everyone close their eyes, or turn the phone away. Then tap “Show”.
mayor-dusk-say = { $wording ->
        [0] Night falls, and the town goes to sleep.
        [1] The street lamps of Zootopia go out.
        [2] The moon is up, and it's time for bed.
       *[3] The animals go home and curl up under their tails.
    } Everyone, close your eyes. If I call you, wake up and answer with your hands, not a word.
mayor-dusk-first = Keep your eyes closed: the game begins with a night. If I call you, wake up and answer with your hands, not a word.
mayor-dusk-watched = The expelled may watch, but make no sound and no sign!
mayor-dusk-how = At night, say no names, and don't turn towards whoever you call.
mayor-sleeps = { $role } goes to sleep.
mayor-den-sleeps = The den goes to sleep.
mayor-call-den = <b>The den</b> wakes up. Whom do you expel? Point at one player.
mayor-call-den-by-most = <b>The den</b> wakes up. Whom do you expel? The majority decides.
mayor-absent = Nobody is left to wake up.
mayor-listens = The officer is in the game, so there is no choice. Tap “Next” for the answer.
mayor-not-offered = If that name has no button, shake your head: they must choose again.
mayor-awake = <b>{ $names }</b> { $count ->
        [1] wakes
       *[other] wake
    } up.
mayor-no-say = Under arrest, with no say: { $names }.
mayor-just-wait = Nobody can choose. Wait a little, so that no one guesses.
mayor-pause = Wait a little, so that no one guesses.
mayor-call-how = { $gesture ->
        [den] Tap the name. If they point different ways, tap “Nobody”.
        [split] Tap the name, or “They differ”.
        [pair] Tap both names.
        [sign] Which sign do you see?
       *[other] At whom do they point? Tap the name.
    }
mayor-second-pick =
    <b>{ $name }</b> is Nick! The criminals may expel one more player at once, without him.
    Say nothing aloud: hold up one finger, or show them this screen. Whom do they pick?
mayor-own-pick = At whom does <b>{ $name }</b> point? Say nothing aloud: I will work out the den's choice.
mayor-first-pick = It's a tie. Which of these was pointed at first?
mayor-answer-screen =
    In silence, show this screen:

    { $name } — <b>{ $role }</b>
mayor-learned-visitors = { $count ->
        [0] <b>Shake your head in silence:</b> nobody came.
       *[other] <b>In silence, point at those who came:</b> { $names }.
    }
mayor-answer-role =
    In silence, show that card or this screen:

    { $name } — <b>{ $role }</b>
mayor-answer-same = <b>Nod in silence:</b> { $name } and { $other } are on the same team.
mayor-answer-different = <b>Shake your head in silence:</b> { $name } and { $other } are on different teams.
mayor-answer-other = <b>Let { $name } know, in silence:</b> { $finding }
mayor-answer-cancelled = <b>Shrug in silence:</b> there is no answer.
mayor-answer-foiled = <b>Shrug in silence:</b> there is no answer. Whoever asks was expelled earlier tonight, but you announce that only in the morning.

## The dawn's private news. The words are the same every night, and $count is 0 if there is none.

mayor-news = 🌘 <b>Night { $night }. Before dawn</b>
mayor-news-held = Everyone sleeps, and I walk round the town. If I touch your shoulder, the Owl kept you talking tonight.
mayor-news-held-sign = { $count ->
        [0] Walk round the whole table, and <b>touch nobody</b>.
       *[other] Walk round the whole table, and touch <b>{ $names }</b> on the shoulder as you pass.
    }
mayor-news-luck = <b>The Cat</b> wakes up. If your luck saved you tonight, I'll nod.
mayor-news-luck-sign = { $count ->
        [0] <b>Shake your head</b> in silence.
       *[other] <b>Nod</b> in silence: { $names } has been lucky, and won't be again.
    }
mayor-news-turned = <b>The Chameleon</b> wakes up. If I nod, you are a bandit now.
mayor-news-turned-sign = { $count ->
        [0] <b>Shake your head</b> in silence.
       *[other] <b>Nod</b> in silence: { $names } is in the den now.
    }
mayor-news-joined = <b>The den</b> wakes up once more. Chameleon, if you are a bandit now, wake up too. Look at each other in silence.
mayor-news-joined-sign = { $count ->
        [0] There is no new face. Wait a little.
       *[other] Let them see that <b>{ $names }</b> is with them now.
    }

## The end

mayor-stopped = ⏹ <b>The game is stopped.</b> If that was a slip, you can carry on. For new players, send /mayor.
