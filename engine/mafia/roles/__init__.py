"""The roles. Every module in this package defines one, and the module's name is the role's id."""

from enum import StrEnum, auto
from importlib import import_module
from pkgutil import iter_modules

from engine.mafia.role_parts import CRIMINALS, Card, Mark, Slot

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
        self.in_den = card.side is CRIMINALS or card.undercover
        self.abilities = {ability.name: ability for ability in card.abilities}
        self.finds = {ability.finds for ability in card.abilities if ability.finds}
        self.turn = card.abilities[0].turn if card.abilities else None


def in_slot(*slots: Slot) -> tuple[Role, ...]:
    return tuple(role for slot in slots for role in Role if role.slot is slot)


def in_edition(edition: int) -> tuple[Role, ...]:
    return tuple(role for role in Role if role.card.edition <= edition)


def _marks() -> dict[str, Mark | None]:
    marks: dict[str, Mark | None] = {}
    for role in Role:
        for name, ability in role.abilities.items():
            if marks.setdefault(name, ability.mark) is not ability.mark:
                raise ValueError(f"{role}: another role's {name!r} differs, so choose a new name")
    return marks


MARKS = _marks()
"""By the name of every ability: the mark that it gives, if any."""
OFFICERS = in_slot(Slot.OFFICER)
SIDES = tuple(dict.fromkeys(role.side for role in Role))
