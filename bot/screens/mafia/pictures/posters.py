"""Draws the pictures that never change: a role's card, and nightfall."""

from math import hypot
from random import Random

from PIL import Image

from bot.screens.drawing import city, ornaments
from bot.screens.drawing.canvas import CREAM, WHITE, WIDTH, disc
from bot.screens.drawing.fonts import icon
from bot.screens.drawing.text import fitting_size, wrapped
from bot.screens.mafia import role_names, sides
from bot.screens.mafia.pictures import palette
from bot.screens.mafia.pictures.specs import Nightfall, RoleCard
from bot.wording.texts import texts

CARD_HEIGHT, NIGHT_HEIGHT = 600, 460
MEDALLION, MEDALLION_X = 420, 262
TEXT_X, TEXT_WIDTH = 530, 520
NAME_SIZES, GIST_SIZES = (96, 84, 72), (39, 35)
DISTANT_BUILDINGS = "#252a6b"
STARS, QUALITY = 36, 85


def load() -> None:
    """Caches the discs of a card's medallion."""
    ornaments.load_medallion(MEDALLION)


def role_card(spec: RoleCard) -> bytes:
    t, role = texts(spec.language), spec.role
    colours = palette.NEUTRAL if spec.discreet else palette.of(role)
    canvas = city.sky(CARD_HEIGHT, colours.strong, colours.glow)
    city.skyline(canvas, 130, colours.dark, lit=0.45)
    middle = CARD_HEIGHT // 2 - 20
    emblem = _to_fill_medallion(role_names.icon(t, role))
    ornaments.medallion(canvas, emblem, MEDALLION, MEDALLION_X, middle)

    name, gist_key = role_names.full(t, role), f"mafia-gist-{role}"
    size = fitting_size(max(name.split(), key=len), NAME_SIZES, TEXT_WIDTH, "Black")
    title = wrapped(name, size, TEXT_WIDTH, 2, "Black")
    gist = t.plain(gist_key).splitlines() if t.has(gist_key) else []
    y = middle - 20 - (len(title) * size + len(gist) * 50 + 30) // 2
    side = t.plain(f"mafia-picture-side-{sides.group(role)}")
    ornaments.badge(canvas, side, TEXT_X, y, colours.dark)
    y += 40
    for row in title:
        canvas.write_from(row, TEXT_X - size // 12, y + size // 2, size, WHITE, "Black")
        y += size + 4
    size = min((fitting_size(row, GIST_SIZES, TEXT_WIDTH) for row in gist), default=0)
    for number, row in enumerate(gist):
        canvas.write_from(row, TEXT_X, y + 44 + 50 * number, size, WHITE)
    return canvas.jpeg(QUALITY)


def _to_fill_medallion(emoji: str) -> Image.Image:
    """Returns the icon at a size that puts its corners on the rim, so a long animal is larger."""
    shape = icon(emoji, 100).size
    return icon(emoji, min(round(MEDALLION * 98 / hypot(*shape)), MEDALLION * 6 // 7))


def nightfall(spec: Nightfall) -> bytes:
    t, chance = texts(spec.language), Random(3)
    canvas = city.sky(NIGHT_HEIGHT, city.NIGHT.top, city.NIGHT.horizon)
    for _ in range(STARS):
        x, y = chance.randrange(WIDTH // 2, WIDTH), chance.randrange(NIGHT_HEIGHT * 3 // 5)
        canvas.put(disc(chance.choice((4, 5, 8)), CREAM), x, y)
    canvas.put(icon("🌙", 170), 900, 125)
    city.skyline(canvas, 215, DISTANT_BUILDINGS, lit=0, seed=2)
    city.skyline(canvas, 165, city.NIGHT.buildings, lit=0.22)
    canvas.write_from(t.plain("mafia-picture-night"), 52, 92, 112, WHITE, "Black")
    canvas.write_from(t.plain("mafia-picture-night-about"), 60, 182, 46, CREAM, "Medium")
    return canvas.jpeg(QUALITY)
