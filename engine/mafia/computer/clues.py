"""Turns what players have said and done into clues: likelihood ratios for who is a criminal."""

from collections.abc import Collection, Iterator, Mapping
from itertools import combinations

from engine.game import Seat
from engine.mafia.computer.probability import Clue, about
from engine.mafia.computer.public_record import SPOKEN, PublicRecord, StanceKind
from engine.mafia.roles import Role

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
REPORTS = {True: (40.0, 80.0, 8.0), False: (0.7, 0.03, 1.0)}
"""The same three likelihoods for a reported check, by whether it found a criminal."""

CLAIM = 0.12
"""The ratio for claiming a role. Criminals seldom do, because the real holder would object."""
LIE = 25.0
"""The ratio for being caught in a lie. Town players seldom lie, though people sometimes do."""
DEFIANCE = 3.0
"""The ratio for voting or nominating against public evidence, as criminals sometimes must."""
TRUSTED_PAIR = 0.06
"""The ratio for any split into teams that contradicts an undisputed Flash's report."""
VICTIM = 0.05
"""The ratio for being expelled at night, where roles are hidden. Criminals seldom are."""


def liars(record: PublicRecord, roles: Mapping[Seat, Role]) -> list[Seat]:
    """Returns those who have retracted a claim or finding, or whose claim is disproved."""

    def lied(seat: Seat, claims: tuple[Role, ...]) -> bool:
        # Claiming to be a citizen and later naming a role is caution, not a lie.
        named = {role for role in claims if role is not Role.CITIZEN}
        if seat in roles:
            return bool(named - {roles[seat]})
        withdrawn = named - {claims[-1]}
        return bool(withdrawn or named.intersection(roles.values()))

    caught = [seat for seat, claims in record.claims.items() if lied(seat, claims)]
    return caught + sorted(record.recanted.difference(caught))


def from_claims(record: PublicRecord, roles: Mapping[Seat, Role]) -> Iterator[Clue]:
    yield from (about(seat, VICTIM) for seat in record.victims if seat not in roles)
    caught = liars(record, roles)
    yield from (about(seat, LIE) for seat in caught)
    claims = {
        seat: record.claim(seat)
        for seat in record.claims
        if seat not in caught and record.claim(seat) is not Role.CITIZEN
    }
    yield from (about(seat, CLAIM) for seat in claims)
    for seat, rival in combinations(claims, 2):
        if claims[seat] is claims[rival]:
            yield seat, rival, LIE / CLAIM, LIE / CLAIM, LIE / CLAIM

    for (seat, target), criminal in record.reports.items():
        if seat in claims:
            yield seat, target, *REPORTS[criminal]
    for seat, pair in record.pairs:
        if seat in claims and list(claims.values()).count(claims[seat]) == 1:
            yield comparison(pair.target, pair.other, pair.same_team, TRUSTED_PAIR)


def from_stances(record: PublicRecord, people: Collection[Seat], votes_too: bool) -> list[Clue]:
    defiance = [about(seat, DEFIANCE) for seat in record.defiant] if votes_too else []
    return defiance + [
        (seat, target, *(HUMAN_STANCES if seat in people else STANCES)[kind])
        for _, seat, kind, target in record.stances
        if votes_too or kind in SPOKEN
    ]


def comparison(seat: Seat, other: Seat, same_team: bool, doubt: float) -> Clue:
    """Returns the clue from a comparison. `doubt` is the likelihood that its answer is wrong."""
    apart = doubt if same_team else 1 / doubt
    return seat, other, apart, apart, 1.0
