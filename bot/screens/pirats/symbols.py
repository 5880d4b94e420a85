"""The pieces' emoji, shared by the text, the keyboard and the picture."""

from bot.screens.scene import Scene
from bot.wording.texts import Texts
from engine.game import Seat
from engine.pirats.pieces import (
    CAPTAIN,
    TOKENS,
    Berth,
    Booty,
    Cards,
    Colour,
    Figure,
    Group,
    Ship,
    Species,
    spread,
)

MARKS = ("🔴", "🔷", "⭐", "🟩", "💜")
"""Each player's mark, by seat. They differ in shape as well as in colour."""
SUITS = {Ship.FISH: "🐟", Ship.CAT: "🐱", Ship.BIRD: "🐦"}
# There is no emoji for a weasel, ketchup or a can opener: an otter, a tomato and a key stand in.
ANIMALS = {
    Species.RACCOON: "🦝",
    Species.COCKROACH: "🪳",
    Species.WEASEL: "🦦",
    Species.RAT: "🐀",
    Species.TOAD: "🐸",
    Species.SNAIL: "🐌",
}
BOOTY = dict(zip(Colour, ("🍟", "🍜", "🍔", "🪆", "🥫"), strict=True))
BONUSES = dict(zip(Colour, ("🍅", "🌶️", "🥤", "🦜", "🗝️"), strict=True))
CROWN = "👑"
NOTHING = "—"


def player(scene: Scene, seat: Seat) -> str:
    return f"{MARKS[seat]} {scene.names[seat]}"


def figure(piece: Figure) -> str:
    return MARKS[piece.owner] + ANIMALS[piece.species]


def species_name(t: Texts, species: Species) -> str:
    return f"{ANIMALS[species]} {t.plain(f'pirats-species-{species}')}"


def berth(number: Berth) -> str:
    return CROWN if number == CAPTAIN else str(number)


def place(ship: Ship, number: Berth) -> str:
    return SUITS[ship] + berth(number)


def cards(pile: Cards) -> str:
    return "".join(SUITS[ship] for ship in spread(pile)) or NOTHING


def booty(token: Booty) -> str:
    return f"{BOOTY[token.colour]}{token.value}"


def bonus(colour: Colour) -> str:
    """Returns a bonus's emoji with the booty that it adds to, which a newcomer cannot guess."""
    return f"{BONUSES[colour]} ({BOOTY[colour]}+{TOKENS[colour].bonus})"


def group(treasure: Group) -> str:
    tokens = [booty(token) for token in treasure.booty]
    if treasure.bonus is not None:
        tokens.append(bonus(treasure.bonus))
    return " ".join(tokens) or NOTHING
