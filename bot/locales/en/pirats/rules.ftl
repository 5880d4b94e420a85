### The pages of /rules

pirats-link-overview = ‹ Contents
pirats-link-turn = A turn
pirats-link-sailing = Sailing
pirats-link-species = Species
pirats-link-scoring = Scoring
pirats-link-board = The buttons
pirats-link-rulings = Our rulings

pirats-words-overview = pirats, pirates, sewer pirats
pirats-words-turn = turn, captain
pirats-words-sailing = sailing, ships
pirats-words-species = species, abilities
pirats-words-scoring = scoring, booty, bonus
pirats-words-board = board
pirats-words-rulings = pirats rulings
pirats-words-raccoon = raccoon
pirats-words-cockroach = cockroach, roach
pirats-words-weasel = weasel
pirats-words-rat = rat
pirats-words-toad = toad
pirats-words-snail = snail

pirats-rules-overview =
    🏴‍☠️ <b>Sewer Pirats</b>, for 2–5 players

    Three ships, 🐟 🐱 🐦, are about to sail for treasure. Each has seats 1, 2 and 3, and a captain’s seat 👑 ahead of them. You have four figures and a hand of cards.

    Pay a ship’s cards to board it and move forward. Once a figure is captain, the ship sails on its owner’s next turn, and those aboard share out the treasure from bow to stern.

    The game ends when a ship runs out of treasure. Most points wins.

pirats-rules-turn =
    <b>A turn</b>

    If one of your figures is a captain, its ship sails, and that is your turn. Otherwise do one thing:

    <b>Draw</b> two cards, both from the deck or both from the open market. Then discard down to six.

    <b>Move</b> a figure from the shore onto a ship, or forward on its ship. Each free seat it enters costs one card of that ship; taken seats are jumped for nothing. So seat 3 costs three cards on an empty ship, and two if seat 1 is taken.

    <b>Become captain</b> 👑, if there is none. From aboard it costs one card, and every seat ahead of the figure must be taken. From the shore it costs three, and seats 1, 2 and 3 must all be taken.

pirats-rules-sailing =
    <b>Sailing</b>

    Two treasures lie before each ship, each of three booty tokens and a bonus. A ship sails for the near one.

    The captain gets the bonus and picks one booty. Then seats 3, 2 and 1 pick one each, while any is left. Whoever took something goes ashore; a figure left with nothing stays and moves a seat forward.

    The far treasure then comes near, and a new one is laid from the supply.

    <b>The end.</b> When a ship has sailed for its last treasure, every other ship with anyone aboard sails once, and points are counted.

pirats-rules-species =
    <b>Species</b>

    Each player gets four of the six, at random.

pirats-rules-raccoon =
    To jump a rival’s raccoon, give its owner one card of that ship on top of the usual cost. No card, no jump.

    Each raccoon on the way is paid, on the way to the captain’s seat too. Your own lets you by for free.
pirats-rules-cockroach =
    It pays one card less to move or to become captain, so a single step is free.

    Raccoons still get their full due.
pirats-rules-weasel-narrow =
    After the weasel moves or becomes captain, you get a second action: move it again at the usual cost, or draw two cards. You may also pass.

    Its ship never sails in the turn it became captain.
pirats-rules-weasel =
    After the weasel moves or becomes captain, you get a second action, any but sailing: move any of your figures at the usual cost, or draw two cards. You may also pass.

    If that gives you two captains, their ships sail one a turn: the Fish first, then the Cat, then the Bird.
pirats-rules-rat =
    When its ship sails, the rat may take two booty tokens instead of one, from any seat.

    A rat captain gets the bonus as well.
pirats-rules-toad =
    When its ship sails, the toad may take no booty and keep its seat for the next sailing.

    It cannot do so as captain, or in the last sailings. If no booty is left, it moves forward like anyone else.
pirats-rules-snail =
    When the snail ends a move on seat 1 or 2, the top card of the deck is turned up and discarded. If it is that ship’s, the snail slides a seat forward for free and tries again, as far as seat 3.

    A figure in its way swaps places with it, and a raccoon gets nothing for that.

pirats-rules-tokens = { $booty } { $values } · { $bonus } +{ $extra }
pirats-rules-scoring =
    <b>Scoring</b>

    Each booty token scores its number, plus all your bonuses of its colour. A bonus on its own scores nothing.

    { $tokens }

    Fries 2 and 3 with one ketchup make 4 + 5 = 9. Two cans make 0 with no opener, 8 with one and 16 with two.

    Equal top scores share the win.

pirats-rules-board =
    <b>The buttons</b>

    <b>To move,</b> tap a figure in the top row, then a seat: 🐟2 is seat 2 of the fish ship. A hint names the price, and a second tap on the seat confirms. Until then you can change your mind. Booty is confirmed likewise.

    <b>To draw,</b> tap two market cards (+🐟, at the end of a row) and tap again to confirm, or tap “Deck” twice.

    “My hand” shows your cards and what they can buy, to you alone. With auto-pick on, the computer chooses your booty and discards. /status brings the board back to the bottom of the chat.

    In the picture, square tokens are booty and round ones are bonuses. A bonus goes with booty of its own colour. Under it are the last moves, newest first; tap them to see more.

pirats-rules-rulings =
    <b>Our rulings</b>

    Where the rules are silent, we decided:
    • The token values are ours, and each ship has 18 cards. Turn order is random.
    • Figures never move back or change ships.
    • The hand limit counts only after your own draw. An empty deck is remade from the discards.
    • Collected tokens are public; unclaimed ones are lost.
    • Five rounds of nothing but draws also end the game.
    • The last sailings go 🐟, 🐱, 🐦. With no captain, nobody gets the bonus.
    • When your time runs out, the computer moves for you. After two missed turns in a row, or if you leave, it takes your seat; return before the end, or you lose.
    • With no person left at the table the game pauses, and is closed without a result if nobody returns.
