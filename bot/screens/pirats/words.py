"""The pieces' names, as plain text. Their emoji are in `symbols`."""

from collections.abc import Iterable
from typing import Literal

from bot.screens.pirats import symbols
from bot.wording.texts import Texts
from engine.pirats.pieces import CAPTAIN, SHIPS, TOKENS, Berth, Booty, Cards, Colour, Ship, Species
from engine.pirats.scoring import Haul

Case = Literal["subject", "object"]


def listed(t: Texts, parts: Iterable[str], joint: Literal["and", "or"] = "and") -> str:
    *others, last = parts
    return t.plain(f"pirats-{joint}", others=", ".join(others), last=last) if others else last


def species(t: Texts, kind: Species) -> str:
    return t.plain(f"pirats-species-{kind}")


def ship(t: Texts, which: Ship) -> str:
    return t.plain(f"pirats-ship-{which.name.lower()}")


def of_ship(t: Texts, which: Ship) -> str:
    """Returns the ship's name in the form that follows "captain of" or "a card of"."""
    return t.plain(f"pirats-of-{which.name.lower()}")


def place(t: Texts, which: Ship, berth: Berth) -> str:
    key = "pirats-place-captain" if berth == CAPTAIN else "pirats-place"
    return t.plain(key, ship=of_ship(t, which), berth=berth)


def cards(t: Texts, pile: Cards, case: Case = "subject") -> str:
    ending = "-object" if case == "object" else ""
    suits = [
        t.plain(f"pirats-suit-{suit.name.lower()}{ending}", count=pile[suit])
        for suit in SHIPS
        if pile[suit]
    ]
    return listed(t, suits) if suits else t.plain("pirats-no-cards")


def kind(t: Texts, colour: Colour) -> str:
    return t.plain(f"pirats-booty-{colour.name.lower()}")


def booty(t: Texts, token: Booty) -> str:
    """Returns the token's name in the form that follows "takes"."""
    return t.plain(f"pirats-take-{token.colour.name.lower()}", value=token.value)


def bonus(t: Texts, colour: Colour) -> str:
    """Returns a bonus's name with the booty that it adds to, which a newcomer cannot guess."""
    return t.plain(f"pirats-prize-{colour.name.lower()}", extra=TOKENS[colour].bonus)


def price(t: Texts, suit: Ship, cost: int, toll: int) -> str:
    if not cost and not toll:
        return t.plain("pirats-price-free")
    key = "pirats-price" if cost else "pirats-price-toll"
    return t.plain(key, ship=of_ship(t, suit), count=cost or toll, toll=toll)


def haul(t: Texts, of: Haul) -> str:
    """Returns the sum for one colour: "🍟 Fries: (2 + 3) + 2 tokens × 2 (ketchup) = 9"."""
    name = f"{symbols.BOOTY[of.colour]} {kind(t, of.colour)}"
    if not of.values:
        return t.plain("pirats-haul-unused", kind=name)
    terms = [str(value) for value in of.values if value or not of.bonuses]
    if of.bonuses:
        if len(terms) > 1:
            terms = [f"({' + '.join(terms)})"]
        prize = t.plain(f"pirats-bonus-{of.colour.name.lower()}", count=of.bonuses)
        terms.append(
            t.plain("pirats-haul-extra", count=len(of.values), extra=of.extra, bonus=prize)
        )
    total = "" if terms == [str(of.points)] else f" = {of.points}"
    return f"{name}: {' + '.join(terms)}{total}"
