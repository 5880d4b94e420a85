"""The roles. Every module in this package defines one, and the module's name is the role's id."""

from collections.abc import Iterable
from enum import StrEnum, auto
from importlib import import_module
from pkgutil import iter_modules

from engine.mafia.role_parts import CRIMINALS, Ability, Card, Slot

_CARDS: dict[str, Card] = {
    name: import_module(f"{__name__}.{name}").CARD for _, name, _ in iter_modules(__path__)
}


class Role(StrEnum):
    """A role as it is stored. A new role's module becomes a member with no edit here."""

    # The printed game's roles, in the order that seeded deals rely on.
    CITIZEN = auto()
    JUDY = auto()
    BOGO = auto()
    CLAWHAUSER = auto()
    MCHORN = auto()
    FLASH = auto()
    BELLWETHER = auto()
    NICK = auto()
    YAX = auto()
    BANDIT = auto()
    MR_BIG = auto()
    # All other modules, in alphabetical order.
    vars().update({name.upper(): name for name in sorted({*_CARDS} - {*map(str.lower, vars())})})

    def __init__(self, name: str) -> None:
        self.card = card = _CARDS[name]
        self.side = card.side
        self.slot = card.slot or card.side.slot
        self.is_printed = card.edition == 1
        self.repeats = self.slot in (Slot.CITIZEN, Slot.BANDIT)
        self.in_den = card.side is CRIMINALS or card.undercover
        self.abilities = {ability.name: ability for ability in card.abilities}
        self.finds = {ability.finds for ability in card.abilities if ability.finds}
        self.turn = card.abilities[0].turn if card.abilities else None

    def is_in(self, edition: int) -> bool:
        """Whether this edition's named decks may draw the role."""
        return self.card.edition is not None and self.card.edition <= edition


def in_slot(*slots: Slot) -> tuple[Role, ...]:
    return tuple(role for slot in slots for role in Role if role.slot is slot)


def in_order(roles: Iterable[Role]) -> tuple[Role, ...]:
    """Returns the roles in the order of `Role`, which says nothing of who has them."""
    return tuple(sorted(roles, key=_PLACES.__getitem__))


def _abilities_by_name() -> dict[str, Ability]:
    found: dict[str, Ability] = {}
    for role in Role:
        for name, ability in role.abilities.items():
            first = found.setdefault(name, ability)
            if (first.mark, first.on_self) != (ability.mark, ability.on_self):
                raise ValueError(f"{role}: another role's {name!r} differs, so choose a new name")
    return found


_PLACES = {role: place for place, role in enumerate(Role)}
ABILITIES = _abilities_by_name()
"""One ability for each name. To resolve or aim one, use the role's own, which may be a variant."""
CITIZEN = Role.CITIZEN
"""For code that runs at every move, because Python 3.11 is slow to look up an enum's member."""
OFFICERS = in_slot(Slot.OFFICER)
SIDES = tuple(dict.fromkeys(role.side for role in Role))
