### What happened in each move

pirats-told-crew = { $name } gets a crew: { $crew }
pirats-told-laid = New treasure before { $ship }: { $tokens }
pirats-told-refilled = The market gets { $cards }
pirats-told-reshuffled = The discards are shuffled into a new deck
pirats-told-deck = { $name } draws { $count } from the deck
pirats-told-received = { $name } gets { $cards }, unseen
pirats-told-market = { $name } takes { $cards } from the market
pirats-told-discarded = { $name } discards { pirats-cards }
pirats-told-buried = { $name } puts { $cards } face down
pirats-told-cost = { $cost ->
        [0] for free
        [one] for { $cost } card
       *[other] for { $cost } cards
    }
pirats-told-moved = { $name }’s { $figure } goes to { $place } { pirats-told-cost }
pirats-told-captain = { $name }’s { $figure } becomes captain of { $ship } { pirats-told-cost }
pirats-told-tolls =
    { $move }; { $owners } { $count ->
        [one] gets a card for the raccoon
       *[other] get a card each for their raccoons
    }
pirats-told-flipped = { $name }’s snail turns up a card of { $ship } and stops
pirats-told-slid = { $name }’s snail turns up a lucky card and slides to { $place }
pirats-told-swapped = { $name }’s snail turns up a lucky card and slides to { $place }, swapping with the { $other }
pirats-told-passed-weasel = { $name }’s { $figure } skips its second action
pirats-told-passed-rat = { $name }’s { $figure } leaves the second token
pirats-told-sailed = ⛵ The { $ship } sails, and { $name } gets { $bonus }
pirats-told-drifted = ⛵ The { $ship } sails without a captain
pirats-told-took = { $name }’s { $figure } takes { $booty }
pirats-told-stayed = { $name }’s { $figure } stays aboard
pirats-told-missed = { $name }’s { $figure } gets no booty and is now on seat { $berth }
pirats-told-exhausted = 🏁 No treasure is left before { $ship }
pirats-told-stalled = 🏁 Five rounds of nothing but draws
pirats-told-late = { $name } runs out of time
pirats-told-away = { $name } leaves the seat to the computer
pirats-told-back = { $name } is back
pirats-told-delegated = { $name } leaves booty and discards to the computer
pirats-told-undelegated = { $name } turns auto-pick off
pirats-told-ended-scored = The game is over, and the points are counted
pirats-told-ended-deserted = The game is closed: nobody is playing
pirats-told-ended-stopped = The game is stopped
