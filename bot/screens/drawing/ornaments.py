"""The medallion and the badge that several pictures have."""

from PIL import Image

from bot.screens.drawing.canvas import CREAM, GOLD, INK, Canvas, box, disc
from bot.screens.drawing.fonts import text_width

HALO = "#ffffff50"
BADGE_HEIGHT, BADGE_TEXT = 52, 30


def medallion(canvas: Canvas, emblem: Image.Image, size: int, x: int, y: int) -> None:
    """Draws the emblem on a disc with a halo. The disc is `size` wide, and centred at the point."""
    for part in (*load_medallion(size), emblem):
        canvas.put(part, x, y)


def load_medallion(size: int) -> tuple[Image.Image, Image.Image]:
    """Returns a medallion's halo and disc, which are slow to draw and are cached."""
    return disc(size + size // 11, HALO), disc(size, CREAM, INK, 3 + size // 140)


def badge(canvas: Canvas, label: str, left: int, y: int, colour: str) -> None:
    """Writes the label in gold capitals, on a rounded strip of this colour."""
    width = text_width(label.upper(), BADGE_TEXT) + 48
    canvas.put(box(width, BADGE_HEIGHT, BADGE_HEIGHT // 2, colour), left + width // 2, y)
    canvas.write(label.upper(), left + width // 2, y, BADGE_TEXT, GOLD)
