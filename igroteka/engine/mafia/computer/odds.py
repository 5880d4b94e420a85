"""From clues to the chance that each player is a criminal, by weighing every possible gang."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from igroteka.engine.game import Seat


class Clue(NamedTuple):
    """How much likelier something is when these players are criminals than when neither is."""

    seat: Seat
    other: Seat
    if_seat: float = 1.0
    if_other: float = 1.0
    if_both: float = 1.0


def about(seat: Seat, if_criminal: float) -> Clue:
    """A clue that concerns one player."""
    return Clue(seat, seat, if_both=if_criminal)


def chances(
    players: int, criminals: int, known: Mapping[Seat, bool], clues: Iterable[Clue]
) -> list[float]:
    """For each seat, the chance that it is a criminal's. `known` says so for certain."""
    unknown = [seat for seat in range(players) if seat not in known]
    alone = [1.0] * players
    together = [[1.0] * players for _ in range(players)]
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
            together[min(seat, other)][max(seat, other)] *= if_both / (if_seat * if_other)

    shares = _shares(
        criminals - sum(known.values()),
        tuple([alone[seat] for seat in unknown]),
        tuple([tuple([together[seat][other] for other in unknown]) for seat in unknown]),
    )
    by_seat = {**known, **dict(zip(unknown, shares, strict=True))}
    return [float(by_seat[seat]) for seat in range(players)]


# Every seat is asked again after every move, and most moves bring no clue.
@lru_cache(maxsize=64)
def _shares(
    size: int, alone: tuple[float, ...], together: tuple[tuple[float, ...], ...]
) -> tuple[float, ...]:
    """Each player's share in the weight of all gangs of this size: 1,365 of them at most."""
    shares, total = [0.0] * len(alone), 0.0
    for gang in combinations(range(len(alone)), size):
        weight = 1.0
        for member in gang:
            weight *= alone[member]
        for member, partner in combinations(gang, 2):
            weight *= together[member][partner]
        total += weight
        for member in gang:
            shares[member] += weight
    return tuple([share / total if total else 0.0 for share in shares])
