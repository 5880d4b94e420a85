"""Draws the board as a JPEG that is legible on a phone, at a third of its size.

It is wide and low, so that the caption and the buttons fit on the same screen.
"""

from bot.screens.drawing.canvas import PAPER, WIDTH, Canvas
from bot.screens.pirats.picture import players, ships, sprites
from bot.screens.pirats.picture_spec import PictureSpec
from bot.wording.locales import LANGUAGES
from engine.pirats.pieces import Colour


def load() -> None:
    """Caches the parts that every game's board needs."""
    for language in LANGUAGES:
        ships.backdrop(language)
    for colour in Colour:
        sprites.shelf(colour, 0, 0)
        for size in (ships.NEAR_TOKEN, ships.FAR_TOKEN):
            sprites.bonus(colour, size)


def draw(spec: PictureSpec) -> bytes:
    canvas = Canvas(WIDTH, ships.HEIGHT + players.height(len(spec.names)), PAPER)
    ships.draw(canvas, spec)
    players.draw(canvas, spec, top=ships.HEIGHT)
    return canvas.jpeg()
