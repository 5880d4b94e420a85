## Hints: why a move is suggested

pirats-why-commands = The captain picks booty first, and gets the bonus: { $bonus }.
pirats-why-next-to-command = From there it is one move to the captain’s seat, which is still free.
pirats-why-queues = { $ahead ->
        [0] Nobody is ahead yet, and those nearest the bow pick booty first.
        [1] A treasure has three booty tokens, and so far only one figure is ahead.
        [2] A treasure has three booty tokens, and so far two figures are ahead.
       *[other] It will get no booty, but after the sailing it can move forward for free.
    }
pirats-why-affords = With these cards the { $figure } can reach { $place }.
pirats-why-keeps = That keeps your cards of { $ship }: the more of one ship’s, the longer the move.
pirats-why-scores-most = No other token here is worth as much to you: { pirats-points }.
pirats-why-scores = { $points ->
        [0] It is worth nothing yet: only a bonus of its colour makes it score.
       *[other] It gives you { pirats-points } at once.
    }
pirats-why-denies = Otherwise { $name } may take it, for { pirats-points }.
pirats-why-awaits-bonus = It gains if you win a bonus that is on the board now: { $bonus }.
pirats-why-broke = Your cards are too few to move a figure.
pirats-why-saves = More cards will pay for a longer move later.
pirats-why-stays = The toad keeps its seat for the next treasure, and need not pay to board again.
pirats-why-passes = This action is optional, and everything stays as it is.

## Hints: the points that the suggested move gives up, and what it gains for them

pirats-cost-booty = Taking { $booty } would give you { pirats-points } more now.
pirats-cost-seat = The { $figure } on { $place } would get about { pirats-points } more from that sailing.
pirats-but-picks-again = But you pick again in this sailing, and should get no less in all: { pirats-points }.
pirats-but-costs-rival = But then { $name } could get { pirats-points } more.
pirats-but-gains = But this token is worth { pirats-points } if you win a bonus that is on the board now: { $bonus }.
pirats-but-next-treasure = But the toad keeps its seat for free, and the next treasure has a token worth { pirats-points } to you.
pirats-but-looks-ahead = But over several rounds the hinted move should gain more.
