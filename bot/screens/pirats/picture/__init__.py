"""Draws the board as a JPEG that is legible on a phone, at a third of its size.

It is wide and low, so that the caption and the buttons fit on the same screen.
"""

from io import BytesIO

from bot.screens.pirats.picture import harbour, roster
from bot.screens.pirats.picture.paint import WIDTH, Canvas
from bot.screens.pirats.sketch import Sketch

QUALITY = 70


def draw(sketch: Sketch) -> bytes:
    canvas = Canvas(WIDTH, harbour.HEIGHT + roster.height(len(sketch.names)), roster.PAPER)
    harbour.draw(canvas, sketch)
    roster.draw(canvas, sketch, top=harbour.HEIGHT)
    jpeg = BytesIO()
    canvas.image.save(jpeg, "JPEG", quality=QUALITY, optimize=True)
    return jpeg.getvalue()
