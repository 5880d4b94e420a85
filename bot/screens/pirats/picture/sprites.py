"""The pieces' images. Each is drawn once and cached."""

from functools import cache
from math import cos, pi, sin

from PIL import Image

from bot.screens.drawing.canvas import GOLD, INK, WHITE, Canvas, box, disc, polygon
from bot.screens.drawing.fonts import icon
from bot.screens.pirats.symbols import ANIMALS, BONUSES, BOOTY, SUITS
from engine.game import Seat
from engine.pirats.pieces import TOKENS, Booty, Colour, Figure, Ship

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
    """Draws the animal in a ring of its owner's colour, with their mark and its name."""
    width, height = size + 20, size + 38
    x, y = width // 2, height // 2
    canvas = Canvas(width, height)
    canvas.put(disc(size, OWNER_COLOURS[piece.owner], INK), x, y)
    canvas.put(disc(size - 20, OWNER_TINTS[piece.owner]), x, y)
    canvas.put(icon(ANIMALS[piece.species], size * 2 // 3), x, y)
    canvas.put(mark(piece.owner, 44), width - 22, 32)
    canvas.put(box(size + 12, 30, 10, INK), x, height - 15)
    canvas.write(name, x, height - 17, 25, WHITE)
    return canvas.image


@cache
def booty(token: Booty, size: int) -> Image.Image:
    tag = size * 5 // 8
    x, y = size // 2, (size + tag) // 2
    canvas = Canvas(size, size + tag + 8)
    canvas.put(box(size, size, size // 8, TOKEN_COLOURS[token.colour], INK), x, y - 8)
    canvas.put(icon(BOOTY[token.colour], size * 2 // 3), x, y - 13)
    canvas.put(disc(tag, WHITE, INK, 2), x, size + tag // 2 - 4)
    canvas.write(str(token.value), x, size + tag // 2 - 4, tag * 7 // 8)
    return canvas.image


@cache
def bonus(colour: Colour, size: int) -> Image.Image:
    """Draws a bonus token. Its label shows the booty that it adds to, so colour is not the only
    clue."""
    tag = size * 5 // 8
    x, y, below = size // 2 + 3, (size + tag) // 2, size + tag // 2 - 4
    canvas = Canvas(size + 6, size + tag + 8)
    canvas.put(disc(size, TOKEN_COLOURS[colour], INK), x, y - 8)
    canvas.put(icon(BONUSES[colour], size * 5 // 9), x, y - 14)
    canvas.put(box(size + 6, tag - 4, tag // 3, WHITE, INK, 2), x, below)
    canvas.put(icon(BOOTY[colour], size * 2 // 5), x - size // 4 - 1, below)
    canvas.write(f"+{TOKENS[colour].bonus}", x + size // 4 - 1, below, size * 4 // 9)
    return canvas.image


@cache
def shelf(colour: Colour, count: int, extra: int) -> Image.Image:
    """Draws a player's count of booty of one colour, and what their bonuses add to each token."""
    width, height = 96, 44
    y, left = height // 2, 0 if extra else 17
    canvas = Canvas(width, height)
    canvas.put(box(width, height, 8, TOKEN_COLOURS[colour], INK, 2), width // 2, y)
    canvas.put(icon(BOOTY[colour], 28), left + 16, y)
    canvas.write(f"×{count}", left + 44, y, 27 if count < 10 else 18)
    if extra:
        canvas.put(box(36, height, 8, INK), width - 18, y)
        canvas.write(f"+{extra}", width - 18, y, 27 if extra < 10 else 20, GOLD)
    return canvas.image


@cache
def card(ship: Ship, width: int, height: int) -> Image.Image:
    canvas = Canvas(width, height)
    canvas.put(box(width, height, 10, SUIT_COLOURS[ship], INK), width // 2, height // 2)
    canvas.put(icon(SUITS[ship], width - 8), width // 2, height // 2)
    return canvas.image


@cache
def card_back(count: int, width: int, height: int) -> Image.Image:
    canvas = Canvas(width, height)
    canvas.put(box(width, height, 10, CARD_BACK, "#c9bdf0"), width // 2, height // 2)
    canvas.write(str(count), width // 2, height // 2, round(height * 0.62), WHITE)
    return canvas.image
