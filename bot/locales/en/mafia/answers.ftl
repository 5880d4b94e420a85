# The bot's own answers to typed questions about the game.

## Help

mafia-help-day =
    ☀️ This is the discussion: the town is deciding whom to suspect.
    1. Question the players, or say whom you suspect.
    2. Tap a name under the day’s message to nominate a candidate.
    3. Tap “{ mafia-button-ready }”.
    /status brings the buttons back.
mafia-help-voting = 🗳 In the day’s discussion, tap a name to nominate a candidate, and then “{ mafia-button-ready }”. Once most players are ready, I send a button for each candidate: choose one, or abstain. { mafia-vote-finality }
mafia-help-vote = You vote with the buttons, and you may abstain.
mafia-help-den = 🌙 The den is choosing whom to expel. Tap a name in the night’s message, or write it to me.
mafia-help-ability = Use the buttons in the night’s message, or write to me whom you choose. You may also skip tonight.
mafia-help-waiting = You have nothing to do just now: we are waiting for the others.
mafia-help-floor = 🎤 These are your last words. When you have finished, tap “{ mafia-button-done }”.
mafia-help-out = { mafia-refusal-out }
mafia-help-act = Abilities work at night. Whoever has one gets its buttons then.
mafia-help-change = To change your mind, write another name or tap another button.
mafia-help-talk = Write in your own words. In the discussion, the computer players understand accusations, good words, claimed roles and questions. At night, criminals talk to the den in their private chat with me, and nobody else sees it. I answer questions about the game at any time, and ask if I am unsure.

## Answers

mafia-answer-alive = Still playing: { $names }.
mafia-answer-out = <b>Out of the game</b>
mafia-answer-nobody-out = Nobody is out yet.
mafia-answer-exit = • { $name }: { $exit ->
        [vote] voted out
        [night] expelled at night
        [taken] taken along
        [left] left the game
        [idle] put out for idleness
       *[none] still playing
    }
mafia-answer-roles-hidden = Roles are hidden until the game ends.
mafia-answer-no-night = No night has passed yet.
mafia-answer-no-vote = The town has not voted yet.
mafia-answer-nobody-voted-out = ⚖️ That vote expelled nobody.
mafia-answer-no-nominees = Nobody is nominated yet.
mafia-answer-nominees-later = There are no candidates now: they are nominated in the day’s discussion.
mafia-answer-no-claims = Nobody who is still playing has claimed a role.
mafia-answer-no-claim = Nobody has claimed that role ({ $role }), and who really has it is a secret.
mafia-answer-deck = <b>The roles still in the game</b>
mafia-answer-role-dealt = { $role }: that role was dealt.
mafia-answer-role-absent = { $role }: that role is not in this game.
mafia-answer-role-shown = { $role }: that role is out.
mafia-answer-role-secret = { $role }: that role may have been dealt. { mafia-peek-secret }
mafia-answer-no-team = Your role comes with no list of partners.
mafia-answer-no-results = You have learned nothing at night so far.
mafia-answer-no-report = The mayor does not say whether a move worked: judge by what happened next.
mafia-answer-own-night = Your move on night { $night }: { $choices }.
mafia-answer-own-night-failed = { mafia-answer-own-night } That player stayed: something stopped it, or the den chose otherwise.
mafia-answer-own-pick = pick { $name } in the den
mafia-answer-who-expels = The mayor does not say who did it. Who can expel at night: { $who }.
mafia-answer-the-den = the den
mafia-answer-why-quiet = The mayor does not say why. An attempt may have been foiled, or the den may have disagreed or picked nobody.
mafia-answer-critics = Who accused or nominated <b>{ $name }</b> that day, in order: { $names }.
mafia-answer-no-reasons = The others gave no reason aloud.
mafia-answer-nominated-by = <b>{ $name }</b> was nominated by { $names }.
mafia-answer-candidate = <b>{ $name }</b> is among the candidates.
mafia-answer-not-nominated = <b>{ $name }</b> is not on the ballot: only those nominated in the discussion are. An accusation alone is not enough.
mafia-answer-left-off = <b>{ $name }</b> is no longer a candidate in this round.
mafia-answer-nominated-by-you = You were nominated by { $names }.
mafia-answer-candidate-you = You are among the candidates.
mafia-answer-not-nominated-you = Nobody nominated you, so you are safe in this vote.
mafia-answer-left-off-you = You are no longer a candidate in this round.
mafia-answer-said-today = This is what was said in the discussion:
mafia-answer-votes-so-far = Votes to expel so far: { $votes } of { $voters }.
mafia-answer-ballots = The votes so far:
mafia-answer-rivals = A game can have only one of these, and it is claimed by { $names }. Someone is bluffing.
mafia-answer-last-chance = If the town expels one of its own today, the criminals can win by morning.
mafia-answer-den-gone = 🐺 Only you are left in the den. Out of the game: { $names }.
mafia-answer-last-words = 🎤 <b>Last words</b>
mafia-answer-untimed = There is no time limit: we go on when everyone has moved.
mafia-answer-den = 🐺 The den’s picks so far:
mafia-answer-den-thinking = still thinking
mafia-answer-den-alone = 🐺 Nobody else has a pick, so it is up to you. Write a name.

## Why a vote was lost, or a player left

mafia-answer-why-barred = That is Mr. Big’s doing: at night he picks a player who cannot vote the next day.
mafia-answer-why-arrested = Clawhauser arrests a criminal whom he checks at night, and the arrested do not vote.
mafia-answer-taken = <b>{ $name }</b> was voted out, and had the right to take one player along.

## For a lone player, once the game has been played out

mafia-hindsight-day = ☀️ <b>Day { $day }</b>
mafia-hindsight-stayed = <b>{ $name }</b> was still in the game when you left.
mafia-hindsight-lasted = <b>{ $name }</b> stayed in the game to the end.
mafia-hindsight-chronicle = The game’s chronicle shows who did it.
mafia-hindsight-roles = To see everyone’s role, ask “Who was mafia?” or watch the rest.
