"""The game's components: ships, figures, tokens and cards."""

from collections.abc import Iterable
from enum import IntEnum, StrEnum
from typing import TypeAlias, TypeVar

from msgspec import Struct

from engine.game import Seat

T = TypeVar("T")


class Ship(IntEnum):
    """A ship, and the suit of the cards that pay for it."""

    FISH = 0
    CAT = 1
    BIRD = 2


class Species(StrEnum):
    RACCOON = "raccoon"
    COCKROACH = "cockroach"
    WEASEL = "weasel"
    RAT = "rat"
    TOAD = "toad"
    SNAIL = "snail"


class Colour(IntEnum):
    """A kind of booty. Bonus tokens of one colour are identical, so a colour also denotes one."""

    FRIES = 0
    NOODLES = 1
    BURGERS = 2
    DOLLS = 3
    CANS = 4


class Figure(Struct, frozen=True, array_like=True):
    owner: Seat
    species: Species


class Booty(Struct, frozen=True, array_like=True, order=True):
    colour: Colour
    value: int


class Group(Struct, frozen=True, array_like=True):
    """The treasure for one sailing, or what is left of it."""

    booty: tuple[Booty, ...]
    bonus: Colour | None


class Tokens(Struct, frozen=True):
    """One colour's tokens: each booty's value, what a bonus adds, and the number of bonuses."""

    booty: tuple[int, ...]
    bonus: int
    bonuses: int


# The printed values are not available to us, so these are our own.
TOKENS = {
    Colour.FRIES: Tokens(booty=(1, 1, 1, 1, 2, 2, 2, 2, 3, 3), bonus=2, bonuses=3),
    Colour.NOODLES: Tokens(booty=(2, 2, 2, 3, 3, 3, 3, 4, 4), bonus=1, bonuses=3),
    Colour.BURGERS: Tokens(booty=(3, 3, 3, 3, 4, 4, 4, 5, 5), bonus=1, bonuses=2),
    Colour.DOLLS: Tokens(booty=(0,) * 7, bonus=3, bonuses=3),
    Colour.CANS: Tokens(booty=(0,) * 7, bonus=4, bonuses=3),
}
ALL_BOOTY = tuple(Booty(colour, value) for colour in Colour for value in TOKENS[colour].booty)
ALL_BONUSES = tuple(colour for colour in Colour for _ in range(TOKENS[colour].bonuses))
GROUP_SIZE = 3
CREW_SIZE = 4
SHIPS = tuple(Ship)

Berth: TypeAlias = int
"""A place on a ship. The rules call it a seat, but in the code `Seat` is a player's index."""
SHORE, STERN, BOW, CAPTAIN = 0, 1, 3, 4
BERTHS = range(STERN, CAPTAIN + 1)

Cards: TypeAlias = tuple[int, int, int]
"""A number of cards for each ship, indexed by `Ship`."""
NO_CARDS: Cards = (0, 0, 0)
ALL_CARDS: Cards = (18, 18, 18)
MARKET_SIZE = 4
DRAW_SIZE = 2
HAND_LIMIT = 6


def counted(cards: Iterable[Ship]) -> Cards:
    """Returns how many of the cards belong to each ship."""
    pile = list(cards)
    return pile.count(Ship.FISH), pile.count(Ship.CAT), pile.count(Ship.BIRD)


def spread(cards: Cards) -> list[Ship]:
    """Returns one item for each card: the inverse of `counted`."""
    return [ship for ship in SHIPS for _ in range(cards[ship])]


def suited(ship: Ship, count: int) -> Cards:
    """Returns `count` cards of one ship."""
    return ((count, 0, 0), (0, count, 0), (0, 0, count))[ship]


def plus(cards: Cards, more: Cards) -> Cards:
    return cards[0] + more[0], cards[1] + more[1], cards[2] + more[2]


def minus(cards: Cards, fewer: Cards) -> Cards:
    return cards[0] - fewer[0], cards[1] - fewer[1], cards[2] - fewer[2]


def selections(cards: Cards, size: int) -> list[Cards]:
    """Returns every distinct way to choose `size` of these cards."""
    return [
        (fish, cats, size - fish - cats)
        for fish in range(min(cards[0], size) + 1)
        for cats in range(min(cards[1], size - fish) + 1)
        if size - fish - cats <= cards[2]
    ]


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """Returns a copy of the tuple with the item at `index` replaced."""
    return (*items[:index], item, *items[index + 1 :])
