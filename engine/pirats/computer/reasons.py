"""Finds a reason for a suggested move, as data that a hint puts into words.

The search only compares scores and gives no reason. This module picks the fact about the move that
a person would mention, using only what the player can see.
"""

from enum import StrEnum, auto
from typing import TypeAlias

from msgspec import Struct

from engine.game import Seat
from engine.pirats import sailing
from engine.pirats.computer.heuristic import ranked
from engine.pirats.computer.tradeoffs import bonuses_to_win
from engine.pirats.legality import affordable_advances
from engine.pirats.moves import Advance, Discard, DrawDeck, DrawMarket, Move, Stay, Take
from engine.pirats.pieces import (
    BOW,
    CAPTAIN,
    GROUP_SIZE,
    SHIPS,
    Booty,
    Cards,
    Colour,
    Ship,
    Species,
    minus,
    plus,
)
from engine.pirats.scoring import worth
from engine.pirats.state import Ask, Board
from engine.pirats.view import View


class BecomesCaptain(Struct, frozen=True):
    """The figure becomes captain, and so gets this bonus and the first pick."""

    bonus: Colour


class JoinsCrew(Struct, frozen=True):
    ahead: int
    """How many figures would pick first. If they would take all the booty, how many picks they
    have."""
    can_be_captain: bool
    """Whether the figure's next move can make it captain."""


class Affords(Struct, frozen=True):
    """The drawn cards pay for a move that the player cannot afford now."""

    move: Advance


class Keeps(Struct, frozen=True):
    """After the discard, the player holds more cards of this ship than of any other."""

    ship: Ship


class Scores(Struct, frozen=True):
    points: int
    best: bool
    """Whether it scores more than every other token on offer."""


class Denies(Struct, frozen=True):
    """A rival who picks later would score more from this token than from any other."""

    rival: Seat
    points: int


class AwaitsBonus(Struct, frozen=True):
    """A bonus of this token's colour is on the board and can still be won."""

    colour: Colour


class SimpleReason(StrEnum):
    BROKE = auto()  # the player cannot afford to move any figure
    SAVES = auto()  # more cards will pay for a longer move later
    STAYS = auto()  # the toad keeps its berth for the next treasure
    PASSES = auto()


MoveReason: TypeAlias = (
    BecomesCaptain | JoinsCrew | Affords | Keeps | Scores | Denies | AwaitsBonus | SimpleReason
)


def reason(view: View, move: Move) -> MoveReason:
    board, hand, ask = view.board, view.hand, view.board.ask
    assert ask is not None and hand is not None, "only the player who is asked has a move"
    match move:
        case Advance():
            return _boarding(board, move)
        case DrawMarket(cards):
            now = _advances(board, ask.seat, hand)
            later = [
                each for each in _advances(board, ask.seat, plus(hand, cards)) if each not in now
            ]
            if not later:
                return SimpleReason.SAVES
            best = ranked(board, hand, view.supply_size, later)[0]
            assert isinstance(best, Advance)
            return Affords(best)
        case DrawDeck():
            return SimpleReason.SAVES if _advances(board, ask.seat, hand) else SimpleReason.BROKE
        case Discard(cards):
            return Keeps(max(SHIPS, key=minus(hand, cards).__getitem__))
        case Take(booty):
            return _taking(board, ask, booty)
    return SimpleReason.STAYS if isinstance(move, Stay) else SimpleReason.PASSES


def _advances(board: Board, seat: Seat, hand: Cards) -> list[Advance]:
    return affordable_advances(board, seat, board.players[seat].crew, hand)


def _boarding(board: Board, move: Advance) -> MoveReason:
    pier, bonus = board.piers[move.ship], sailing.treasure(board, move.ship).bonus
    if move.berth == CAPTAIN:
        assert bonus is not None, "the bonus stays until the ship sails"
        return BecomesCaptain(bonus)
    figures = [figure for figure in pier.berths[move.berth :] if figure]
    picks = len(figures) + sum(board.acts_as(figure, Species.RAT) for figure in figures)
    ahead = picks if picks >= GROUP_SIZE else len(figures)
    return JoinsCrew(ahead, pier.at(CAPTAIN) is None and all(pier.berths[move.berth : BOW]))


def _taking(board: Board, ask: Ask, booty: Booty) -> MoveReason:
    others = set(sailing.treasure(board, ask.ship).booty) - {booty}

    def best_for(seat: Seat) -> bool:
        player = board.players[seat]
        return all(worth(player, booty) > worth(player, other) for other in others)

    points = worth(board.players[ask.seat], booty)
    if points and best_for(ask.seat):
        return Scores(points, best=True)
    for behind in reversed(board.piers[ask.ship].berths[: ask.berth - 1]):
        if others and behind and behind.owner != ask.seat and best_for(behind.owner):
            return Denies(behind.owner, worth(board.players[behind.owner], booty))
    if booty.colour in bonuses_to_win(board, ask.seat):
        return AwaitsBonus(booty.colour)
    return Scores(points, best=False)
