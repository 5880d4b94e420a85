"""Draws a profile card: a heading over the skyline, and sections on paper below it."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from math import ceil

import msgspec
from PIL import Image

from bot.screens.drawing import city, ornaments
from bot.screens.drawing.canvas import GOLD, INK, PAPER, WHITE, WIDTH, Canvas, box
from bot.screens.drawing.fonts import icon, load_letters
from bot.screens.drawing.text import clipped, drawable, fitting_size
from bot.screens.profile import achievements, caption
from bot.screens.profile.spec import Profile, Progress, Sticker, Totals
from bot.wording.locales import BASE
from bot.wording.texts import Texts, texts

MARGIN = 44
INNER = WIDTH - 2 * MARGIN
HEADING_HEIGHT, MEDALLION, MEDALLION_X, MEDALLION_Y = 440, 280, 196, 192
TEXT_X, TEXT_WIDTH = 390, 646
TOTALS_HEIGHT, WELCOME_HEIGHT, SECTION_TITLE, FOOT = 196, 170, 84, 28
COLUMNS, STICKER, STICKER_ROW = 11, 84, 98
FEAT_ROW = 66
MUTED, EMPTY, SHADOW = "#5d6470", "#e9e1cd", "#c9bfa6"
SKIES = {1: city.BLUE, 8: city.GREEN, 15: city.PURPLE, 25: city.NIGHT}
"""The heading's colours from each of these levels on."""
PAWS, STAR = "🐾", "⭐"
QUALITY = 78


def load(roles: Mapping[str, Iterable[str]]) -> None:
    """Caches the common letters, the medallion and the album's icons. `roles` is by game."""
    load_letters("Black", 40)
    load_letters("Bold", 30, 32, 48)
    load_letters("Medium", 30, 32, 38)
    ornaments.load_medallion(MEDALLION)
    for game, in_album in roles.items():
        for role in in_album:
            _silhouette(_role_icon(texts(BASE), Sticker(game, role, 0, 0)))


def draw(encoded: str) -> bytes:
    profile = msgspec.json.decode(encoded, type=Profile)
    t, progress = texts(profile.language), profile.progress
    sections = [_heading(t, profile), *(_totals(t, totals) for totals in profile.totals)]
    if not profile.totals:
        sections.append(_welcome(t))
    if progress:
        sections += [_album(t, progress.album), _achievements(t, progress)]

    canvas, top = Canvas(WIDTH, sum(each.image.height for each in sections) + FOOT, PAPER), 0
    for section in sections:
        canvas.image.paste(section.image, (0, top))
        top += section.image.height
    return canvas.jpeg(QUALITY)


def _heading(t: Texts, profile: Profile) -> Canvas:
    progress = profile.progress
    top, horizon, dark = SKIES[max(x for x in SKIES if x <= (progress.level if progress else 1))]
    canvas = city.sky(HEADING_HEIGHT, top, horizon)
    city.skyline(canvas, 84, dark, lit=0.45)
    emblem = icon(_emblem(t, progress), MEDALLION * 7 // 10)
    ornaments.medallion(canvas, emblem, MEDALLION, MEDALLION_X, MEDALLION_Y)

    name, y = drawable(profile.name) or PAWS, 62 if progress else 140
    badge = t.plain("profile-card-here")
    if progress:
        badge = t.plain("profile-card-level", level=progress.level)
        _line(canvas, progress.title, y + 152, (48, 42), GOLD)
        _bar(canvas, y + 212, progress.gained / progress.needed, dark)
        _line(canvas, caption.experience(t, progress), y + 256, (32,), WHITE)
    ornaments.badge(canvas, badge, TEXT_X, y, dark)
    size = fitting_size(name, (84, 68, 54), TEXT_WIDTH, "Black")
    name = clipped(name, size, TEXT_WIDTH, "Black")
    canvas.write_from(name, TEXT_X - size // 12, y + 80, size, WHITE, "Black")
    return canvas


def _emblem(t: Texts, progress: Progress | None) -> str:
    """Returns the icon of the role that the person has won with most, or else played most."""
    played = [each for each in progress.album if each.games] if progress else []
    best = max(played, key=lambda each: (each.wins, each.games), default=None)
    return _role_icon(t, best) if best else PAWS


def _role_icon(t: Texts, sticker: Sticker) -> str:
    return t.plain(f"{sticker.game}-icon-{sticker.role}")


def _line(canvas: Canvas, text: str, y: int, sizes: Sequence[int], colour: str) -> None:
    size = fitting_size(text, sizes, TEXT_WIDTH)
    canvas.write_from(clipped(text, size, TEXT_WIDTH), TEXT_X - 2, y, size, colour)


def _bar(canvas: Canvas, y: int, share: float, track: str) -> None:
    height = 28
    canvas.put(box(TEXT_WIDTH, height, height // 2, track), TEXT_X + TEXT_WIDTH // 2, y)
    if share:
        filled = box(TEXT_WIDTH, height, height // 2, GOLD)
        filled = filled.crop((0, 0, max(height, round(TEXT_WIDTH * share)), height))
        canvas.put(filled, TEXT_X + filled.width // 2, y)


def _section(title: str, height: int) -> Canvas:
    canvas = Canvas(WIDTH, height, PAPER)
    canvas.write_from(title, MARGIN, 48, 40, INK, "Black")
    return canvas


def _totals(t: Texts, totals: Totals) -> Canvas:
    figures = [
        (str(totals.games), t.plain("profile-card-games", count=totals.games)),
        (str(totals.wins), t.plain("profile-card-wins", count=totals.wins)),
    ]
    if totals.streaks:
        figures.append((str(totals.streaks[0]), t.plain("profile-card-streak")))
    if place := totals.place:
        figures.append((str(place.points), t.plain("profile-card-points")))
        ordinal = t.plain("profile-card-number", place=place.number)
        figures.append((ordinal, t.plain("profile-card-place", among=place.among)))

    canvas, gap = _section(t.plain(f"{totals.game}-title"), TOTALS_HEIGHT), 10
    step, middle = (INNER + gap) // len(figures), (SECTION_TITLE + TOTALS_HEIGHT) // 2
    for number, (figure, label) in enumerate(figures):
        x = MARGIN + number * step + (step - gap) // 2
        canvas.put(box(step - gap, TOTALS_HEIGHT - SECTION_TITLE, 18, WHITE), x, middle)
        canvas.write(figure, x, middle - 17, 54, INK, "Black")
        size = fitting_size(label, (30, 27), step - 2 * gap, "Medium")
        canvas.write(label, x, middle + 30, size, MUTED, "Medium")
    return canvas


def _welcome(t: Texts) -> Canvas:
    canvas = Canvas(WIDTH, WELCOME_HEIGHT, PAPER)
    canvas.write(t.plain("profile-card-welcome"), WIDTH // 2, 68, 64, INK, "Black")
    canvas.write(t.plain("profile-card-welcome-about"), WIDTH // 2, 134, 40, MUTED, "Medium")
    return canvas


def _album(t: Texts, album: Sequence[Sticker]) -> Canvas:
    height = SECTION_TITLE + ceil(len(album) / COLUMNS) * STICKER_ROW
    canvas = _section(caption.album_count(t, album), height)
    if won := sum(each.wins > 0 for each in album):
        legend = f"{STAR} {t.plain('profile-card-won', count=won)}"
        canvas.write_to(legend, WIDTH - MARGIN, 50, 32, MUTED, "Medium")
    for number, each in enumerate(album):
        row, column = divmod(number, COLUMNS)
        x = MARGIN + STICKER // 2 + column * (INNER - STICKER) // (COLUMNS - 1)
        y = SECTION_TITLE + row * STICKER_ROW + STICKER_ROW // 2
        if not each.games:
            canvas.put(box(STICKER, STICKER, 18, EMPTY), x, y)
            canvas.put(_silhouette(_role_icon(t, each)), x, y)
            continue
        canvas.put(box(STICKER, STICKER, 18, GOLD if each.wins else WHITE, INK, 2), x, y)
        canvas.put(_sticker_icon(_role_icon(t, each)), x, y)
        if each.wins:
            canvas.put(icon(STAR, 32), x + STICKER // 2 - 10, y - STICKER // 2 + 8)
    return canvas


@cache
def _sticker_icon(emoji: str) -> Image.Image:
    """Keeps the album's icons, which other pictures would push out of `icon`'s own cache."""
    return icon(emoji, STICKER - 16)


@cache
def _silhouette(emoji: str) -> Image.Image:
    shape = _sticker_icon(emoji)
    silhouette = Image.new("RGBA", shape.size, SHADOW)
    silhouette.putalpha(shape.getchannel("A"))
    return silhouette


def _achievements(t: Texts, progress: Progress) -> Canvas:
    height = SECTION_TITLE + max(1, len(progress.latest)) * FEAT_ROW
    canvas = _section(caption.achievement_count(t, progress), height)
    rows = [(achievements.icon(t, key), t.plain(key)) for key in progress.latest]
    nothing_yet = achievements.MEDAL, t.plain("profile-card-no-feats")
    for number, (emoji, name) in enumerate(rows or [nothing_yet]):
        y = SECTION_TITLE + number * FEAT_ROW + FEAT_ROW // 2
        canvas.put(icon(emoji, 52), MARGIN + STICKER // 2, y)
        canvas.write_from(name, MARGIN + STICKER + 8, y, 38, INK if rows else MUTED, "Medium")
    return canvas
