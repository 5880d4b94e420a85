"""The pieces, each drawn once and kept."""

from functools import cache
from math import cos, pi, sin

from PIL import Image

from igroteka.bot.screens.pirats.picture.fonts import icon
from igroteka.bot.screens.pirats.picture.paint import GOLD, INK, WHITE, Canvas, box, disc, polygon
from igroteka.bot.screens.pirats.symbols import ANIMALS, EXTRAS, GOODS, SUITS
from igroteka.engine.game import Seat
from igroteka.engine.pirats.pieces import TOKENS, Booty, Colour, Figure, Ship

# By seat, to match `symbols.MARKS`.
OWNER_COLOURS = ("#e8392f", "#2f80ed", "#ffc400", "#35b44a", "#a550e0")
OWNER_TINTS = ("#ffd9d4", "#d3e6ff", "#fff2b8", "#d4f5d6", "#ecd9ff")
SUIT_COLOURS = {Ship.FISH: "#c9ecff", Ship.CAT: "#ffe3b0", Ship.BIRD: "#ffd3df"}
TOKEN_COLOURS = dict(
    zip(Colour, ("#ffe27a", "#ffb9a8", "#bfe8a0", "#e2c6ff", "#aee3f5"), strict=True)
)
CARD_BACK = "#51407f"

_TURN = [2 * pi * step / 60 for step in range(60)]
_CIRCLE = [(0.5 + 0.46 * cos(a), 0.5 + 0.46 * sin(a)) for a in _TURN]
_DIAMOND = [(0.5, 0.0), (1.0, 0.5), (0.5, 1.0), (0.0, 0.5)]
_STAR = [
    (0.5 + reach * sin(a), 0.54 - reach * cos(a))
    for a, reach in zip(_TURN[::6], (0.53, 0.26) * 5, strict=True)
]
_SQUARE = [(0.09, 0.09), (0.91, 0.09), (0.91, 0.91), (0.09, 0.91)]
_HEART = [
    (
        0.5 + sin(a) ** 3 / 2,
        0.43 - (13 * cos(a) - 5 * cos(2 * a) - 2 * cos(3 * a) - cos(4 * a)) / 31,
    )
    for a in _TURN
]
_MARKS = (_CIRCLE, _DIAMOND, _STAR, _SQUARE, _HEART)


@cache
def mark(seat: Seat, size: int) -> Image.Image:
    return polygon(size, size, _MARKS[seat], OWNER_COLOURS[seat])


@cache
def figure(piece: Figure, name: str, size: int) -> Image.Image:
    """The animal in a ring of its owner's colour, with their mark above and its name below."""
    width, height = size + 24, size + 52
    x, y = width // 2, height // 2
    canvas = Canvas(width, height)
    canvas.put(disc(size, OWNER_COLOURS[piece.owner], INK), x, y)
    canvas.put(disc(size - 22, OWNER_TINTS[piece.owner]), x, y)
    canvas.put(icon(ANIMALS[piece.species], size * 2 // 3), x, y)
    canvas.put(mark(piece.owner, 52), width - 26, 36)
    canvas.put(box(size + 10, 34, 12, INK), x, height - 17)
    canvas.write(name, x, height - 18, 27, WHITE)
    return canvas.image


@cache
def booty(token: Booty, size: int) -> Image.Image:
    side, tag = size + 12, size // 2
    middle, corner = side // 2, side - (tag + 1) // 2
    canvas = Canvas(side, side)
    canvas.put(box(size, size, size // 8, TOKEN_COLOURS[token.colour], INK), middle, middle)
    canvas.put(icon(GOODS[token.colour], size * 2 // 3), middle - 5, middle - 5)
    canvas.put(disc(tag, WHITE, INK, 2), corner, corner)
    canvas.write(str(token.value), corner, corner, tag * 7 // 8)
    return canvas.image


@cache
def bonus(colour: Colour, size: int) -> Image.Image:
    """Its tag names the booty that it adds to, so that colour is not the only clue."""
    side, tag = size + 12, size * 4 // 9
    middle, bottom = side // 2, side - (tag + 1) // 2
    canvas = Canvas(side, side)
    canvas.put(disc(size, TOKEN_COLOURS[colour], INK), middle, middle)
    canvas.put(icon(EXTRAS[colour], size * 5 // 9), middle, middle - size // 7)
    canvas.put(box(size + 4, tag, tag // 2, WHITE, INK, 2), middle, bottom)
    canvas.put(icon(GOODS[colour], tag - 8), middle - size // 4, bottom)
    canvas.write(f"+{TOKENS[colour].bonus}", middle + size // 5, bottom, tag * 7 // 8)
    return canvas.image


@cache
def shelf(colour: Colour, count: int, extra: int) -> Image.Image:
    """A player's booty of one colour, and what their bonuses add to each."""
    width, height = 76, 74
    canvas = Canvas(width, height)
    canvas.put(box(width, height, 10, TOKEN_COLOURS[colour], INK, 2), width // 2, height // 2)
    y = 23 if extra else height // 2
    canvas.put(icon(GOODS[colour], 36), 22, y)
    canvas.write(f"×{count}", 56, y, 30 if count < 10 else 21)
    if extra:
        canvas.put(box(width, 30, 10, INK), width // 2, height - 15)
        canvas.write(f"+{extra}", width // 2, height - 15, 29, GOLD)
    return canvas.image


@cache
def card(ship: Ship, width: int, height: int) -> Image.Image:
    canvas = Canvas(width, height)
    canvas.put(box(width, height, 10, SUIT_COLOURS[ship], INK), width // 2, height // 2)
    canvas.put(icon(SUITS[ship], width - 16), width // 2, height // 2)
    return canvas.image


@cache
def card_back(count: int, width: int, height: int) -> Image.Image:
    canvas = Canvas(width, height)
    canvas.put(box(width, height, 10, CARD_BACK, "#c9bdf0"), width // 2, height // 2)
    canvas.write(str(count), width // 2, height // 2, round(height * 0.52), WHITE)
    return canvas.image
