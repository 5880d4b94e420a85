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
Ties: TypeAlias = Mapping[tuple[Seat, Seat], float]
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


def chances(
    players: int, criminals: int, known: Mapping[Seat, bool], clues: Iterable[Clue]
) -> list[float]:
    """Returns each seat's chance of being a criminal. `known` has the seats that are certain."""
    alone = [1.0] * players
    ties: dict[tuple[Seat, Seat], float] = {}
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

    weights = {seat: weight for seat, weight in enumerate(alone) if seat not in known}
    size = min(max(0, criminals - sum(known.values())), len(weights))
    weigh = _weigh_each_gang if comb(len(weights), size) <= MAX_EXACT_GANGS else _propagate
    shares = weigh(size, weights, ties)
    return [shares[seat] if seat in shares else float(known[seat]) for seat in range(players)]


def _weigh_each_gang(size: int, alone: Mapping[Seat, float], ties: Ties) -> dict[Seat, float]:
    shares, total = dict.fromkeys(alone, 0.0), 0.0
    for gang in combinations(alone, size):
        weight = 1.0
        for member in gang:
            weight *= alone[member]
        for pair in combinations(gang, 2):
            weight *= ties.get(pair, 1.0)
        total += weight
        for member in gang:
            shares[member] += weight
    return {seat: share / total for seat, share in shares.items()}


def _propagate(size: int, alone: Mapping[Seat, float], ties: Ties) -> dict[Seat, float]:
    """Estimates the chances by belief propagation: a pair's factor becomes one on each player."""
    weights = dict(alone)
    pulls = dict.fromkeys(ties, (1.0, 1.0))
    prior = size / (len(alone) - size)
    odds = {seat: prior * weight for seat, weight in alone.items()}
    for _ in range(ROUNDS):
        for (a, b), tie in ties.items():
            on_a, on_b = pulls[a, b]
            free_a, free_b = odds[a] / on_a, odds[b] / on_b
            new_a = (1 + free_b * tie) / (1 + free_b)
            new_b = (1 + free_a * tie) / (1 + free_a)
            pulls[a, b] = new_a, new_b
            odds[a], odds[b] = free_a * new_a, free_b * new_b
            weights[a] *= new_a / on_a
            weights[b] *= new_b / on_b
        shares = dict(zip(weights, _shares(size, list(weights.values())), strict=True))
        odds = {seat: share / max(1 - share, EPSILON) for seat, share in shares.items()}
    return shares


def _shares(size: int, weights: Sequence[float]) -> list[float]:
    """Returns each player's exact chance, if a gang's weight is the product of its members'."""
    before, after = _gangs(size, weights), _gangs(size, weights[::-1])
    # Sum over how many of a member's partners sit before them; the rest sit after them.
    splits = [map(mul, before[n], after[size - 1 - n][-2::-1]) for n in range(size)]
    total = before[size][-1]
    partners = map(sum, zip(*splits, strict=True))
    return [weight * rest / total for weight, rest in zip(weights, partners, strict=True)]


def _gangs(size: int, weights: Sequence[float]) -> list[list[float]]:
    """Returns a table: [n][i] is the total weight of all gangs of n among the first i players."""
    table = [[1.0] * (len(weights) + 1)]
    for _ in range(size):
        table.append(list(accumulate(map(mul, weights, table[-1]), initial=0.0)))
    return table
