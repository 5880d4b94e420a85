"""What each temper changes in how a computer player talks, nominates and votes.

Leanings read only public acts, and are the same for every role, so they reveal none.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from typing import NamedTuple

from engine.agents import Temper
from engine.game import Seat
from engine.mafia.computer.public_record import HOSTILE, PublicRecord, StanceKind

LARGEST_CROWD = 3
"""No more attackers than this count towards `Leaning.crowd`."""
SWAYED = 1.5
"""The factor on the odds of a person's first-day suspect, for a computer whom they have swayed."""


class Leaning(NamedTuple):
    """The defaults are those of `Temper.EVEN`."""

    # Factors on the odds that a player is a criminal. Unlike a bonus, they leave a certainty alone.
    first_suspect: float = 1.0
    """For its `first_suspect` among those who are still in the game."""
    crowd: float = 1.0
    """For each other player who has attacked them today."""
    attacker: float = 1.0
    """For a player who attacked it today or yesterday."""
    friend: float = 1.0
    """For a player whom it has vouched for, or who has vouched for it."""
    swayed_one_in: int | None = 3
    """How often a person's accusation on the first day sways it. None is never."""

    full_list: int = 3
    """The list of candidates counts as full at this length."""
    much_worse: float = 0.2
    """To be added to a full list, a player must be this much more suspect than every candidate."""
    bandwagon: float = 0.05
    """The bonus for each vote that a candidate already has, because a tie expels nobody."""
    goes_along: float = 0.25
    """Its suspicion plus this is the chance that it agrees with an accusation with no evidence."""
    talks_until: int = 6
    """It offers no opinion once computers have said this many unprompted lines in a day."""

    needs_facts: bool = False
    """Unless asked, it voices no hunch. It nominates on one only if no other computer will."""
    retorts: bool = False
    """It accuses an accuser back without first defending itself."""
    echoes: bool = False
    """It repeats another player's accusation of a candidate."""
    insists: bool = False
    """It accuses its first suspect every day, whoever has nominated them."""
    stands_up: bool = False
    """It vouches for a candidate whom it does not suspect, even with no fact to give."""


NONE = Leaning()
LEANINGS = {
    Temper.EVEN: NONE,
    Temper.BOLD: Leaning(full_list=4, much_worse=0.15, talks_until=8),  # it is also asked first
    Temper.RESERVED: Leaning(swayed_one_in=None, goes_along=-1.0, talks_until=4, needs_facts=True),
    Temper.STUBBORN: Leaning(
        first_suspect=1.8,
        swayed_one_in=None,
        much_worse=0.1,
        goes_along=0.0,
        talks_until=8,
        insists=True,
    ),
    Temper.AGREEABLE: Leaning(
        crowd=1.3, swayed_one_in=1, full_list=1, bandwagon=0.08, goes_along=1.0, echoes=True
    ),
    Temper.TOUCHY: Leaning(attacker=1.8, much_worse=0.08, talks_until=8, retorts=True),
    Temper.LOYAL: Leaning(friend=0.6, talks_until=8, stands_up=True),
}


def biases(
    leaning: Leaning, record: PublicRecord, seat: Seat, others: Collection[Seat]
) -> Iterator[tuple[Seat, float]]:
    """Yields each player about whom this seat is biased, with the factor on their odds."""
    if leaning.first_suspect != 1 and (first := first_suspect(record, seat, others)) is not None:
        yield first, leaning.first_suspect
    if leaning.crowd != 1:
        today = {(s.seat, s.target) for s in record.attacks_since(record.day) if s.seat != seat}
        for target, attackers in Counter(target for _, target in today).items():
            yield target, leaning.crowd ** min(attackers, LARGEST_CROWD)
    if leaning.attacker != 1:
        recent = {s.seat for s in record.attacks_since(record.day - 1) if s.target == seat}
        yield from ((attacker, leaning.attacker) for attacker in recent)
    if leaning.friend != 1:
        yield from ((friend, leaning.friend) for friend in friends(record, seat))
    if record.people and record.day == record.first_day:
        charges = (s for s in record.stances if s.kind is StanceKind.ACCUSATION)
        suspects = {s.target for s in charges if s.seat in record.people}
        yield from ((target, SWAYED) for target in suspects if is_swayed(leaning, seat, target))


def is_swayed(leaning: Leaning, seat: Seat, target: Seat) -> bool:
    """Whether it takes up a person's hunch. The seats decide, so its answer holds all day."""
    return leaning.swayed_one_in is not None and (seat + target) % leaning.swayed_one_in == 0


def first_suspect(record: PublicRecord, seat: Seat, others: Collection[Seat]) -> Seat | None:
    """Returns the earliest of `others` whom the player nominated, accused or voted against."""
    return next((target for target in record.targets_of(seat, *HOSTILE) if target in others), None)


def friends(record: PublicRecord, seat: Seat) -> set[Seat]:
    """Returns those whom the player has vouched for, and those who have vouched for the player."""
    pairs = ((s.seat, s.target) for s in record.stances if s.kind is StanceKind.VOUCH)
    return {other for pair in pairs if seat in pair for other in pair} - {seat}
