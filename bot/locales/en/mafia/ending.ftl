# The result of a game, and the recap of its nights.

mafia-result-draw =
    <b>A draw</b>
    Nobody has left town in three days and nights.
mafia-result-draw-deserted =
    <b>A draw</b>
    The city is empty, with nobody left to win it.
mafia-result-own-goal = A win of their own: <b>{ $name }</b>, { $role }.
mafia-result-abandoned =
    <b>The game is closed</b>
    Nobody has answered for two days and nights. There are no winners.
mafia-result-stopped =
    <b>The game was stopped</b>
    There are no winners.
mafia-result-winners = <b>Winners</b>
mafia-result-others = <b>The rest</b>
mafia-result-roles = <b>Who was who</b>
mafia-played-out = 🤖 With no people left, the computer players played out the rest.
mafia-own-fate = <b>{ $name }</b>, your role: { $role }. Your fate: { $fate }.
mafia-own-win = But your team won, and so did you!
mafia-own-win-alone = That is just what you wanted: you have won!
mafia-fate-vote = voted out
mafia-fate-night = expelled at night
mafia-fate-taken = taken by the Skunk
mafia-fate-left = left
mafia-fate-idle = idle

mafia-recap = 📜 <b>What really happened at night</b>
mafia-deed-den = The den
mafia-deed-nobody = 🕊 { $why ->
        [spared] The den agreed to expel nobody
        [split] The den could not agree
        [absent] No criminal made a pick
       *[done] The den expelled nobody
    }
mafia-deed-foiled = expelled before making the move
mafia-deed-moot = too late, already expelled
