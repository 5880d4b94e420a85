## Captions on the web board

pirats-web-market = Deck and market
pirats-web-crew = Your crew
pirats-web-hand = Your cards
pirats-web-species = Species
pirats-web-rules = How to play
pirats-web-no-booty = No booty yet.
pirats-web-credit = A game by Andreas Pelikan, in an unofficial version. Icons: OpenMoji, CC BY-SA 4.0.
pirats-web-delegate = The computer picks my booty and discards
pirats-web-summary = { pirats-points } · cards in hand: { $count }
pirats-web-away = { $summary } · away

## Explanations that a touch on a piece shows

pirats-web-ability = Ability: { $ability }.
pirats-web-ship = The { $ship } ship
pirats-web-ship-about = It sails for the large tokens on its right, and next time for the small ones. Its seats cost { $ship } cards.
pirats-web-last = Last treasure
pirats-web-last-about = Once the { $ship } has taken it, the other ships sail once and the game ends.
pirats-web-berth = { $ship }, seat { $berth }
pirats-web-berth-about = The nearer the bow, the sooner you pick booty. To take a seat, touch a figure first, in your turn.
pirats-web-captain = { $ship }, captain's seat
pirats-web-captain-about = Open when every seat ahead of a figure is taken: 1 card from aboard, 3 from shore. The captain gets the bonus and first pick.
pirats-web-market-card = { $ship } card in the market
pirats-web-hand-card = Your { $ship } cards: { $count }
pirats-web-card-about = These pay for seats on the { $ship } ship.
pirats-web-deck = Cards in the deck: { $count }
pirats-web-deck-about = Instead of moving a figure, you may draw two of these unseen.
pirats-web-supply = Treasures in the supply: { $count }
pirats-web-supply-about = One is laid out after each sailing. The fewer are left, the nearer the end.
pirats-web-booty = { $booty }: { pirats-points }
pirats-web-booty-mine = To you it is now worth { pirats-points }.
pirats-web-booty-about = Each { $bonus } adds { $extra } to it.
pirats-web-bonus = Bonus: { $bonus }
pirats-web-bonus-about = It goes to the captain, and adds { pirats-points } to each of their { $booty } tokens.

## Whose turn it is

pirats-web-turn = { $name } to move
pirats-web-doing-action = Choosing a figure or cards.
pirats-web-doing-second_action = Choosing a second action.
pirats-web-doing-discard = Discarding spare cards.
pirats-web-doing-booty = Picking booty.
pirats-web-doing-covered = The computer makes this choice.
pirats-web-replaced = The computer plays
pirats-web-replaced-text = Come back, or this counts as a loss.
pirats-web-you-won = You win!
pirats-web-won = { $names } { $count ->
        [1] wins
       *[other] share the win
    }

pirats-web-ask-action = Your turn
pirats-web-ask-action-text = Touch one of your figures, or draw two cards.
pirats-web-ask-second_action = Second action
pirats-web-ask-second_action-text = Move the weasel again, or draw two cards.
pirats-web-ask-second-any = Second action
pirats-web-ask-second-any-text = Move any figure, or draw two cards.
pirats-web-ask-discard = Discard { pirats-cards }
pirats-web-ask-discard-text = You may keep only { $limit }. Touch those you can spare.
pirats-web-ask-booty = The { $ship } sails
pirats-web-ask-booty-text = Your { $figure } takes booty: touch a token.
pirats-web-ask-toad = The { $ship } sails
pirats-web-ask-toad-text = Pick booty, or keep the toad aboard.
pirats-web-ask-second_booty = A second token
pirats-web-ask-second_booty-text = The rat may take one more.
pirats-web-after-figure = { $figure }: pick a seat
pirats-web-after-figure-text = Each shows its price in cards.
pirats-web-after-market = One more card
pirats-web-after-market-text = Pick a second in the market.
pirats-web-after-hand = Pick more
pirats-web-after-hand-text = A pile can be touched more than once.

## The selected move

pirats-web-promote = Captain of { $ship }
pirats-web-price = { $figure } moves { $count ->
        [0] for free
       *[other] for { pirats-cards }
    }{ $tolls ->
        [0] .
        [1] , one of them a raccoon's toll.
       *[other] , { $tolls } of them raccoons' tolls.
    }
pirats-web-too-dear = Too few cards: it takes { $count }, and you have { $held }.
pirats-web-do-move = Move
pirats-web-draw-deck = From the deck
pirats-web-draw-deck-text = The top two cards, unseen.
pirats-web-draw-deck-do = Draw
pirats-web-draw-market = From the market
pirats-web-draw-market-text = Your rivals will see them.
pirats-web-draw-market-do = Draw
pirats-web-discard = Discard { pirats-cards }
pirats-web-discard-text = Nobody will see which.
pirats-web-discard-do = Discard
pirats-web-take = { $booty }
pirats-web-take-text = Gives you { pirats-points }{ $extra ->
        [0] .
       *[other] , { $extra } of them from bonuses.
    }
pirats-web-take-do = Take
pirats-web-stay = Stay aboard
pirats-web-stay-text = No booty, but the toad keeps its seat.
pirats-web-stay-do = Stay
pirats-web-stay-button = Stay
pirats-web-pass-second_action = End the turn
pirats-web-pass-second_action-text = With no second action.
pirats-web-pass-second_action-do = End turn
pirats-web-pass-second_action-button = Skip
pirats-web-pass-second_booty = One is enough
pirats-web-pass-second_booty-text = The rat takes no second token.
pirats-web-pass-second_booty-do = Leave it
pirats-web-pass-second_booty-button = Leave it

## Tips for a first game

pirats-web-tip-goal = The ships sail for booty tokens. Get your figures aboard: the richest haul wins.
pirats-web-tip-move = One figure moves in a turn. Each free seat on its way costs a card of that ship; taken seats are jumped for nothing.
pirats-web-tip-draw = Short of cards? Instead of moving, draw two: from the market or from the deck.
pirats-web-tip-captain = With every seat ahead taken, a figure can become captain. It gets the round bonus and first pick of the booty.
pirats-web-tip-sailing = A ship sails in its captain's next turn. Three booty tokens are shared from bow to stern.
pirats-web-tip-bonus = A bonus raises all your booty of its colour. Without one, dolls and cans are worth nothing.
pirats-web-tip-end = When a ship has taken its last treasure, the others sail once and the points are counted.
