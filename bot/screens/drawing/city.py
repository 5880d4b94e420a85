"""A background: the city's skyline under a graded sky."""

from random import Random
from typing import NamedTuple

from PIL import Image, ImageOps

from bot.screens.drawing.canvas import WIDTH, Canvas, box

WINDOW, WINDOW_STEP = (11, 17), (26, 36)
LAMPLIGHT = "#ffd86b"


class Scheme(NamedTuple):
    """The colours of a view of the city."""

    top: str
    horizon: str
    buildings: str


BLUE = Scheme("#1d5bb8", "#5aa6f5", "#1b4a8c")
GREEN = Scheme("#0b6b62", "#45b89a", "#0a4741")
RED = Scheme("#a81f2d", "#f0703c", "#451019")
PURPLE = Scheme("#6b2fb3", "#d9704f", "#351560")
GREY = Scheme("#4b5563", "#aab3c0", "#2b313a")
NIGHT = Scheme("#0c1240", "#4a4fa8", "#080b26")


def sky(height: int, top: str, horizon: str) -> Canvas:
    canvas = Canvas(WIDTH, height, top)
    column = ImageOps.colorize(Image.linear_gradient("L").resize((1, height)), top, horizon)
    canvas.image.paste(column.resize((WIDTH, height), Image.Resampling.NEAREST))
    return canvas


def skyline(canvas: Canvas, tallest: int, colour: str, lit: float, seed: int = 7) -> None:
    """Draws buildings along the bottom. `lit` is the share of their windows that are lit."""
    chance, bottom, left = Random(seed), canvas.image.height, -20
    while left < WIDTH:
        columns, height = chance.randint(2, 4), chance.randint(tallest * 2 // 5, tallest)
        width, top = columns * WINDOW_STEP[0] + 22, bottom - height
        canvas.put(box(width, 24, 8, colour), left + width // 2, top + 12)
        canvas.fill(left, top + 12, width, height, colour)
        if height > tallest * 0.85:
            canvas.fill(left + width // 2 - 2, top - tallest // 8, 5, tallest // 8, colour)
        for y in range(top + 20, bottom, WINDOW_STEP[1]):
            for x in range(left + 18, left + width - 18, WINDOW_STEP[0]):
                if chance.random() < lit:
                    canvas.fill(x, y, *WINDOW, LAMPLIGHT)
        left += width + 6
