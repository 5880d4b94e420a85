"""The upper part of the picture: the piles of cards, then three ships and their treasure."""

from functools import cache

from PIL import Image, ImageDraw

from bot.screens.drawing.canvas import (
    GOLD,
    INK,
    WIDTH,
    Canvas,
    box,
    disc,
    polygon,
)
from bot.screens.drawing.fonts import icon
from bot.screens.pirats.picture import sprites
from bot.screens.pirats.picture_spec import PictureSpec
from bot.screens.pirats.symbols import CROWN, SUITS
from bot.wording.texts import Language, texts
from engine.pirats.pieces import BERTHS, CAPTAIN, GROUP_SIZE, Berth, Group, Ship, spread
from engine.pirats.state import SHARING

HEADER, LANE = 60, 122
HEIGHT = HEADER + LANE * len(Ship)
PILES_Y, CARD = HEADER // 2, (46, 54)
NEAR_X, FAR_X, NEAR_TOKEN, FAR_TOKEN = 680, 956, 70, 56
NEAR_FRAME = 312, LANE - 16
FIGURE = 92

WATERS = ("#17565e", "#134a52")
WAVES, WALL, LABEL = "#2a6f77", "#22303a", "#c5dde0"
HULL, PLANK, FREE_SEAT, SEAT_NUMBER = "#9a6234", "#74451f", "#5a3517", "#e9c9a0"
_HULL = [(0.0, 0.0), (0.8, 0.12), (0.93, 0.06), (1.0, 0.0), (0.95, 0.5), (0.86, 1.0), (0.05, 1.0)]
_SAIL = [(0.06, 0.0), (0.94, 0.0), (1.0, 0.5), (0.94, 1.0), (0.06, 1.0), (0.0, 0.5)]


def draw(canvas: Canvas, spec: PictureSpec) -> None:
    canvas.image.paste(backdrop(spec.language))
    for slot, ship in enumerate(spread(spec.board.market)):
        canvas.put(sprites.card(ship, *CARD), 142 + 50 * slot, PILES_Y)
    canvas.put(sprites.card_back(spec.deck_size, *CARD), 480, PILES_Y)
    canvas.write(str(spec.supply_size), 1052, PILES_Y, 36, LABEL)
    for ship in Ship:
        _crew(canvas, spec, ship)
        pier, y = spec.board.piers[ship], _lane_y(ship)
        if pier.near:
            _treasure(canvas, pier.near, NEAR_X, y, NEAR_TOKEN)
        if pier.far:
            _treasure(canvas, pier.far, FAR_X, y, FAR_TOKEN)
        elif pier.near and spec.board.finale is None:
            canvas.put(icon("🏁", 48), FAR_X - 88, y)
            for row, word in enumerate(texts(spec.language).plain("pirats-picture-last").split()):
                canvas.write(word, FAR_X + 28, y - 17 + 34 * row, 30, GOLD)


def _lane_y(ship: Ship) -> int:
    return HEADER + LANE * ship + LANE // 2


def _seat_at(ship: Ship, berth: Berth) -> tuple[int, int]:
    return 42 + 106 * berth, _lane_y(ship) - 4


def _crew(canvas: Canvas, spec: PictureSpec, ship: Ship) -> None:
    ask = spec.board.ask
    if ask and ask.question in SHARING and ask.ship is ship:
        canvas.put(box(*NEAR_FRAME, 16, None, GOLD, 6), NEAR_X, _lane_y(ship))
        canvas.put(disc(FIGURE + 22, GOLD), *_seat_at(ship, ask.berth))
    for berth in BERTHS:
        if figure := spec.board.piers[ship].at(berth):
            x, y = _seat_at(ship, berth)
            name = texts(spec.language).plain(f"pirats-short-{figure.species}")
            canvas.put(sprites.figure(figure, name, FIGURE), x, y)
            if berth == CAPTAIN:
                canvas.put(icon(CROWN, 44), x - 24, y - 40)


def _treasure(canvas: Canvas, group: Group, x: int, y: int, size: int) -> None:
    step = size + 4
    first = x - step * GROUP_SIZE // 2
    for slot, booty in enumerate(group.booty):
        canvas.put(sprites.booty(booty, size), first + step * slot, y)
    if group.bonus is not None:
        canvas.put(sprites.bonus(group.bonus, size), first + step * GROUP_SIZE, y)


@cache
def backdrop(language: Language) -> Image.Image:
    """Draws the parts that are the same in every position."""
    canvas = Canvas(WIDTH, HEIGHT, WALL)
    for ship in Ship:
        _water(canvas, ship)
        _ship(canvas, ship)
    labels = {"market": 60, "deck": 396, "near": NEAR_X, "far": FAR_X - 58}
    for name, x in labels.items():
        canvas.write(texts(language).plain(f"pirats-picture-{name}"), x, PILES_Y, 27, LABEL)
    canvas.put(icon("💰", 42), 1012, PILES_Y)
    return canvas.image


def _water(canvas: Canvas, ship: Ship) -> None:
    pen, y = ImageDraw.Draw(canvas.image), _lane_y(ship)
    pen.rectangle((0, y - LANE // 2, WIDTH, y + LANE // 2), WATERS[ship % 2])
    for x in range(0, 528, 44):
        pen.arc((x, y + 40, x + 44, y + 58), 0, 180, WAVES, 4)
    canvas.put(box(*NEAR_FRAME, 16, WAVES), NEAR_X, y)


def _ship(canvas: Canvas, ship: Ship) -> None:
    pen, y = ImageDraw.Draw(canvas.image), _lane_y(ship)
    pen.rectangle((46, y - 58, 52, y + 20), PLANK)
    canvas.put(polygon(520, 50, _HULL, HULL), 264, y + 32)
    pen.line((30, y + 44, 466, y + 44), PLANK, 3)
    canvas.put(polygon(88, 70, _SAIL, sprites.SUIT_COLOURS[ship]), 49, y - 21)
    canvas.put(icon(SUITS[ship], 58), 49, y - 21)
    for berth in BERTHS:
        x, seat_y = _seat_at(ship, berth)
        canvas.put(disc(FIGURE - 14, FREE_SEAT, GOLD if berth == CAPTAIN else INK), x, seat_y)
        if berth == CAPTAIN:
            canvas.put(icon(CROWN, 50), x, seat_y)
        else:
            canvas.write(str(berth), x, seat_y, 46, SEAT_NUMBER)
