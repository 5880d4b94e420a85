"""Draws the board as a JPEG that is legible on a phone, at a third of its size.

It is wide and low, so that the caption and the buttons fit on the same screen.
"""

from bot.screens.drawing.canvas import PAPER, WIDTH, Canvas
from bot.screens.pirats.picture import players, ships
from bot.screens.pirats.picture_spec import PictureSpec


def draw(spec: PictureSpec) -> bytes:
    canvas = Canvas(WIDTH, ships.HEIGHT + players.height(len(spec.names)), PAPER)
    ships.draw(canvas, spec)
    players.draw(canvas, spec, top=ships.HEIGHT)
    return canvas.jpeg()
