"""What each thing said or done at the table says about who the criminals are."""

from collections.abc import Collection, Iterator, Mapping
from itertools import combinations

from engine.game import Seat
from engine.mafia.computer.dossier import SPOKEN, Dossier, Gesture
from engine.mafia.computer.odds import Clue, about
from engine.mafia.roles import Role

# Each is a likelihood if the speaker is a criminal, if the target is, and if both are, against 1
# if neither is.
GESTURES = {
    Gesture.NOMINATION: (1.05, 1.1, 0.5),
    Gesture.VOTE: (1.1, 1.05, 0.55),
    Gesture.MERCY: (0.8, 0.9, 2.0),
    Gesture.ACCUSATION: (1.0, 1.0, 0.85),
    Gesture.PRAISE: (0.9, 1.0, 1.3),
}
# A computer's opinion only repeats what the table has seen. A human has also read the talk.
HUMAN_GESTURES = {
    **GESTURES,
    Gesture.ACCUSATION: (1.1, 1.8, 0.7),
    Gesture.PRAISE: (0.8, 0.55, 1.3),
}
REPORTS = {True: (40.0, 80.0, 8.0), False: (0.7, 0.03, 1.0)}

CLAIM = 0.12
"""Criminals seldom claim a role, as its holder is there to object."""
LIE = 25.0
"""Town players seldom lie, though humans do."""
DEFIANCE = 3.0
"""The town goes by what it knows; criminals cannot always afford to."""
TRUSTED_PAIR = 0.06
"""The likelihood of the teams that an unchallenged Flash says are not so."""
VICTIM = 0.05
"""Where roles are hidden: whoever is expelled at night is seldom a criminal."""


def liars(dossier: Dossier, roles: Mapping[Seat, Role]) -> list[Seat]:
    """Those who have recanted, and those whose claim cannot be true, given the known roles."""

    def lied(seat: Seat, claims: tuple[Role, ...]) -> bool:
        # To pass for a citizen and then own up to a role is mere prudence.
        named = {role for role in claims if role is not Role.CITIZEN}
        if seat in roles:
            return bool(named - {roles[seat]})
        withdrawn = named - {claims[-1]}
        return bool(withdrawn or named.intersection(roles.values()))

    caught = [seat for seat, claims in dossier.claims.items() if lied(seat, claims)]
    return caught + sorted(dossier.recanted.difference(caught))


def from_claims(dossier: Dossier, roles: Mapping[Seat, Role]) -> Iterator[Clue]:
    yield from (about(seat, VICTIM) for seat in dossier.victims if seat not in roles)
    caught = liars(dossier, roles)
    yield from (about(seat, LIE) for seat in caught)
    claims = {
        seat: dossier.claim(seat)
        for seat in dossier.claims
        if seat not in caught and dossier.claim(seat) is not Role.CITIZEN
    }
    yield from (about(seat, CLAIM) for seat in claims)
    for seat, rival in combinations(claims, 2):
        if claims[seat] is claims[rival]:
            yield seat, rival, LIE / CLAIM, LIE / CLAIM, LIE / CLAIM

    for (seat, target), criminal in dossier.reports.items():
        if seat in claims:
            yield seat, target, *REPORTS[criminal]
    for seat, pair in dossier.pairs:
        if seat in claims and list(claims.values()).count(claims[seat]) == 1:
            yield comparison(pair.target, pair.other, pair.same_team, TRUSTED_PAIR)


def from_stances(dossier: Dossier, people: Collection[Seat], votes_too: bool) -> list[Clue]:
    defiance = [about(seat, DEFIANCE) for seat in dossier.defiant] if votes_too else []
    return defiance + [
        (seat, target, *(HUMAN_GESTURES if seat in people else GESTURES)[gesture])
        for _, seat, gesture, target in dossier.stances
        if votes_too or gesture in SPOKEN
    ]


def comparison(seat: Seat, other: Seat, same_team: bool, doubt: float) -> Clue:
    apart = doubt if same_team else 1 / doubt
    return seat, other, apart, apart, 1.0
