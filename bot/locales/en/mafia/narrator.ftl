# The narrator's announcements to the group: the opening, each dawn and each verdict.
# These are the facts. His comments on them are in says/.

mafia-says = 🦁 { $line }

mafia-opening = 🦁 <b>Mayor Lionheart speaking!</b>
mafia-opening-no-gang = There is no gang in this game: the enemy works alone.
mafia-opening-classic = 🃏 The deck is <b>Classic</b>: our take on the detective, the doctor, the don and the mafia.
mafia-opening-city = 🃏 The deck is <b>Big City</b>.
mafia-opening-chaos = 🃏 The deck is <b>Chaos</b>. Any role may have been dealt, and you will learn which only at the end.
mafia-opening-own = 🃏 Today’s deck is <b>your own</b>.
mafia-opening-guests = The city’s guests are our own roles, not the printed game’s. What each does: <code>/rules guests</code>
mafia-opening-deck = <b>Roles in this game</b>
mafia-opening-cards = Your role is waiting <a href="{ $url }">in your private chat with me</a>.

mafia-house = <b>House rules</b>
mafia-house-secret_ballot = • Secret ballot: you see how many votes, but not whose.
mafia-house-confirmation = • Confirmation: before anyone is expelled, the town votes again, yes or no.
mafia-house-last_words = • Last words: the expelled may say their piece. All but a revealed Nick.
mafia-house-sealed_ballot = • Sealed ballots: you see who voted how only after the count.
mafia-house-runoff = • Second vote: on a tie, the town votes once more.
mafia-house-hidden_roles = • Hidden roles: the town learns who the departed were only when the game ends.
mafia-house-sparing = • Let them stay: with a single candidate, you may also vote against expelling them.
mafia-house-night_first = • Night first: the game opens with a night, not a discussion.
mafia-house-boss_decides = • The boss decides: the den need not agree. The most picked player goes, and Mr. Big breaks a tie.
mafia-house-changeable_votes = • Votes can change: you may change yours until the count.
mafia-house-see_all = • The expelled see all: after any last words, they are shown the roles and each night’s moves in private.
# Only in games of editions 1 and 2.
mafia-house-by_the_book = • By the book: a lone candidate has no “let them stay”, and the mayor says aloud whose vote Bellwether took.
mafia-house-fewer = • One criminal fewer than usual, but at least one.
mafia-house-more = • One criminal more than usual.

mafia-dawn = 🌅 <b>The morning of day { $day }</b>
mafia-dawn-quiet = Nobody was expelled last night.
mafia-dawn-arrest = 🚔 <b>{ $name }</b> is under arrest: free to talk, but not to vote or act at night.
mafia-dawn-barred = 🤐 <b>{ $name }</b> will not vote today. Some offers cannot be refused.
mafia-parting-line =
    ✍️ <b>{ $name }</b> writes to the paper:
    <blockquote>“{ $line }”</blockquote>

mafia-out-night = 🧳 <b>{ $name }</b> has been run out of town. Role: { $role }.
mafia-out-taken = 🦨 The Skunk takes <b>{ $name }</b> with him. Role: { $role }.
mafia-out-vote = ⚖️ The town expels <b>{ $name }</b>. Role: { $role }.
mafia-out-left = 🚶 <b>{ $name }</b> has left the game. Role: { $role }.
mafia-out-idle = 💤 <b>{ $name }</b> is out after a second idle day. Role: { $role }.
mafia-gone-night = 🧳 <b>{ $name }</b> has been run out of town.
mafia-gone-taken = 🦨 The Skunk takes <b>{ $name }</b> with him.
mafia-gone-vote = ⚖️ The town expels <b>{ $name }</b>.
mafia-gone-left = 🚶 <b>{ $name }</b> has left the game.
mafia-gone-idle = 💤 <b>{ $name }</b> is out after a second idle day.

mafia-verdict-own-goal = For this role, that is a win!
mafia-verdict-plays-on = The game goes on.
mafia-verdict-nobody = ⚖️ <b>Nobody is expelled today.</b>
mafia-verdict-tie = ⚖️ <b>The count is a tie, so nobody is expelled today.</b>
mafia-verdict-spared = ⚖️ <b>There is no majority to expel, so everyone stays today.</b>
mafia-verdict-runoff = ⚖️ <b>The count is a tie, so there will be a second vote.</b> Still in it: { $names }.
mafia-verdict-pending = ⚖️ The town’s choice is <b>{ $name }</b>. It has yet to be confirmed.
mafia-verdict-heads = Votes: { $tally }.
mafia-verdict-no-votes = There were no votes.
mafia-verdict-led = 🔔 Bellwether makes <b>{ $name }</b> vote to { $ballot }. The tally includes that.
mafia-verdict-doubled = <b>One of these votes counted twice</b>, and that { $effect ->
        [tie] made the tie
       *[other] decided it
    }.
# Only in games of editions 1 and 2.
mafia-verdict-led-in-secret = Those are the votes as cast. But <b>Bellwether secretly decided one player’s vote</b>, and that changed the result.

mafia-released = 🔓 With Clawhauser gone, all arrests are lifted. Free again: { $names }.
mafia-warned = 💤 { $names }, I have not heard from you all day. To stay in the game, be sure to nominate or vote tomorrow.
mafia-draw-looms = ⏳ Nobody has gone out for two days and nights. One more such round and it is a draw.
mafia-deserted = 🤖 No people are left in the game. The computer players will finish it.
