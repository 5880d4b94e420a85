### Answers to typed questions

pirats-help = On your turn, either tap a figure and a seat on a ship, paying with that ship’s cards, or draw two cards. A ship with a captain sails, and its crew shares the treasure. /status brings the board back.
pirats-help-goal = Whoever has the most points from booty wins. The game ends when one of the ships has no treasure left.
pirats-score-row = <b>{ $name }</b> — { pirats-points }
pirats-short-rule-draw = On your turn you may draw two cards, both from the deck or both from the market. The market’s buttons are under the board.
pirats-offer-deck = To draw from the deck, tap twice:
pirats-no-talk = In this game the computer players do not talk, and moves are made with the buttons. You can ask me “how do I play?” or “how do I win?”
