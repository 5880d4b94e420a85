"""What a group may choose: the deck by agreement, house rules and time limits."""

from collections.abc import Mapping
from typing import Self

from msgspec import Struct

from igroteka.engine.game import Timer
from igroteka.engine.mafia.roles import CELEBRITIES, OFFICERS, Role

RANDOM = "random"
AUTO, ALWAYS, NEVER = "auto", "always", "never"
OFF, ON = "off", "on"


class HouseRules(Struct, frozen=True, omit_defaults=True):
    secret_ballot: bool = False
    confirmation: bool = False
    last_words: bool = False

    @classmethod
    def chosen(cls, options: Mapping[str, str]) -> Self:
        return cls(**{rule: options.get(rule) == ON for rule in cls.__struct_fields__})

    @property
    def in_force(self) -> list[str]:
        return [rule for rule in self.__struct_fields__ if getattr(self, rule)]


OPTIONS: Mapping[str, tuple[str, ...]] = {
    "officer": (RANDOM, *(role.value for role in OFFICERS)),
    **{role.value: (AUTO, ALWAYS, NEVER) for role in (*CELEBRITIES, Role.MR_BIG)},
    **dict.fromkeys(HouseRules.__struct_fields__, (OFF, ON)),
}

TIMERS: Mapping[str, Timer] = {
    "discussion": Timer(60, per_player=15),
    "vote": Timer(60),
    "night": Timer(75),
    "second_pick": Timer(30),
    "confirmation": Timer(30),
    "last_words": Timer(30),
}


def choice(options: Mapping[str, str], key: str) -> str:
    """An option's value, or its default if it is missing or unknown."""
    value = options.get(key, "")
    return value if value in OPTIONS[key] else OPTIONS[key][0]
