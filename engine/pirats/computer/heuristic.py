"""The easy player: ranks moves by their immediate gain, with no look-ahead."""

from collections.abc import Sequence

from engine.pirats.boarding import PROMOTION_FROM_ABOARD, PROMOTION_FROM_SHORE
from engine.pirats.computer.appraisal import CARD, COMMAND, PATIENCE, Taste, taste_of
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

STAYING = 1.0
"""The value of keeping a toad aboard, which saves the cards and the turn for boarding again."""
SECOND_ACTION = 1.5
LEAD = 4.0
"""What being captain is worth beyond the bonus token."""
SUIT = (0.0, 0.9, 1.9, 3.0, 4.0, 4.6, 5.0, 5.2, 5.3)
"""The value of holding N cards of one ship, indexed by N, in units of `CARD_VALUE`."""
ABOARD = 1.3
"""Multiplies the value of a ship's cards if the player has a figure on that ship."""


def ranked(board: Board, hand: Cards, supply_size: int, legal: Sequence[Move]) -> list[Move]:
    """Returns the legal moves, best first."""
    assert board.ask is not None, "there are no moves in a finished game"
    seat = board.ask.seat
    taste = taste_of(board, seat, supply_size)
    needs = [
        CARD * ABOARD if any(figure and figure.owner == seat for figure in pier.berths) else CARD
        for pier in board.piers
    ]
    held = _hand_worth(hand, needs)
    room = max(0, min(DRAW_SIZE, HAND_LIMIT - sum(hand)))

    def gain(move: Move) -> float:
        match move:
            case Advance():
                return _advance_gain(board, Figure(seat, move.species), move, taste)
            case DrawMarket(cards):
                return (_hand_worth(plus(hand, cards), needs) - held) * (room + 0.2) / DRAW_SIZE
            case DrawDeck():
                return CARD * room
            case Discard(cards):
                return _hand_worth(minus(hand, cards), needs)
            case Take(booty):
                return taste.booty(booty)
            case Stay():
                return STAYING
        return -1.0

    return sorted(legal, key=gain, reverse=True)


def _hand_worth(hand: Cards, needs: list[float]) -> float:
    most = len(SUIT) - 1
    return sum([needs[ship] * SUIT[min(hand[ship], most)] for ship in SHIPS])


def _advance_gain(board: Board, figure: Figure, move: Advance, taste: Taste) -> float:
    pier = board.piers[move.ship]
    start = pier.berths.index(figure) + 1 if figure in pier.berths else SHORE
    gain = _berth_worth(board, pier, figure, move.berth, taste)
    if start != SHORE:
        gain -= _berth_worth(board, pier, figure, start, taste)
    if move.berth == CAPTAIN:
        cost = PROMOTION_FROM_SHORE if start == SHORE else PROMOTION_FROM_ABOARD
    else:
        cost = pier.berths[start : move.berth].count(None)
    cost -= board.acts_as(figure, Species.COCKROACH)
    # Under the printed rule any figure may take the second action, and the weasel earns no third.
    spent = board.by_the_book and board.ask and board.ask.question is Question.SECOND_ACTION
    again = board.acts_as(figure, Species.WEASEL) and not spent
    return gain - CARD * cost + SECOND_ACTION * again


def _berth_worth(board: Board, pier: Pier, figure: Figure, berth: Berth, taste: Taste) -> float:
    """Returns the points that the figure can expect on this berth, after those ahead have picked."""
    assert pier.near is not None, "nobody boards once a ship has run out of treasure"
    ahead = [other for other in pier.berths[berth:] if other is not None]
    gone = len(ahead) + sum([board.acts_as(other, Species.RAT) for other in ahead])
    handful = 2 if board.acts_as(figure, Species.RAT) else 1
    booty = sum(taste.shares(pier.near)[gone : gone + handful])
    if berth != CAPTAIN and pier.at(CAPTAIN) is None:
        booty *= PATIENCE
    if ahead:
        return booty
    return booty + COMMAND[berth] * (taste.bonus(pier.near.bonus) + LEAD)
