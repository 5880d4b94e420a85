"""Finds the points that a suggested move gives up and what makes up for them, for a hint.

It assumes that everyone who picks booty later takes the token that is worth most to them.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from engine.game import Seat
from engine.pirats import sailing
from engine.pirats.legality import legal_moves
from engine.pirats.moves import Advance, DrawDeck, Move, Pass, Stay, Take
from engine.pirats.pieces import (
    CAPTAIN,
    HAND_LIMIT,
    SHORE,
    Booty,
    Colour,
    Figure,
    Species,
    put,
)
from engine.pirats.scoring import score, worth
from engine.pirats.state import SHARING, Ask, Board, Pier, Player, Question
from engine.pirats.view import View


class PicksAgain(Struct, frozen=True):
    """The player picks again in this sailing, and gets at least as many points in total."""

    total: int


class CostsRival(Struct, frozen=True):
    """A rival loses these points, which is more than the player gives up."""

    rival: Seat
    points: int


class GainsWithBonus(Struct, frozen=True):
    """With a bonus that can still be won, the token scores these points, and none scores more."""

    colour: Colour
    points: int


class NextTreasure(Struct, frozen=True):
    """The toad stays for the next treasure, whose best token scores these points: no fewer than
    now."""

    points: int


class LooksAhead(Struct, frozen=True):
    """The move pays off in later turns, according to the search."""


Compensation: TypeAlias = PicksAgain | CostsRival | GainsWithBonus | NextTreasure | LooksAhead


class Tradeoff(Struct, frozen=True):
    best_now: Take | Advance
    """The move that gives most points now."""
    points: int
    """How many more points that move gives than the suggested one."""
    compensation: Compensation | None
    """What makes up for those points, or None if nothing on the board does."""


def tradeoff(view: View, move: Move) -> Tradeoff | None:
    """Compares the move with the one that scores most now. Returns None if no move scores more."""
    board, hand, ask = view.board, view.hand, view.board.ask
    assert ask is not None and hand is not None, "only the player who is asked has a move"
    scoring = [m for m in legal_moves(board, ask.seat, hand) if isinstance(m, Take | Advance)]
    if not scoring:
        return None
    best_now = max(scoring, key=lambda each: _points(board, ask.seat, each))
    points = _points(board, ask.seat, best_now) - _points(board, ask.seat, move)
    if points <= 0:
        return None
    compensation = (
        _compensation(board, ask, move, best_now) if ask.question in SHARING else LooksAhead()
    )
    return Tradeoff(best_now, points, compensation)


def explainable_move(view: View, move: Move) -> Move:
    """Returns the move, or a better one if it gives up points or cards for no visible gain.

    The search is random, so among moves of similar value it sometimes picks a plainly worse one.
    """
    trade = tradeoff(view, move)
    if trade and trade.compensation is None:
        return trade.best_now
    skips = view.board.ask and view.board.ask.question is Question.SECOND_ACTION and move == Pass()
    return DrawDeck() if skips and sum(view.hand or ()) < HAND_LIMIT else move


def _points(board: Board, seat: Seat, move: Move) -> int:
    """Returns a taken token's points, or those that a figure's move adds to the next sailing."""
    if isinstance(move, Take):
        return worth(board.players[seat], move.booty)
    if not isinstance(move, Advance):
        return 0
    figure, before = Figure(seat, move.species), board.piers[move.ship]
    _, start = board.locate(figure)
    after = (before if start == SHORE else before.seated(start, None)).seated(move.berth, figure)
    return _from_sailing(board, after, seat) - _from_sailing(board, before, seat)


def _from_sailing(board: Board, pier: Pier, seat: Seat) -> int:
    """Returns the points that the seat would get from this ship's sailing.

    Returns 0 if the ship has no captain, because it may not sail for a long time.
    """
    captain, players = pier.at(CAPTAIN), board.players
    if captain is None or pier.near is None or pier.near.bonus is None:
        return 0
    owner = players[captain.owner]
    players = put(players, captain.owner, replace(owner, bonuses=(*owner.bonuses, pier.near.bonus)))
    shares = _shares(players, pier.near.booty, _picks(board, pier.berths))
    return score(players[seat]) - score(board.players[seat]) + shares[seat]


def _compensation(board: Board, ask: Ask, move: Move, best_now: Move) -> Compensation | None:
    me, far = board.players[ask.seat], board.piers[ask.ship].far
    best = _points(board, ask.seat, best_now)
    chosen, other = _outcome(board, ask, move), _outcome(board, ask, best_now)
    lost = other[ask.seat] - chosen[ask.seat]
    if lost <= 0:
        return PicksAgain(chosen[ask.seat])
    # The largest loss may be the player's own, but then the test below fails.
    for seat, points in (other - chosen).most_common(1):
        if points > max(lost, best - _points(board, ask.seat, move)):
            return CostsRival(seat, points)
    if isinstance(move, Take) and move.booty.colour in bonuses_to_win(board, ask.seat):
        colour = move.booty.colour
        with_bonus = replace(me, bonuses=(*me.bonuses, colour))
        points = worth(with_bonus, move.booty)
        if all(points >= worth(with_bonus, t) for t in sailing.treasure(board, ask.ship).booty):
            return GainsWithBonus(colour, points)
    if isinstance(move, Stay) and far:
        points = max(worth(me, token) for token in far.booty)
        return NextTreasure(points) if points >= best else None
    return None


def bonuses_to_win(board: Board, seat: Seat) -> set[Colour | None]:
    """Returns the colours of the bonuses on the board that the seat can still win.

    During the last sailings, those are only the bonuses of ships whose captain is the seat's.
    """
    if board.finale is None:
        return {group.bonus for pier in board.piers for group in (pier.near, pier.far) if group}
    commanded = (p for p in board.piers if (captain := p.at(CAPTAIN)) and captain.owner == seat)
    return {pier.near.bonus for pier in commanded if pier.near}


def _outcome(board: Board, ask: Ask, move: Move) -> Counter[Seat]:
    """Returns each seat's points from this choice and the rest of the sailing."""
    left, taken = list(sailing.treasure(board, ask.ship).booty), Counter[Seat]()
    picks = _picks(board, board.piers[ask.ship].berths[: ask.berth - 1])
    if isinstance(move, Take):
        left.remove(move.booty)
        taken[ask.seat] = worth(board.players[ask.seat], move.booty)
        rat = board.acts_as(sailing.chooser(board, ask), Species.RAT)
        if rat and ask.question is Question.BOOTY:
            picks.insert(0, ask.seat)
    return taken + _shares(board.players, left, picks)


def _picks(board: Board, berths: Sequence[Figure | None]) -> list[Seat]:
    """Returns the seats in picking order, from the bow. A rat's owner is listed twice."""
    return [
        figure.owner
        for figure in reversed(berths)
        if figure
        for _ in range(1 + board.acts_as(figure, Species.RAT))
    ]


def _shares(players: Sequence[Player], booty: Iterable[Booty], picks: list[Seat]) -> Counter[Seat]:
    left, shares = list(booty), Counter[Seat]()
    for seat in picks[: len(left)]:
        points, token = max((worth(players[seat], token), token) for token in left)
        left.remove(token)
        shares[seat] += points
    return shares
