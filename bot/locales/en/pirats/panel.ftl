### The board in the chat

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
