"""Whose result counts, and against whom, when people have left a game before its end.

A leaver's loss always stands. Nobody gains from an opponent who left before real play, or from a
teammate who left, so two friends cannot raise each other's rating by leaving.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from bot.tables.model.position import Position
from engine.game import Outcome, Seat, SeatResult


@dataclass(frozen=True, slots=True)
class Scores:
    results: Mapping[Seat, SeatResult]
    """The result of every person at the table."""
    counted: Collection[Seat]
    """The people whose result goes into their statistics."""
    left: Collection[Seat]
    left_early: Collection[Seat]

    def opponents(self, seat: Seat) -> list[list[Seat]]:
        """Returns the sides of other people that this seat is rated against.

        A leaver loses to all.
        """
        if seat in self.left:
            others = [other for other in self.results if other != seat]
            return [others] if others else []
        own, sides = self.results[seat], defaultdict(list)
        for other, result in self.results.items():
            teammate = own.team is not None and result.team == own.team
            if not (other in self.left_early or (teammate and other in self.left)):
                sides[result.team or other, result.won].append(other)
        sides.pop((own.team or seat, own.won), None)
        return list(sides.values())


def scores(position: Position, outcome: Outcome, ended_early: bool) -> Scores:
    """Decides whose results count.

    `ended_early` says that the game ended before it was under way.
    """
    people, left_early = position.table.humans, position.table.left_early
    # If everyone has left their seat to the computer, nobody has forfeited to anyone.
    forfeits = {} if position.deserted else position.game.forfeits(position.state)
    leavers = [seat for seat in people if seat in forfeits]
    if not outcome.results:
        leavers = [seat for seat in leavers if seat != position.table.left_last]
        results = {seat: forfeits.get(seat, SeatResult(won=False)) for seat in people}
        return Scores(results, leavers, leavers, left_early)
    results = {seat: outcome.results[seat] for seat in people}
    walkover = _is_walkover(outcome, left_early, ended_early)
    return Scores(results, leavers if walkover else list(people), leavers, left_early)


def _is_walkover(outcome: Outcome, left_early: Collection[Seat], ended_early: bool) -> bool:
    """Returns whether the game was decided by opponents leaving before it was under way."""
    winning_teams = {result.team for result in outcome.results if result.won and result.team}
    beaten = [
        seat
        for seat, result in enumerate(outcome.results)
        if not result.won and result.team not in winning_teams
    ]
    left = [seat for seat in beaten if seat in left_early]
    return bool(left) and (ended_early or left == beaten)
