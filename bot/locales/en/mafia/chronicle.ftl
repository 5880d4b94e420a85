# The chronicle of a finished game.

# For a side's win, the chronicle has the side's mafia-retell-ended-SIDE.
mafia-chronicle-ending-draw = A draw
mafia-chronicle-ending-stopped = The game was stopped
mafia-chronicle-ending-abandoned = The game was closed
mafia-chronicle-day = Day { $number }
mafia-chronicle-night = Night { $number }
mafia-fate-icon-vote = ⚖️
mafia-fate-icon-night = 🧳
mafia-fate-icon-taken = 🦨
mafia-fate-icon-left = 👋
mafia-fate-icon-idle = 💤

## As text

mafia-chronicle-secret = 🔒 The ballot was secret and stays so: only the counts are here.
mafia-result-award = { $icon } The “{ $title }” award: { $name }
mafia-chronicle-award =
    { $icon } { $name } — <b>{ $title }</b>
    { $why }.
mafia-chronicle-day-heading = ☀️ <b>Day { $number }</b>
mafia-chronicle-runoff = <i>Runoff</i>
mafia-chronicle-confirmation = <i>Confirmation</i>
mafia-chronicle-no-votes = Nobody voted.
mafia-chronicle-barred = 🤐 Barred from voting: { $names }
mafia-chronicle-arrested = 🚔 Under arrest: { $names }
mafia-chronicle-doubled = A vote that counts twice decided it.
mafia-chronicle-exit = { $icon } <b>{ $name }</b> ({ $role }) { $exit ->
        [vote] was voted out.
        [night] was expelled.
       *[other] is out: { $fate }.
    }
mafia-chronicle-fate = { $exit ->
        [vote] voted out on { $when }
        [night] expelled on { $when }
       *[other] { $when }: { $fate }
    }
mafia-chronicle-all-stay = Nobody left town.

## In the pictures

mafia-chronicle-players = { $count } players
mafia-chronicle-days = { $count } { $count ->
        [one] day
       *[other] days
    }
mafia-chronicle-secret-ballot = secret ballot
mafia-chronicle-played-out = finished by computers
mafia-row-exits = Out of the game
mafia-note-doubled = A vote that counts twice decided it
mafia-note-more = The text chronicle has the details
# A column's heading and a cell hold about eight letters, and a confirmation's about five.
mafia-column-vote = vote
mafia-column-runoff = runoff
mafia-column-confirmation = final
mafia-cell-yes = yes
mafia-cell-no = no
mafia-cell-spare = let stay
mafia-cell-nobody = nobody
mafia-cell-more = { $count } more

## The legend

mafia-sign-icon-won = 👑
mafia-sign-won = won
mafia-sign-icon-abstain = ✋
mafia-sign-abstain = abstained
mafia-sign-icon-led = 🔔
mafia-sign-led = vote taken over
mafia-sign-icon-barred = 🤐
mafia-sign-barred = barred from voting
mafia-sign-icon-arrested = 🚔
mafia-sign-arrested = under arrest
mafia-sign-icon-secret = 🔒
mafia-sign-secret = votes against the player (whose is secret)
mafia-sign-ballot = a name by day: voted against
mafia-sign-failed = the move failed
