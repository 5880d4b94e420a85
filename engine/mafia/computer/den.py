"""In the den. Nick picks just as a bandit does, or his picks would tell him apart."""

from collections import Counter
from collections.abc import Callable

from engine.game import Seat
from engine.mafia.computer.mind import Mind
from engine.mafia.events import Dawn, NickUnmasked, NightFell, Picked, Wished
from engine.mafia.moves import Pick
from engine.mafia.role_parts import CRIMINALS, Slot

SPOILED_NIGHTS = 2
"""A member who skips so many nights is taken for Nick."""


def pick(mind: Mind, lead: Callable[[list[Seat]], Seat], fox: Seat | None = None) -> Pick | None:
    """Follow the earliest person who names an outsider; failing that, settle it among computers.

    When a person picks nobody, no outsider can be expelled, so they pick nobody too.
    """
    if not any(isinstance(move, Pick) for move in mind.legal):
        return None
    outsiders = [seat for seat in mind.others if seat not in mind.me.den]
    picks = [picked for picked in mind.me.picks if picked.target in outsiders]
    by_people = _wanted_by_people(mind)
    wanted = [target for target in by_people if target in outsiders]
    target: Seat | None
    if wanted:
        target = wanted[0]
    elif fox is not None:
        target = fox
    elif None in by_people:
        target = None
    elif picks:
        target = picks[0].target
    else:
        target = lead(outsiders) if outsiders else None
    # The pick that it already holds is not among its legal moves.
    return Pick(target) if Pick(target) in mind.legal else None


def _wanted_by_people(mind: Mind) -> list[Seat | None]:
    """Each one's latest pick or wish in this round, in the order that they came."""
    wanted: dict[Seat, Seat | None] = {}
    for event in reversed(mind.events):
        if isinstance(event, NightFell | NickUnmasked):
            break
        if isinstance(event, Picked | Wished) and event.seat in mind.people:
            wanted.setdefault(event.seat, event.target)
    return [target for seat, target in reversed(wanted.items()) if seat in mind.others]


def victim(mind: Mind, outsiders: list[Seat]) -> Seat:
    guarded = any(ability.guards for role in mind.view.claimable for ability in role.card.abilities)

    def worth(seat: Seat) -> float:
        # An officer who has claimed their role will be guarded for as long as anyone can guard.
        return -1.0 if guarded and mind.claimed(seat) is Slot.OFFICER else mind.threat(seat)

    return mind.best(outsiders, worth)


def fox(mind: Mind) -> Seat | None:
    """The member who must be Nick, or acts like him. To expel him earns a second pick."""
    shown = mind.dossier.shown
    if not any(role.card.undercover and role not in shown.values() for role in mind.view.deck):
        return None
    if any(isinstance(event, NickUnmasked) for event in mind.events):
        return None
    # Where roles are hidden, a member who is out may have been him.
    possible = [s for s in mind.me.den if s not in (mind.seat, *shown, *mind.dossier.arrested)]
    members = [seat for seat in possible if seat in mind.others]
    if mind.side is CRIMINALS and len(possible) == 1 and members:
        return members[0]
    skips = _skipped_nights(mind)
    return next((seat for seat in members if skips[seat] >= SPOILED_NIGHTS), None)


def _skipped_nights(mind: Mind) -> Counter[Seat]:
    """Only people's: a computer that picks nobody is following one of them."""
    skips: Counter[Seat] = Counter()
    tonight: dict[Seat, Seat | None] = {}
    for event in mind.events:
        if isinstance(event, Picked) and event.seat in mind.people:
            tonight[event.seat] = event.target
        elif isinstance(event, Dawn):
            skips.update(seat for seat, target in tonight.items() if target is None)
            tonight = {}
    return skips
