"""Whose result counts, and against whom, when people have left a game before its end.

A leaver's loss always stands. Nobody gains from an opponent who left before real play, or from a
teammate who left, so two friends cannot raise each other's rating by leaving.

A career (levels, the album and achievements) is stricter than the statistics: a forfeit adds
nothing to it at any stage of the game, for the leaver or for those who win by it.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from msgspec.structs import replace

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
    earned: Mapping[Seat, SeatResult] = field(default_factory=dict)
    """The results that go into people's careers, where a win may count only as a game played."""

    @property
    def has_unearned_win(self) -> bool:
        """Whether somebody who played and won gets that win in their statistics only."""
        won = (seat for seat in self.counted if self.results[seat].won)
        played = (seat for seat in won if not self.results[seat].idle)
        return any(seat not in self.earned or not self.earned[seat].won for seat in played)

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
    if _is_walkover(outcome, left_early, ended_early):
        return Scores(results, leavers, leavers, left_early)
    earned = earned_results(outcome, people, position.game.forfeits(position.state))
    return Scores(results, list(people), leavers, left_early, earned)


def earned_results(
    outcome: Outcome, people: Collection[Seat], forfeits: Collection[Seat]
) -> dict[Seat, SeatResult]:
    """Returns the results that go into people's careers.

    Leavers and idlers get nothing. If they are half of the beaten players, nor do the winners. If
    they are half of the beaten people, the winners have still had a game against computer players,
    and it counts as played.
    """
    # One who has left and then asked to be forgotten is no longer among `people`.
    absent = {*forfeits, *(seat for seat, result in enumerate(outcome.results) if result.idle)}
    earned = {seat: outcome.results[seat] for seat in people if seat not in absent}
    beaten = set(_beaten(outcome))
    gave_up = len(beaten & absent)
    if 2 * gave_up < len(beaten & {*people, *absent}) or not gave_up:
        return earned
    lost = {seat: result for seat, result in earned.items() if not result.won}
    if 2 * gave_up >= len(beaten):
        return lost
    return {seat: replace(result, won=False, feats=()) for seat, result in earned.items()} | lost


def _is_walkover(outcome: Outcome, left_early: Collection[Seat], ended_early: bool) -> bool:
    """Returns whether the game was decided by opponents leaving before it was under way."""
    beaten = _beaten(outcome)
    left = [seat for seat in beaten if seat in left_early]
    return bool(left) and (ended_early or left == beaten)


def _beaten(outcome: Outcome) -> list[Seat]:
    """Returns the seats that lost, except leavers whose team won without them."""
    winning_teams = {result.team for result in outcome.results if result.won and result.team}
    return [
        seat
        for seat, result in enumerate(outcome.results)
        if not result.won and result.team not in winning_teams
    ]
