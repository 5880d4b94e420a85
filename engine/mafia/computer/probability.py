"""Combines clues into the probability that each player is a criminal.

A "gang" here is one possible set of criminals. Its weight is the product of the clues' likelihoods.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate, combinations
from math import comb
from operator import mul
from typing import TypeAlias

from engine.game import Seat

Clue: TypeAlias = tuple[Seat, Seat, float, float, float]
"""Two seats and three likelihoods.

They apply if only the first is a criminal, if only the second is, and if both are. Each is relative
to 1 if neither is.
"""
Ties: TypeAlias = dict[tuple[Seat, Seat], float]
"""By pair of seats, the lower first: the factor on the weight of a gang that includes both."""

MAX_EXACT_GANGS = 60
"""Up to this many gangs are enumerated; with more, the chances are estimated.

At 24 players there are over 100,000.
"""
ROUNDS = 3
EPSILON = 1e-12


def about(seat: Seat, if_criminal: float) -> Clue:
    """Returns a clue about a single player."""
    return seat, seat, 1.0, 1.0, if_criminal


class Weights:
    """The product of the clues so far. `known` has the seats that are certain."""

    def __init__(self, players: int, criminals: int, known: Mapping[Seat, bool]) -> None:
        self._known = known
        self._unknown = [seat for seat in range(players) if seat not in known]
        self._size = min(max(0, criminals - sum(known.values())), len(self._unknown))
        self._alone = [1.0] * players
        self._ties: Ties = {}

    def add(self, clues: Iterable[Clue]) -> None:
        _multiply(self._alone, self._ties, self._known, clues)

    def chances(self, more: Sequence[Clue] = ()) -> list[float]:
        """Returns each seat's chance of being a criminal. `more` count for this answer only."""
        alone, ties, unknown, size = self._alone, self._ties, self._unknown, self._size
        if more:
            alone, ties = alone.copy(), ties.copy()
            _multiply(alone, ties, self._known, more)
        weigh = _weigh_each_gang if comb(len(unknown), size) <= MAX_EXACT_GANGS else _propagate
        chances = weigh(size, unknown, alone, ties)
        for seat, criminal in self._known.items():
            chances[seat] = float(criminal)
        return chances


def _multiply(
    alone: list[float], ties: Ties, known: Mapping[Seat, bool], clues: Iterable[Clue]
) -> None:
    """Multiplies the clues into each player's own weight and each pair's tie."""
    for seat, other, if_seat, if_other, if_both in clues:
        if seat == other:
            alone[seat] *= if_both
        elif other in known:
            alone[seat] *= if_both / if_other if known[other] else if_seat
        elif seat in known:
            alone[other] *= if_both / if_seat if known[seat] else if_other
        else:
            alone[seat] *= if_seat
            alone[other] *= if_other
            pair = (seat, other) if seat < other else (other, seat)
            ties[pair] = ties.get(pair, 1.0) * if_both / (if_seat * if_other)


def _weigh_each_gang(size: int, seats: list[Seat], alone: list[float], ties: Ties) -> list[float]:
    """Gangs of one and two are the commonest, and are faster without the inner loops."""
    shares, total = [0.0] * len(alone), 0.0
    if size == 1:
        for seat in seats:
            total += alone[seat]
            shares[seat] = alone[seat]
    elif size == 2:
        for gang in combinations(seats, 2):
            one, other = gang
            weight = alone[one] * alone[other] * ties.get(gang, 1.0)
            total += weight
            shares[one] += weight
            shares[other] += weight
    else:
        for members in combinations(seats, size):
            weight = 1.0
            for member in members:
                weight *= alone[member]
            for pair in combinations(members, 2):
                weight *= ties.get(pair, 1.0)
            total += weight
            for member in members:
                shares[member] += weight
    return [share / total for share in shares]


def _propagate(size: int, seats: list[Seat], alone: list[float], ties: Ties) -> list[float]:
    """Estimates the chances by belief propagation: a pair's factor becomes one on each player."""
    weights = alone.copy()
    pulls = [(a, b, tie, 1.0, 1.0) for (a, b), tie in ties.items()]
    prior = size / (len(seats) - size)
    odds = [prior * weight for weight in alone]
    chances = [0.0] * len(alone)
    for _ in range(ROUNDS):
        earlier, pulls = pulls, []
        for a, b, tie, on_a, on_b in earlier:
            free_a, free_b = odds[a] / on_a, odds[b] / on_b
            new_a = (1.0 + free_b * tie) / (1.0 + free_b)
            new_b = (1.0 + free_a * tie) / (1.0 + free_a)
            pulls.append((a, b, tie, new_a, new_b))
            odds[a], odds[b] = free_a * new_a, free_b * new_b
            weights[a] *= new_a / on_a
            weights[b] *= new_b / on_b
        shares = _shares(size, [weights[seat] for seat in seats])
        for seat, share in zip(seats, shares, strict=True):
            rest = 1.0 - share
            chances[seat], odds[seat] = share, share / (rest if rest > EPSILON else EPSILON)
    return chances


def _shares(size: int, weights: Sequence[float]) -> list[float]:
    """Returns each player's exact chance, if a gang's weight is the product of its members'."""
    if size <= 3:
        return _shares_of_few(size, weights)
    before, after = _gangs(size, weights), _gangs(size - 1, weights[::-1])
    # Sum over how many of a member's partners sit before them; the rest sit after them.
    splits = [map(mul, before[n], after[size - 1 - n][-2::-1]) for n in range(size)]
    total = before[size][-1]
    partners = map(sum, zip(*splits, strict=True))
    return [share / total for share in map(mul, weights, partners)]


def _shares_of_few(size: int, weights: Sequence[float]) -> list[float]:
    """Does the same for a gang of up to three, twice as fast, with a variable for each row."""
    before = []
    ones = twos = threes = 0.0
    for weight in weights:
        before.append((weight, ones, twos))
        ones, twos, threes = ones + weight, twos + weight * ones, threes + weight * twos
    total = (ones, twos, threes)[size - 1]
    shares = []
    ones = twos = 0.0
    for weight, ones_before, twos_before in reversed(before):
        if size == 3:
            partners = twos + ones_before * ones + twos_before
        else:
            partners = ones + ones_before if size == 2 else 1.0
        shares.append(weight * partners / total)
        ones, twos = ones + weight, twos + weight * ones
    return shares[::-1]


def _gangs(size: int, weights: Sequence[float]) -> list[list[float]]:
    """Returns a table: [n][i] is the total weight of all gangs of n among the first i players."""
    table = [[1.0] * (len(weights) + 1), [0.0, *accumulate(weights)]]
    for _ in range(size - 1):
        table.append([0.0, *accumulate(map(mul, weights, table[-1]))])
    return table
