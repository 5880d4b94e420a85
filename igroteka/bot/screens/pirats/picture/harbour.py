"""The upper part of the picture: three ships, their treasure, and the piles of cards."""

from functools import cache

from PIL import Image, ImageDraw

from igroteka.bot.screens.pirats.picture import sprites
from igroteka.bot.screens.pirats.picture.fonts import clipped, icon
from igroteka.bot.screens.pirats.picture.paint import (
    GOLD,
    INK,
    WHITE,
    WIDTH,
    Canvas,
    box,
    disc,
    polygon,
)
from igroteka.bot.screens.pirats.picture.roster import shown_name
from igroteka.bot.screens.pirats.sketch import Sketch
from igroteka.bot.screens.pirats.symbols import CROWN, SUITS
from igroteka.bot.texts import Language, texts
from igroteka.engine.pirats.pieces import BERTHS, CAPTAIN, Berth, Group, Ship, spread
from igroteka.engine.pirats.state import Question

HEADER, LANE, QUAY = 50, 204, 118
HEIGHT = HEADER + LANE * len(Ship) + QUAY
QUAY_Y = HEIGHT - QUAY // 2
NEAR_X, FAR_X, NEAR_TOKEN, FAR_TOKEN = 768, 980, 84, 70
FIGURE = 108

WATERS = ("#17565e", "#134a52")
WAVES, WALL, LABEL = "#2a6f77", "#22303a", "#c5dde0"
HULL, PLANK, FREE_SEAT, SEAT_NUMBER = "#9a6234", "#74451f", "#5a3517", "#e9c9a0"
_HULL = [(0.0, 0.0), (0.8, 0.12), (0.93, 0.06), (1.0, 0.0), (0.95, 0.5), (0.86, 1.0), (0.05, 1.0)]
_SAIL = [(0.06, 0.0), (0.94, 0.0), (1.0, 0.5), (0.94, 1.0), (0.06, 1.0), (0.0, 0.5)]


def draw(canvas: Canvas, sketch: Sketch) -> None:
    canvas.image.paste(_backdrop(sketch.language))
    _headline(canvas, sketch)
    for ship in Ship:
        _crew(canvas, sketch, ship)
        pier, y = sketch.board.piers[ship], _lane_y(ship)
        if pier.near:
            _treasure(canvas, pier.near, NEAR_X, y, NEAR_TOKEN)
        if pier.far:
            _treasure(canvas, pier.far, FAR_X, y, FAR_TOKEN)
        elif pier.near and sketch.board.finale is None:
            canvas.put(icon("🏁", 70), FAR_X, y - 44)
            for row, word in enumerate(texts(sketch.language).plain("pirats-picture-last").split()):
                canvas.write(word, FAR_X, y + 18 + 36 * row, 32, GOLD)
    for slot, ship in enumerate(spread(sketch.board.market)):
        canvas.put(sprites.card(ship, 80, 102), 206 + 90 * slot, QUAY_Y)
    canvas.put(sprites.card_back(sketch.deck_size, 80, 102), 750, QUAY_Y)
    canvas.write(str(sketch.supply_size), 1036, QUAY_Y, 52, LABEL)


def _headline(canvas: Canvas, sketch: Sketch) -> None:
    t, ask, y = texts(sketch.language), sketch.board.ask, HEADER // 2
    if ask is None:
        canvas.put(icon("🏁", 38), 34, y)
        text = t.plain("pirats-picture-over")
    else:
        canvas.put(sprites.mark(ask.seat, 42), 34, y)
        text = t.plain("pirats-picture-turn", name=clipped(shown_name(sketch, ask.seat), 34, 450))
    canvas.write_from(text, 64, y, 34, WHITE)


def _lane_y(ship: Ship) -> int:
    return HEADER + LANE * ship + LANE // 2


def _seat_at(ship: Ship, berth: Berth) -> tuple[int, int]:
    return 70 + 122 * berth, _lane_y(ship) + (-10 if berth == CAPTAIN else 2)


def _crew(canvas: Canvas, sketch: Sketch, ship: Ship) -> None:
    ask = sketch.board.ask
    sharing = ask and ask.question in (Question.BOOTY, Question.SECOND_BOOTY) and ask.ship is ship
    if ask and sharing:
        canvas.put(box(206, LANE - 4, 20, None, GOLD, 7), NEAR_X, _lane_y(ship))
        canvas.put(disc(FIGURE + 26, GOLD), *_seat_at(ship, ask.berth))
    for berth in BERTHS:
        if figure := sketch.board.piers[ship].at(berth):
            x, y = _seat_at(ship, berth)
            name = texts(sketch.language).plain(f"pirats-short-{figure.species}")
            canvas.put(sprites.figure(figure, name, FIGURE), x, y)
            if berth == CAPTAIN:
                canvas.put(icon(CROWN, 54), x - 14, y - 64)


def _treasure(canvas: Canvas, group: Group, x: int, y: int, size: int) -> None:
    step = size // 2 + 4
    corners = [(x - step, y - step), (x + step, y - step), (x - step, y + step)]
    for booty, corner in zip(group.booty, corners, strict=False):
        canvas.put(sprites.booty(booty, size), *corner)
    if group.bonus is not None:
        canvas.put(sprites.bonus(group.bonus, size), x + step, y + step)


@cache
def _backdrop(language: Language) -> Image.Image:
    """All that is the same in every position."""
    canvas = Canvas(WIDTH, HEIGHT, WALL)
    for ship in Ship:
        _water(canvas, ship)
        _ship(canvas, ship)
    labels = {
        "near": (NEAR_X, HEADER // 2),
        "far": (FAR_X, HEADER // 2),
        "market": (86, QUAY_Y),
        "deck": (634, QUAY_Y),
        "supply": (876, QUAY_Y),
    }
    for name, (x, y) in labels.items():
        canvas.write(texts(language).plain(f"pirats-picture-{name}"), x, y, 29, LABEL)
    canvas.put(icon("💰", 62), 976, QUAY_Y)
    return canvas.image


def _water(canvas: Canvas, ship: Ship) -> None:
    pen, y = ImageDraw.Draw(canvas.image), _lane_y(ship)
    pen.rectangle((0, y - LANE // 2, WIDTH, y + LANE // 2), WATERS[ship % 2])
    for x in range(0, 660, 44):
        pen.arc((x, y + 72, x + 44, y + 96), 0, 180, WAVES, 4)
    canvas.put(box(206, LANE - 4, 20, WAVES), NEAR_X, y)


def _ship(canvas: Canvas, ship: Ship) -> None:
    pen, y = ImageDraw.Draw(canvas.image), _lane_y(ship)
    pen.rectangle((66, y - 96, 74, y + 30), PLANK)
    canvas.put(polygon(646, 84, _HULL, HULL), 333, y + 48)
    pen.line((44, y + 68, 584, y + 68), PLANK, 3)
    canvas.put(polygon(116, 98, _SAIL, sprites.SUIT_COLOURS[ship]), 70, y - 42)
    canvas.put(icon(SUITS[ship], 78), 70, y - 42)
    for berth in BERTHS:
        x, seat_y = _seat_at(ship, berth)
        canvas.put(disc(FIGURE - 12, FREE_SEAT, GOLD if berth == CAPTAIN else INK), x, seat_y)
        if berth == CAPTAIN:
            canvas.put(icon(CROWN, 60), x, seat_y)
        else:
            canvas.write(str(berth), x, seat_y, 52, SEAT_NUMBER)
