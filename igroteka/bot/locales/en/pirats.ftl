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
pirats-option-board = Board
pirats-option-board-picture = picture
pirats-option-board-text = text
pirats-options-about = Matching crews even the odds, and a first game is easier without abilities.
pirats-timer-turn = Turn
pirats-timer-choice = Smaller choice
pirats-same-crews = Everyone has the same four species at this table.
pirats-no-abilities = Abilities are off at this table: all figures are alike.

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
pirats-species-raccoon = Raccoon
pirats-species-cockroach = Cockroach
pirats-species-weasel = Weasel
pirats-species-rat = Rat
pirats-species-toad = Toad
pirats-species-snail = Snail
pirats-ability-raccoon = rivals pay its owner a card to jump it
pirats-ability-cockroach = pays one card less
pirats-ability-weasel = after its move, may move again or draw
pirats-ability-rat = may take two booty tokens
pirats-ability-toad = may stay aboard instead of taking booty
pirats-ability-snail = after its move, slides on if the top card matches
pirats-booty-fries = Fries
pirats-booty-noodles = Noodles
pirats-booty-burgers = Burger
pirats-booty-dolls = Doll
pirats-booty-cans = Can
pirats-bonus-fries = ketchup
pirats-bonus-noodles = chili
pirats-bonus-burgers = soda
pirats-bonus-dolls = parrot
pirats-bonus-cans = opener
pirats-points = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
pirats-cards = { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
pirats-price-free = free
pirats-price = { $cost } { $ship }{ $toll ->
        [0] {""}
        [one] {" "}and { $toll } for the raccoon
       *[other] {" "}and { $toll } for the raccoons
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
pirats-picture-turn = { $name } to play
pirats-picture-over = Game over
pirats-picture-last = last treasure!
pirats-picture-market = MARKET
pirats-picture-deck = DECK
pirats-picture-supply = SUPPLY
pirats-picture-ashore = ASHORE
pirats-picture-cards = CARDS
pirats-picture-tokens = TOKENS
pirats-picture-score = SCORE
pirats-picture-player = Player { $number }

pirats-warn-last = ⚠️ Last treasure before { $ships }: that sailing ends the game.
pirats-warn-finale = 🏁 The last sailings, and then the count.
pirats-warn-stall = ⚠️ Unless a figure moves, the game ends in { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }.

pirats-ask-player = <b>{ $name } to play</b>
pirats-ask-you = <b>{ $mark } Your move</b>
pirats-ask-computer = <b>{ $name }</b> is thinking…
pirats-ask-stand-in = The computer is playing for <b>{ $name }</b>…
pirats-ask-due = ⏳ Time runs out { $due }.
pirats-ask-action = Tap a figure, then a seat. Or draw two cards: from the market or the deck.
pirats-ask-second_action = 🦦 The weasel has a second action: move it again, draw two cards or end the turn.
pirats-ask-discard = The hand limit is { $limit }: discard { pirats-cards }. Nobody sees which.
pirats-ask-booty = { $ship } is sailing: pick the booty for { $figure }.
pirats-ask-toad = { $ship } is sailing: pick the booty for { $figure }, or keep it aboard for next time.
pirats-ask-second_booty = 🐀 The rat may take a second token.

pirats-remind-turn = { $mark } { $name }, it is your turn!
pirats-remind-choice = { $mark } { $name }, the board is waiting for your choice!
pirats-remind-solo = ⏳ Time is nearly up: then the computer will move for you.

## Buttons

pirats-short-raccoon = Raccoon
pirats-short-cockroach = Roach
pirats-short-weasel = Weasel
pirats-short-rat = Rat
pirats-short-toad = Toad
pirats-short-snail = Snail
pirats-button-deck = Deck
pirats-button-pass = End the turn
pirats-button-enough = One is enough
pirats-button-stay = 🐸 Stay aboard
pirats-button-take = { $booty } { $kind }: +{ pirats-points }
pirats-button-undo = Start over
pirats-button-discard = Discard
pirats-button-back = Take my seat back
pirats-button-hand = 🃏 My hand
pirats-button-species = 🐾 Species
pirats-button-points = 💰 Scoring

## Answers to taps

pirats-toast-wait = { $name } is to play. Your cards: { $hand }
pirats-toast-back = Welcome back! Your cards: { $hand }
pirats-toast-done = Done!
pirats-toast-figure = { $figure }: now tap a seat. Within reach: { $places }
pirats-toast-stuck = { $figure } cannot move now. Your cards: { $hand }
pirats-toast-figure-first = First tap one of your figures in the top row, then a seat.
pirats-toast-move = { $figure } → { $place }: { $price }. Tap again to confirm.
pirats-toast-promote = { $figure } becomes captain { $place }: { $price }. Tap again to confirm.
pirats-toast-deck = Draw two cards from the deck? Tap again to confirm.
pirats-toast-drawn = Cards drawn. See them under “My hand”.
pirats-toast-one-more = { $cards } and… tap a second card in the market.
pirats-toast-market = Take { $cards }? Tap again to confirm.
pirats-toast-taken = You take { $cards }.
pirats-toast-discard-start = Pick { pirats-cards } to discard. You have { $hand }
pirats-toast-discard-more = Discarding { $cards }. Pick { $count } more from { $hand }
pirats-toast-discard-ready = Discard { $cards } and keep { $hand }? Tap “Discard”.
pirats-toast-discarded = Your cards: { $hand }
pirats-toast-no-such-card = No { $ship } to spare: you have { $held }.

pirats-alert-hand = Your cards: { $hand }
pirats-alert-affordable = You can afford:
pirats-alert-broke = That moves no figure, so draw cards.
pirats-alert-excess = Discard { pirats-cards }.
pirats-alert-onlooker = You are watching this game, so you have no cards.
pirats-alert-species =
    🦝 charges a card to be jumped
    🪳 pays one card less
    🦦 gets a second action
    🐀 may take two booty tokens
    🐸 may stay aboard
    🐌 slides on with a lucky card
pirats-alert-points =
    Booty scores its number. A captain’s bonus adds to each of your tokens of its kind:
    { $bonuses }

pirats-refusal-game_over = The game is over.
pirats-refusal-not_your_move = It is not your move.
pirats-refusal-not_now = That cannot be done now.
pirats-refusal-away = The computer is playing your seat. Tap “Take my seat back” to return.
pirats-refusal-not_away = You are in the game already.
pirats-refusal-no_such_figure = That species is not in your crew.
pirats-refusal-weasel_only = Only the weasel moves in the second action.
pirats-refusal-other_ship = That figure is aboard { $ship } and cannot change ships.
pirats-refusal-not_forward = Figures only move forward, towards 👑.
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
pirats-told-moved = { $name }: { $figure } → { $place } { pirats-told-cost }
pirats-told-captain = { $name }: { $figure } → captain of { $ship } { pirats-told-cost }
pirats-told-tolls = { $move }, plus { $count } to 🦝{ $owners }
pirats-told-flipped = { $name }: 🐌 turns up { $card } and stops
pirats-told-slid = { $name }: 🐌 turns up { $card }, slides to { $place }
pirats-told-swapped = { $name }: 🐌 turns up { $card }, swaps with { $other } to { $place }
pirats-told-passed-weasel = { $name }: { $figure } skips its second action
pirats-told-passed-rat = { $name }: { $figure } leaves the second token
pirats-told-sailed = ⛵ { $ship } sails! { $name } gets { $bonus }
pirats-told-drifted = ⛵ { $ship } sails without a captain
pirats-told-took = { $name }: { $figure } takes { $booty }
pirats-told-stayed = { $name }: { $figure } stays aboard
pirats-told-missed = { $name }: no booty for { $figure }, now on seat { $berth }
pirats-told-exhausted = 🏁 No treasure is left before { $ship }
pirats-told-stalled = 🏁 Five rounds of nothing but draws
pirats-told-late = { $name } runs out of time
pirats-told-away = { $name } leaves the seat to the computer
pirats-told-back = { $name } is back
pirats-told-ended-scored = The game is over, and the points are counted
pirats-told-ended-deserted = The game is closed: nobody is playing
pirats-told-ended-stopped = The game is stopped

## Notices

pirats-notice-opening =
    🏴‍☠️ <b>All aboard!</b> Turn order: { $order }.

    Pay a ship’s cards to seat your figures on it. Make one of them captain 👑, and the ship sails on your next turn. Those nearest the bow pick treasure first; most points wins.

    Your cards are under “My hand”. More in /rules.
pirats-notice-away = The computer now plays for { $name }. To return, tap “Take my seat back” under the board; otherwise the game counts as lost.
pirats-notice-away-solo = { $name }, the game is paused. Tap “Take my seat back” under the board, or I will stop it in 15 minutes.

pirats-result-won = <b>{ $names } { $count ->
        [1] wins
       *[other] share the win
    }!</b>
pirats-result-you = <b>You win!</b>
pirats-result-nobody = <b>Nobody wins:</b> every player has left.
pirats-result-player = { $name } — <b>{ pirats-points }</b>
pirats-result-forfeit = { $name } — forfeit ({ pirats-points })
pirats-result-stopped = <b>The game is stopped</b>, with no result.
pirats-result-deserted = <b>The game is closed</b>, with no result: nobody has played for three rounds.
