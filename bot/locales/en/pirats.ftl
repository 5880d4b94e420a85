## The game in menus and settings

pirats-title = Sewer Pirats
pirats-pitch = Seat your crew on three ships and share out the treasure. A board game for 2–5, played right in the chat.
pirats-command = Play Sewer Pirats
pirats-option-crews = Crews
pirats-option-crews-own = each their own
pirats-option-crews-same = the same for all
pirats-option-abilities = Abilities
pirats-option-abilities-on = on
pirats-option-abilities-off = off
pirats-option-weasel = Second action
pirats-option-weasel-printed = any figure
pirats-option-weasel-narrow = weasel only
pirats-option-board = Board
pirats-option-board-picture = picture
pirats-option-board-text = text
pirats-options-about = Matching crews even the odds, and a first game is easier without abilities. By the book, the weasel’s second action may move any figure; “weasel only” is a house rule.
pirats-timer-turn = Turn
pirats-timer-choice = Smaller choice
pirats-same-crews = Everyone has the same four species at this table.
pirats-no-abilities = Abilities are off at this table: all figures are alike.
pirats-narrow-weasel = At this table the weasel’s second action may move only the weasel.

pirats-feat-boarder = Boarding Party
pirats-feat-boarder-about = Become captain straight from the shore
pirats-feat-family = Family Business
pirats-feat-family-about = Sail with three of your figures on one ship
pirats-feat-racer = Racing Snail
pirats-feat-racer-about = Slide two seats in one move of your snail
pirats-feat-taxman = Customs Officer
pirats-feat-taxman-about = Collect three cards with your raccoon in one game
pirats-feat-gourmet = Gourmet
pirats-feat-gourmet-about = Score in all five colours
pirats-feat-cannery = Cannery
pirats-feat-cannery-about = Score 20 points or more for cans

## Pieces

pirats-ship-fish = Fish
pirats-ship-cat = Cat
pirats-ship-bird = Bird
pirats-of-fish = the Fish
pirats-of-cat = the Cat
pirats-of-bird = the Bird
pirats-place = seat { $berth } of { $ship }
pirats-places = seats { $berths } of { $ship }
pirats-place-captain = the captain’s seat of { $ship }
pirats-suit-fish = { $count } Fish
pirats-suit-fish-object = { $count } Fish
pirats-suit-cat = { $count } { $count ->
        [one] Cat
       *[other] Cats
    }
pirats-suit-cat-object = { $count } { $count ->
        [one] Cat
       *[other] Cats
    }
pirats-suit-bird = { $count } { $count ->
        [one] Bird
       *[other] Birds
    }
pirats-suit-bird-object = { $count } { $count ->
        [one] Bird
       *[other] Birds
    }
pirats-no-cards = none
pirats-held = Your cards: { $cards }.
pirats-and = { $others } and { $last }
pirats-or = { $others } or { $last }
pirats-species-raccoon = Raccoon
pirats-species-cockroach = Cockroach
pirats-species-weasel = Weasel
pirats-species-rat = Rat
pirats-species-toad = Toad
pirats-species-snail = Snail
pirats-ability-raccoon = rivals pay its owner a card to jump it
pirats-ability-cockroach = pays one card less
pirats-ability-weasel = after its move, gives a second action
pirats-ability-rat = may take two booty tokens
pirats-ability-toad = may stay aboard instead of taking booty
pirats-ability-snail = after its move, slides on if the top card matches
pirats-booty-fries = Fries
pirats-booty-noodles = Noodles
pirats-booty-burgers = Burger
pirats-booty-dolls = Doll
pirats-booty-cans = Can
pirats-take-fries = fries ({ $value })
pirats-take-noodles = noodles ({ $value })
pirats-take-burgers = a burger ({ $value })
pirats-take-dolls = a doll
pirats-take-cans = a can
pirats-bonus-fries = { $count ->
        [1] ketchup
       *[other] ketchups
    }
pirats-bonus-noodles = chili
pirats-bonus-burgers = { $count ->
        [1] soda
       *[other] sodas
    }
pirats-bonus-dolls = { $count ->
        [1] parrot
       *[other] parrots
    }
pirats-bonus-cans = { $count ->
        [1] opener
       *[other] openers
    }
pirats-prize-fries = ketchup (+{ $extra } on fries)
pirats-prize-noodles = chili (+{ $extra } on noodles)
pirats-prize-burgers = soda (+{ $extra } on burgers)
pirats-prize-dolls = a parrot (+{ $extra } on dolls)
pirats-prize-cans = an opener (+{ $extra } on cans)
pirats-haul-unused = { $kind }: a bonus with no booty, 0
pirats-haul-extra = { $count } { $count ->
        [one] token
       *[other] tokens
    } × { $extra } ({ $bonus })
pirats-points = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
pirats-cards = { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
pirats-price-free = free
pirats-price-cards = { $count } { $count ->
        [one] card
       *[other] cards
    } of { $ship }
pirats-price = { pirats-price-cards }{ $toll ->
        [0] {""}
        [one] {" "}and { $toll } for the raccoon
       *[other] {" "}and { $toll } for the raccoons
    }
pirats-price-toll = { pirats-price-cards } for the { $toll ->
        [one] raccoon
       *[other] raccoons
    }

## The board

pirats-board-ship = { $suit } <b>{ $ship }</b>
pirats-board-near = This sailing: { $tokens }
pirats-board-far = Next: { $tokens }
pirats-board-piles =
    <b>Market:</b> { $market } · deck: { $deck }
    Treasures in the supply: { $supply }
pirats-board-player =
    <b>{ $name }</b> — { pirats-points }
    Cards: { $cards } · ashore: { $ashore }
pirats-board-away = { $name } (away)
pirats-board-tokens = Tokens: { $tokens }
pirats-board-final = <b>The game is over.</b>

pirats-picture-near = THIS SAILING
pirats-picture-far = NEXT
pirats-picture-last = last treasure!
pirats-picture-market = MARKET
pirats-picture-deck = DECK
pirats-picture-ashore = ASHORE
pirats-picture-cards = CARDS
pirats-picture-tokens = TOKENS
pirats-picture-score = SCORE
pirats-picture-player = Player { $number }

pirats-warn-last = ⚠️ Sailing { $ships } ends the game.
pirats-warn-finale = 🏁 The last sailings, and then the count.
pirats-warn-stall = ⚠️ Unless a figure moves, the game ends in { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }.

pirats-ask-player = <b>{ $name } to play</b>
pirats-ask-you = <b>{ $mark } Your move</b>
pirats-ask-computer = <b>{ $name }</b> is thinking…
pirats-ask-stand-in = The computer is playing for <b>{ $name }</b>…
pirats-ask-paused = ⏸ <b>Paused:</b> nobody is at the table.
pirats-ask-due = { $heading } · ⏳ { $due }
pirats-ask-action = Tap a figure and a seat, or draw two cards.
pirats-ask-second_action = The weasel has a second action: move it again or draw two cards.
pirats-ask-second-draw = The weasel can go no further, but you may draw two cards.
pirats-ask-second-any = A second action: move any figure or draw.
pirats-ask-discard = The hand limit is { $limit }: discard { pirats-cards }. Nobody sees which.
pirats-ask-booty = Which booty does the { $figure } take?
pirats-ask-toad = The toad takes booty or stays aboard.
pirats-ask-second_booty = The rat may take a second token.

pirats-remind-turn = { $mark } { $name }, it is your turn!
pirats-remind-choice = { $mark } { $name }, the board is waiting for your choice!

## Buttons

pirats-short-raccoon = Raccoon
pirats-short-cockroach = Roach
pirats-short-weasel = Weasel
pirats-short-rat = Rat
pirats-short-toad = Toad
pirats-short-snail = Snail
pirats-button-deck = Deck
pirats-button-pass = End the turn
pirats-button-pass-short = Pass
pirats-button-enough = One is enough
pirats-button-stay = Stay aboard
pirats-button-onward = { $berth ->
        [4] 🦦 To captain
       *[other] 🦦 To seat { $berth }
    }
pirats-button-take = { $sign } { $kind } ({ $value }): +{ pirats-points }
pirats-button-undo = Start over
pirats-button-discard = Discard
pirats-button-back = Take my seat back
pirats-button-delegate = Turn auto-pick on
pirats-button-undelegate = Turn auto-pick off
pirats-button-hand = My hand
pirats-button-species = Species
pirats-button-points = Scoring

## Answers to taps

pirats-again = Tap again to confirm.
pirats-toast-wait = { $name } is to play. { $held }
pirats-toast-back = Welcome back! { $held }
pirats-toast-delegate = The computer will pick your booty and discards until you turn this off. { pirats-again }
pirats-toast-delegated = The computer picks your booty and discards. You still move your figures.
pirats-toast-undelegated = You pick your own booty and discards.
pirats-toast-done = Done!
pirats-toast-figure = { $figure } can reach { $places }. Tap a seat.
pirats-toast-stuck = { $figure } cannot move now. { $held }
pirats-toast-figure-first = First tap one of your figures in the top row, then a seat.
pirats-toast-move = { $figure } goes to { $place }: { $price }. { pirats-again }
pirats-toast-take = Take { $booty } for { pirats-points }? { pirats-again }
pirats-toast-stay = Keep the toad aboard, with no booty? { pirats-again }
pirats-toast-enough = Leave the second token? { pirats-again }
pirats-toast-pass = Give up the second action? { pirats-again }
pirats-toast-deck = Draw two cards from the deck? { pirats-again }
pirats-toast-drawn = Cards drawn. See them under “My hand”.
pirats-toast-one-more = Taking { $cards }. Tap a second card in the market.
pirats-toast-only-one = The market has only one card of { $ship }. Pick another to go with it.
pirats-toast-market = Take { $cards }? { pirats-again }
pirats-toast-taken = You take { $cards }.
pirats-toast-discard-start = Pick { pirats-cards } to discard. You hold { $hand }.
pirats-toast-discard-more = Discarding { $cards }. Pick { $count } more from { $hand }.
pirats-toast-discard-ready = Discard { $cards } and keep { $hand }? Tap “Discard”.
pirats-toast-discarded = Discarded. You keep { $hand }.
pirats-toast-no-such-card = No more cards of { $ship } to spare: you have { $held }.

pirats-alert-reach = { $figures } can reach { $places }.
pirats-alert-movable = That can move the { $figures }. Tap a figure to see where.
pirats-alert-broke = That moves no figure, so draw cards.
pirats-alert-excess = Discard { pirats-cards }.
pirats-alert-onlooker = You are watching this game, so you have no cards.
pirats-alert-species =
    🦝 Raccoon: a card to jump it
    🪳 Roach: pays one card less
    🦦 Weasel: a second action
    🐀 Rat: may take two booty
    🐸 Toad: may stay aboard
    🐌 Snail: slides on with a lucky card
pirats-alert-points =
    Booty scores its number plus your bonuses:
    { $bonuses }

pirats-refusal-game_over = The game is over.
pirats-refusal-not_your_move = It is not your move.
pirats-refusal-not_now = That cannot be done now.
pirats-refusal-away = The computer is playing your seat. Tap “Take my seat back” to return.
pirats-refusal-not_away = You are in the game already.
pirats-refusal-no_such_figure = That species is not in your crew.
pirats-refusal-weasel_only = Only the weasel moves in the second action.
pirats-refusal-other_ship = That figure is aboard { $ship } and cannot change ships.
pirats-refusal-not_forward = Figures only move forward, towards the captain’s seat.
pirats-refusal-berth_taken = That seat is taken. Pick a free one.
pirats-refusal-gap_ahead = Seat { $berth } is free. To become captain, every seat ahead of the figure must be taken.
pirats-refusal-too_few_cards = That needs { $price }; you have { $held }.
pirats-refusal-not_in_market = The market has no such cards.
pirats-refusal-wrong_discard = Discard exactly { pirats-cards } from your hand.
pirats-refusal-no_such_booty = That token is not there.

## What happened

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

## Notices

pirats-notice-opening =
    🏴‍☠️ <b>All aboard!</b> Turn order: { $order }.

    Pay a ship’s cards to seat your figures on it. Make one of them captain 👑, and the ship sails on your next turn. Those nearest the bow pick treasure first; most points wins.

    Your cards are under “My hand”. More in /rules.
pirats-notice-away = The computer now plays for { $name }. To return, tap “Take my seat back” under the board; otherwise the game counts as lost.

pirats-result-won = <b>{ $names } { $count ->
        [1] wins
       *[other] share the win
    }!</b>
pirats-result-you = <b>You win!</b>
pirats-result-nobody = <b>Nobody wins:</b> every player has left.
pirats-result-player = { $name } — <b>{ pirats-points }</b>
pirats-result-forfeit = { $name } — forfeit ({ pirats-points })
pirats-result-stopped = <b>The game is stopped</b>, with no result.
pirats-result-deserted = <b>The game is closed</b>, with no result: nobody is left at the table.
