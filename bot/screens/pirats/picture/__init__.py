"""Draws the board as a JPEG that is legible on a phone, at a third of its size.

It is wide and low, so that the caption and the buttons fit on the same screen.
"""

from io import BytesIO

from bot.screens.pirats.picture import players, ships
from bot.screens.pirats.picture.canvas import WIDTH, Canvas
from bot.screens.pirats.picture_spec import PictureSpec

QUALITY = 70


def draw(spec: PictureSpec) -> bytes:
    canvas = Canvas(WIDTH, ships.HEIGHT + players.height(len(spec.names)), players.PAPER)
    ships.draw(canvas, spec)
    players.draw(canvas, spec, top=ships.HEIGHT)
    jpeg = BytesIO()
    canvas.image.save(jpeg, "JPEG", quality=QUALITY, optimize=True)
    return jpeg.getvalue()
