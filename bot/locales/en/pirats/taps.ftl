### Toasts that answer taps, and refusals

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
