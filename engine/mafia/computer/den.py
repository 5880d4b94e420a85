"""A computer player's pick in the den. Nick picks exactly as a bandit does, to stay hidden."""

from collections import Counter
from collections.abc import Callable

from engine.game import Seat
from engine.mafia.computer.mind import Mind
from engine.mafia.events import Dawn, NickUnmasked, NightFell, Picked, Turned, Wished
from engine.mafia.moves import Pick
from engine.mafia.role_parts import CRIMINALS, Slot
from engine.mafia.roles import Role

SKIPS_TO_SUSPECT_NICK = 2
"""A member who has picked nobody on this many nights is assumed to be Nick."""
RIVAL, RIVAL_AT_THE_END = -0.5, 3.0
"""What it adds to a target's worth if they are on another hostile side, such as the Tiger's."""
RECRUIT = 2.0
"""The same for a player who claims a role that would join the den."""
HARMLESS = -0.3
"""The same for a player whom it has checked and found to be a citizen."""


def pick(
    mind: Mind, lead: Callable[[list[Seat]], Seat], certain: Seat | None = None
) -> Pick | None:
    """Returns the pick to make, or None if it has no pick to make or change.

    In order of priority it takes: the first outsider that a person wants; `certain`; nobody, if a
    person has picked nobody and the den must agree; the latest outsider that another computer has
    picked; and the outsider that `lead` chooses. It never picks the newcomer.
    """
    if Pick not in map(type, mind.legal):
        return None
    spared = (*mind.den, mind.newcomer)
    outsiders = [seat for seat in mind.others if seat not in spared]
    picks = [picked for picked in mind.me.picks if picked.target in outsiders]
    by_people = _wanted_by_people(mind)
    wanted = [target for target in by_people if target in outsiders]
    target: Seat | None
    if wanted:
        target = wanted[0]
    elif certain not in (None, mind.newcomer):
        target = certain
    elif None in by_people and not mind.view.house.boss_decides:
        target = None
    elif picks:
        target = picks[-1].target
    else:
        target = lead(outsiders) if outsiders else None
    # The pick that it has already made is not among its legal moves.
    return Pick(target) if Pick(target) in mind.legal else None


def _wanted_by_people(mind: Mind) -> list[Seat | None]:
    """Returns each person's latest pick or wish in this round, in the order that they were made."""
    if not mind.people:
        return []
    wanted: dict[Seat, Seat | None] = {}
    for event in reversed(mind.events):
        if isinstance(event, NightFell | NickUnmasked):
            break
        if isinstance(event, Picked | Wished) and event.seat in mind.people:
            wanted.setdefault(event.seat, event.target)
    return [target for seat, target in reversed(wanted.items()) if seat in mind.others]


def victim(mind: Mind, outsiders: list[Seat]) -> Seat:
    """Returns the outsider whom it most wants to expel."""
    # The den cannot win while a rival is in, but early on he mostly expels the town.
    hunt = RIVAL_AT_THE_END if mind.last_chance else RIVAL

    def worth(seat: Seat) -> float:
        if mind.is_guarded(seat):
            return -1.0
        recruit = RECRUIT * mind.record.claim(seat).card.may_turn
        harmless = HARMLESS * (mind.checks.get(seat) is Role.CITIZEN)
        return mind.threat(seat) + harmless + hunt * mind.rivalry(seat) + recruit

    return mind.best(outsiders, worth)


def certain_target(mind: Mind) -> Seat | None:
    """Returns whom it picks whatever other computers pick: a player it has checked, or Nick."""
    for seat, role in mind.checks.items():
        hidden_officer = role.slot is Slot.OFFICER and mind.claimed(seat) is not Slot.OFFICER
        guard = any(ability.guards for ability in role.card.abilities)
        rival = role.side.hostile and mind.last_chance
        wanted = hidden_officer or guard or role.card.may_turn or rival
        if wanted and seat in mind.others and seat not in mind.den:
            return seat
    return _suspected_nick(mind)


def _suspected_nick(mind: Mind) -> Seat | None:
    """Returns the member who must be Nick or acts like him. Expelling him earns a second pick."""
    shown = mind.record.shown
    if not any(role.card.undercover and role not in shown.values() for role in mind.view.deck):
        return None
    kinds = set(map(type, mind.events))
    if NickUnmasked in kinds:
        return None
    # Where roles are hidden, a member who is out may have been Nick.
    turned = [e.seat for e in mind.events if isinstance(e, Turned)] if Turned in kinds else []
    others = (mind.seat, *shown, *turned, *mind.record.arrested)
    possible = [seat for seat in mind.me.den if seat not in others]
    members = [seat for seat in possible if seat in mind.others]
    if mind.side is CRIMINALS and len(possible) == 1 and members:
        return members[0]
    if not mind.people:
        return None
    skips = _skipped_nights(mind)
    return next((seat for seat in members if skips[seat] >= SKIPS_TO_SUSPECT_NICK), None)


def _skipped_nights(mind: Mind) -> Counter[Seat]:
    """Counts each person's nights of picking nobody. Computers do so only to follow a person."""
    skips: Counter[Seat] = Counter()
    tonight: dict[Seat, Seat | None] = {}
    for event in mind.events:
        if isinstance(event, Picked) and event.seat in mind.people:
            tonight[event.seat] = event.target
        elif isinstance(event, Dawn):
            skips.update(seat for seat, target in tonight.items() if target is None)
            tonight = {}
    return skips
