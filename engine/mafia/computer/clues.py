"""Turns what players have said and done into clues: likelihood ratios for who is a criminal.

Here and in `probability`, "criminal" stands for a player of any hostile side.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import combinations

from engine.game import Seat
from engine.mafia.computer.census import Census
from engine.mafia.computer.probability import Clue, about
from engine.mafia.computer.public_record import SPOKEN, PublicRecord, StanceKind, exclusive
from engine.mafia.roles import OFFICERS, Role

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

    def lied(seat: Seat, claims: tuple[Role, ...]) -> bool:
        # Claiming to be a citizen and later naming a role is caution, not a lie.
        named = {role for role in claims if role is not Role.CITIZEN}
        if seat in roles:
            return any(not exclusive(role, roles[seat]) for role in named)
        withdrawn = named - {claims[-1]}
        taken = any(exclusive(role, held) for role in named for held in roles.values())
        return bool(withdrawn) or taken

    caught = [seat for seat, claims in record.claims.items() if lied(seat, claims)]
    return caught + sorted(record.recanted.difference(caught))


def from_claims(record: PublicRecord, roles: Mapping[Seat, Role], census: Census) -> Iterator[Clue]:
    lie = LIE_WITH_NEUTRALS if census.neutrals else LIE
    yield from (about(seat, VICTIM) for seat in record.victims if seat not in roles)
    caught = liars(record, roles)
    yield from (about(seat, lie) for seat in caught)
    claims = {
        seat: record.claim(seat)
        for seat in record.claims
        if seat not in caught and record.claim(seat) is not Role.CITIZEN
    }
    credit = {seat: _credit(role, census) for seat, role in claims.items()}
    yield from (about(seat, ratio) for seat, ratio in credit.items())
    for seat, rival in combinations(claims, 2):
        if exclusive(claims[seat], claims[rival]):
            dispute = lie / credit[seat]
            yield seat, rival, dispute, dispute, dispute

    for (seat, target), criminal in record.reports.items():
        if seat in claims:
            if_seat, if_target, if_both = REPORTS[criminal]
            fooled = (census.disguises or census.turncoats) and not criminal
            yield seat, target, if_seat, DISGUISED if fooled else if_target, if_both
    yield from ((seat, of, *TESTIMONY) for seat, of in sorted(record.testimonies) if seat in claims)
    for seat, pair in record.pairs:
        if seat in claims and list(claims.values()).count(claims[seat]) == 1:
            yield comparison(pair.target, pair.other, pair.same_team, TRUSTED_PAIR, census)


def from_stances(record: PublicRecord, partners: float, votes_too: bool) -> list[Clue]:
    defiance = [about(seat, DEFIANCE) for seat in record.defiant] if votes_too else []
    usual, human = _stances(False, partners), _stances(True, partners)
    later = dict.fromkeys(record.people, human)
    at_first = dict.fromkeys(record.people, human | {StanceKind.ACCUSATION: FIRST_HUNCH})
    for person in record.people:
        # A person cannot give a ground, so their role is taken as the ground of what they say.
        if any(ability.testimony for ability in record.claim(person).card.abilities):
            later[person] = human | {StanceKind.ACCUSATION: WITNESS}
            if record.first_day > 1:
                at_first[person] = later[person]
    return defiance + [
        (seat, target, *(at_first if day == record.first_day else later).get(seat, usual)[kind])
        for day, seat, kind, target in record.stances
        if votes_too or kind in SPOKEN
    ]


def comparison(seat: Seat, other: Seat, same_team: bool, doubt: float, census: Census) -> Clue:
    """Returns the clue from a comparison. `doubt` is the likelihood that its answer is wrong."""
    doubt = max(doubt, DISGUISED * census.disguises)
    if same_team:
        return seat, other, doubt, doubt, max(census.partners, doubt)
    neither = doubt + NEUTRAL_IN_PAIR * census.neutrals
    return seat, other, 1 / neither, 1 / neither, max(1 - census.partners, doubt) / neither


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
