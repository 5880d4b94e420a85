"""The options that a group may set: which roles are dealt, house rules and time limits."""

from collections.abc import Mapping
from typing import Self

from msgspec import Struct

from engine.game import Timer
from engine.mafia.role_parts import Slot
from engine.mafia.roles import OFFICERS, in_slot

RANDOM = "random"
AUTO, ALWAYS, NEVER = "auto", "always", "never"
OFF, ON, SEALED = "off", "on", "sealed"
EXTRA_CRIMINALS = {"usual": 0, "fewer": -1, "more": 1}
"""How many criminals each value of the "criminals" option adds to the deck."""
PRINTED_VOTE = 3
"""The first edition that votes by the printed rules.

From it on, a led vote is announced, and "let them stay" is a house rule.
"""
BIG_CITY = 4
"""The first edition with guest roles, other decks than the box, and `_CITY_RULES`."""
_CITY_RULES = ("night_first", "boss_decides", "changeable_votes", "see_all")
BOX, CLASSIC, CITY, CHAOS = "box", "classic", "city", "chaos"


class HouseRules(Struct, frozen=True, omit_defaults=True):
    secret_ballot: bool = False
    confirmation: bool = False
    last_words: bool = False
    sealed_ballot: bool = False
    """Votes are secret until the count, which then names every voter."""
    runoff: bool = False
    hidden_roles: bool = False
    sparing: bool = False
    """A player may vote to let the only candidate stay."""
    by_the_book: bool = False
    """Turns on the printed vote in editions before `PRINTED_VOTE`. Later ones always use it."""
    night_first: bool = False
    boss_decides: bool = False
    """The den need not agree: the most picked player goes."""
    changeable_votes: bool = False
    see_all: bool = False
    """The expelled are shown every role, and each night's moves."""

    @classmethod
    def offered(cls, edition: int) -> list[str]:
        """Returns the names of the house rules that this edition has."""
        absent = ["by_the_book" if edition >= PRINTED_VOTE else "sparing"]
        absent += _CITY_RULES if edition < BIG_CITY else ()
        return [rule for rule in cls.__struct_fields__ if rule not in absent]

    @classmethod
    def chosen(cls, options: Mapping[str, str], edition: int) -> Self:
        """Returns the house rules that these options turn on."""
        on = {rule: options.get(rule) == ON for rule in cls.offered(edition)}
        return cls(**on | {"sealed_ballot": options.get("secret_ballot") == SEALED})

    def announces_leads(self, edition: int) -> bool:
        """Whether everyone is told whose vote Bellwether replaced, or only that player."""
        return edition >= PRINTED_VOTE or self.by_the_book

    def allows_sparing(self, edition: int) -> bool:
        return self.sparing or (edition < PRINTED_VOTE and not self.by_the_book)

    def day_number(self, day: int) -> int:
        """Returns the number that players are shown for a round's day.

        A game that opens with a night skips the day of round 1, so round 2 has its first day.
        """
        return day - self.night_first

    @property
    def open_ballot(self) -> bool:
        return not (self.secret_ballot or self.sealed_ballot)

    @property
    def in_force(self) -> list[str]:
        return [rule for rule in self.__struct_fields__ if getattr(self, rule)]


_OPTIONAL_ROLES = {
    role.value: (AUTO, ALWAYS, NEVER)
    for role in in_slot(Slot.CELEBRITY, Slot.BOSS)
    if role.is_printed
}
BOX_OPTIONS = ("officer", *_OPTIONAL_ROLES, "criminals")
"""These shape the box deck, and no other."""

OPTIONS: Mapping[str, tuple[str, ...]] = {
    "deck": (BOX, CLASSIC, CITY, CHAOS),  # or a deck of one's own: see `decks.own`
    "officer": (RANDOM, *(role.value for role in OFFICERS if role.is_printed)),
    **_OPTIONAL_ROLES,
    "criminals": tuple(EXTRA_CRIMINALS),
    "secret_ballot": (OFF, SEALED, ON),
    **dict.fromkeys(("runoff", "confirmation", "last_words", "hidden_roles", "sparing"), (OFF, ON)),
    **dict.fromkeys(_CITY_RULES, (OFF, ON)),
}

CLUB_RULES = {
    "night_first": ON,
    "boss_decides": ON,
    "sparing": ON,
    "secret_ballot": SEALED,
    "runoff": ON,
    "confirmation": ON,
    "last_words": ON,
}
"""The house rules of the Club set, in chats and on the mayor's phone."""

SECTIONS: Mapping[str, tuple[str, ...]] = {
    "box": BOX_OPTIONS,
    "night": ("night_first", "boss_decides"),
    "vote": ("secret_ballot", "runoff", "confirmation", "sparing", "changeable_votes"),
    "exits": ("last_words", "hidden_roles", "see_all"),
}
"""The pages of the settings menu, each with its options."""

TIMERS: Mapping[str, Timer] = {
    "discussion": Timer(60, per_player=15),
    "vote": Timer(60),
    "night": Timer(75),
    "second_pick": Timer(30),
    "confirmation": Timer(30),
    "last_words": Timer(30),
    "parting": Timer(30),
}


def choice(options: Mapping[str, str], key: str) -> str:
    """Returns an option's value, or its default if the value is missing or unknown."""
    value = options.get(key, "")
    return value if value in OPTIONS[key] else OPTIONS[key][0]
