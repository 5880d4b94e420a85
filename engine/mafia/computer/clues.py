"""Turns what players have said and done into clues: likelihood ratios for who is a criminal.

Here and in `probability`, "criminal" stands for a player of any hostile side.
"""

from collections.abc import Container, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import combinations

from engine.game import Seat
from engine.mafia.computer.census import Census
from engine.mafia.computer.probability import Clue, about
from engine.mafia.computer.public_record import (
    EXCLUDED_BY,
    SPOKEN,
    PublicRecord,
    Stance,
    StanceKind,
    exclusive,
)
from engine.mafia.roles import CITIZEN, OFFICERS, Role

# For each kind of stance, its likelihood if only the speaker is a criminal, if only the target is,
# and if both are. Each is relative to 1 if neither is.
STANCES = {
    StanceKind.NOMINATION: (1.05, 1.1, 0.5),
    StanceKind.VOTE: (1.1, 1.05, 0.55),
    StanceKind.SPARE: (0.8, 0.9, 2.0),
    StanceKind.ACCUSATION: (1.0, 1.0, 0.85),
    StanceKind.VOUCH: (0.9, 1.0, 1.3),
}
# A computer's opinion only repeats public facts. A person's counts for more, because they have also
# read the chat.
HUMAN_STANCES = {
    **STANCES,
    StanceKind.ACCUSATION: (1.1, 1.8, 0.7),
    StanceKind.VOUCH: (0.8, 0.55, 1.3),
}
FIRST_HUNCH = (1.0, 1.05, 0.85)
"""The same for a person's accusation on the first day, when they have little to go on.

It sways some computers further, by `leanings.is_swayed`.
"""
REPORTS = {True: (40.0, 80.0, 8.0), False: (0.7, 0.03, 1.0)}
"""The same three likelihoods for a reported check, by whether it found a criminal."""
DISGUISED = 0.15
"""The ratio for being checked and cleared, if that may have been a disguise or may not last."""
TESTIMONY = (8.0, 12.0, 1.5)
"""The three likelihoods for an accusation by a player who claims to have seen or held the other."""
WITNESS = (1.5, 3.5, 0.7)
"""The same for any accusation by a person who claims such a role, as it may be only a hunch."""

CLAIM = 0.12
"""The ratio for claiming a role. Criminals seldom do, because the real holder would object."""
UNCHECKABLE_CLAIM = 0.5
"""The same with a secret deck, where there may be no real holder. It always has an officer."""
LIE = 25.0
"""The ratio for being caught in a lie. Town players seldom lie, though people sometimes do."""
LIE_WITH_NEUTRALS = 10.0
"""The same if a player who is not hostile may be lying in order to be voted out."""
NEUTRAL_IN_PAIR = 0.15
"""With such a player, the chance that two who are not hostile are on different sides."""
DEFIANCE = 3.0
"""The ratio for voting or nominating against public evidence, as criminals sometimes must."""
TRUSTED_PAIR = 0.06
"""The ratio for any split into teams that contradicts an undisputed Flash's report."""
VICTIM = 0.05
"""The ratio for being expelled at night, where roles are hidden. Criminals seldom are."""


def liars(record: PublicRecord, roles: Mapping[Seat, Role]) -> list[Seat]:
    """Returns those who have retracted a claim or finding, or whose claim is disproved."""

    caught = []
    for seat, claims in record.claims.items():
        for role in claims:
            # Claiming to be a citizen and later naming a role is caution, not a lie.
            if role is not CITIZEN and _is_false(role, claims[-1], roles.get(seat), roles):
                caught.append(seat)
                break
    return caught + sorted(record.recanted.difference(caught)) if record.recanted else caught


def _is_false(claim: Role, latest: Role, held: Role | None, roles: Mapping[Seat, Role]) -> bool:
    """Whether a claim is disproved or withdrawn. `held` is the speaker's role, if it is known."""
    if held:
        return not exclusive(claim, held)
    return claim is not latest or not EXCLUDED_BY[claim].isdisjoint(roles.values())


def from_claims(record: PublicRecord, roles: Mapping[Seat, Role], census: Census) -> Iterator[Clue]:
    lie = LIE_WITH_NEUTRALS if census.neutrals else LIE
    for seat in record.victims:
        if seat not in roles:
            yield about(seat, VICTIM)
    caught = liars(record, roles)
    for seat in caught:
        yield about(seat, lie)
    claims: dict[Seat, Role] = {}
    for seat in record.claims:
        if seat not in caught and (role := record.claim(seat)) is not CITIZEN:
            claims[seat] = role
            yield about(seat, _credit(role, census))
    if not claims:
        return
    for seat, rival in combinations(claims, 2):
        if exclusive(claims[seat], claims[rival]):
            dispute = lie / _credit(claims[seat], census)
            yield seat, rival, dispute, dispute, dispute

    for (seat, target), criminal in record.reports.items():
        if seat in claims:
            if_seat, if_target, if_both = REPORTS[criminal]
            fooled = (census.disguises or census.turncoats) and not criminal
            yield seat, target, if_seat, DISGUISED if fooled else if_target, if_both
    for seat, target in sorted(record.testimonies):
        if seat in claims:
            yield seat, target, *TESTIMONY
    for seat, pair in record.pairs:
        if seat in claims and list(claims.values()).count(claims[seat]) == 1:
            yield comparison(pair.target, pair.other, pair.same_team, TRUSTED_PAIR, census)


def from_defiance(record: PublicRecord) -> list[Clue]:
    return [about(seat, DEFIANCE) for seat in record.defiant]


def from_stances(
    record: PublicRecord,
    stances: Iterable[Stance],
    known: Container[Seat],
    partners: float,
    votes_too: bool,
) -> list[Clue]:
    """A stance between two players whose sides are `known` is no clue."""
    usual, found = _stances(False, partners), []
    for stance in stances:
        if stance.target in known and stance.seat in known:
            continue
        if votes_too or stance.kind in SPOKEN:
            by_person = stance.seat in record.people
            ratios = _of_person(record, stance, partners) if by_person else usual[stance.kind]
            if_seat, if_target, if_both = ratios
            found.append((stance.seat, stance.target, if_seat, if_target, if_both))
    return found


def comparison(seat: Seat, other: Seat, same_team: bool, doubt: float, census: Census) -> Clue:
    """Returns the clue from a comparison. `doubt` is the likelihood that its answer is wrong."""
    doubt = max(doubt, DISGUISED * census.disguises)
    if same_team:
        return seat, other, doubt, doubt, max(census.partners, doubt)
    neither = doubt + NEUTRAL_IN_PAIR * census.neutrals
    return seat, other, 1 / neither, 1 / neither, max(1 - census.partners, doubt) / neither


def _of_person(record: PublicRecord, stance: Stance, partners: float) -> tuple[float, float, float]:
    """Returns the likelihoods for a person's stance."""
    if stance.kind is StanceKind.ACCUSATION:
        # A person cannot give a ground, so their role is taken as the ground of what they say.
        abilities = record.claim(stance.seat).card.abilities
        if stance.day > 1 and any(ability.testimony for ability in abilities):
            return WITNESS
        if stance.day == record.first_day:
            return FIRST_HUNCH
    return _stances(True, partners)[stance.kind]


def _credit(claim: Role, census: Census) -> float:
    """Returns the ratio for an undisputed claim. A role that may have turned clears nobody."""
    if claim.card.may_turn:
        return 1.0
    return UNCHECKABLE_CLAIM if census.secret_deck and claim not in OFFICERS else CLAIM


@lru_cache(maxsize=32)
def _stances(human: bool, partners: float) -> dict[StanceKind, tuple[float, float, float]]:
    """Returns the likelihoods, given that only partners spare each other."""
    return {
        kind: (speaker, target, partners * both + (1 - partners) * speaker * target)
        for kind, (speaker, target, both) in (HUMAN_STANCES if human else STANCES).items()
    }
