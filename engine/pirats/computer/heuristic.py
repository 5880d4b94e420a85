"""The easy player: ranks moves by their immediate gain, with no look-ahead."""

from collections.abc import Sequence

from engine.pirats.boarding import PROMOTION_FROM_ABOARD, PROMOTION_FROM_SHORE
from engine.pirats.computer.evaluation import (
    CAPTAIN_CHANCE,
    CARD_VALUE,
    NO_CAPTAIN_DISCOUNT,
    TokenValues,
    token_values,
)
from engine.pirats.moves import Advance, Discard, DrawDeck, DrawMarket, Move, Stay, Take
from engine.pirats.pieces import (
    CAPTAIN,
    DRAW_SIZE,
    HAND_LIMIT,
    SHIPS,
    SHORE,
    Berth,
    Cards,
    Figure,
    Species,
    minus,
    plus,
)
from engine.pirats.state import Board, Pier, Question

STAY_VALUE = 1.0
"""The value of keeping a toad aboard, which saves the cards and the turn for boarding again."""
SECOND_ACTION_VALUE = 1.5
CAPTAIN_VALUE = 4.0
"""What being captain is worth beyond the bonus token."""
SUIT_VALUE = (0.0, 0.9, 1.9, 3.0, 4.0, 4.6, 5.0, 5.2, 5.3)
"""The value of holding N cards of one ship, indexed by N, in units of `CARD_VALUE`."""
ABOARD_FACTOR = 1.3
"""Multiplies the value of a ship's cards if the player has a figure on that ship."""


def ranked(board: Board, hand: Cards, supply_size: int, legal: Sequence[Move]) -> list[Move]:
    """Returns the legal moves, best first."""
    assert board.ask is not None, "there are no moves in a finished game"
    seat = board.ask.seat
    values = token_values(board, seat, supply_size)
    suit_weights = [
        CARD_VALUE * ABOARD_FACTOR
        if any(figure and figure.owner == seat for figure in pier.berths)
        else CARD_VALUE
        for pier in board.piers
    ]
    held = _hand_worth(hand, suit_weights)
    room = max(0, min(DRAW_SIZE, HAND_LIMIT - sum(hand)))

    def gain(move: Move) -> float:
        match move:
            case Advance():
                return _advance_gain(board, Figure(seat, move.species), move, values)
            case DrawMarket(cards):
                return (
                    (_hand_worth(plus(hand, cards), suit_weights) - held) * (room + 0.2) / DRAW_SIZE
                )
            case DrawDeck():
                return CARD_VALUE * room
            case Discard(cards):
                return _hand_worth(minus(hand, cards), suit_weights)
            case Take(booty):
                return values.booty(booty)
            case Stay():
                return STAY_VALUE
        return -1.0

    return sorted(legal, key=gain, reverse=True)


def _hand_worth(hand: Cards, suit_weights: list[float]) -> float:
    most = len(SUIT_VALUE) - 1
    return sum([suit_weights[ship] * SUIT_VALUE[min(hand[ship], most)] for ship in SHIPS])


def _advance_gain(board: Board, figure: Figure, move: Advance, values: TokenValues) -> float:
    pier = board.piers[move.ship]
    start = pier.berths.index(figure) + 1 if figure in pier.berths else SHORE
    gain = _berth_worth(board, pier, figure, move.berth, values)
    if start != SHORE:
        gain -= _berth_worth(board, pier, figure, start, values)
    if move.berth == CAPTAIN:
        cost = PROMOTION_FROM_SHORE if start == SHORE else PROMOTION_FROM_ABOARD
    else:
        cost = pier.berths[start : move.berth].count(None)
    cost -= board.acts_as(figure, Species.COCKROACH)
    # Under the printed rule any figure may take the second action, and the weasel earns no third.
    spent = board.by_the_book and board.ask and board.ask.question is Question.SECOND_ACTION
    again = board.acts_as(figure, Species.WEASEL) and not spent
    return gain - CARD_VALUE * cost + SECOND_ACTION_VALUE * again


def _berth_worth(
    board: Board, pier: Pier, figure: Figure, berth: Berth, values: TokenValues
) -> float:
    """Returns the points that the figure can expect on this berth, after those ahead pick."""
    assert pier.near is not None, "nobody boards once a ship has run out of treasure"
    ahead = [other for other in pier.berths[berth:] if other is not None]
    gone = len(ahead) + sum([board.acts_as(other, Species.RAT) for other in ahead])
    pick_count = 2 if board.acts_as(figure, Species.RAT) else 1
    booty = sum(values.booty_values(pier.near)[gone : gone + pick_count])
    if berth != CAPTAIN and pier.at(CAPTAIN) is None:
        booty *= NO_CAPTAIN_DISCOUNT
    if ahead:
        return booty
    return booty + CAPTAIN_CHANCE[berth] * (values.bonus(pier.near.bonus) + CAPTAIN_VALUE)
