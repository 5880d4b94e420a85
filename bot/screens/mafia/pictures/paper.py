"""Draws a front page of the town's paper: the morning's news, or the evening's verdict.

Each part is drawn below the last, and returns the height at which the next may begin.
"""

from bot.screens.drawing import text
from bot.screens.drawing.canvas import INK, PAPER, WIDTH, Canvas, box
from bot.screens.drawing.fonts import Weight, icon, load_letters, text_width
from bot.screens.mafia import role_names, sides
from bot.screens.mafia.pictures import palette
from bot.screens.mafia.pictures.specs import Paper, Portrait
from bot.wording.texts import Texts, texts

LEFT, RIGHT = 40, WIDTH - 40
COLUMN = RIGHT - LEFT
TALLEST = 2000
PHOTO, STORY_X = 320, 392
ROW_OF_PORTRAITS, MOST_BARS, MOST_NOTES, MOST_PARTINGS = 5, 5, 4, 3
EVENING_PAPER, FAINT, RULE, BAR = "#f6e3d3", "#57503f", "#cfc4aa", "#a39a86"


def load() -> None:
    """Caches the letters of the headline and of the running text."""
    load_letters("Black", 68)
    load_letters("Bold", 28, 32, 36)
    load_letters("Medium", 29)
    load_letters("MediumItalic", 33, 36)


def draw(spec: Paper) -> bytes:
    t = texts(spec.language)
    canvas = Canvas(WIDTH, TALLEST, EVENING_PAPER if spec.evening else PAPER)
    y = _masthead(canvas, t, spec)
    y = (_group_story if len(spec.portraits) > 1 else _lead_story)(canvas, t, spec, y)
    for part in (_partings, _tally, _notes, _census):
        y = part(canvas, spec, y)
    canvas.cut_off(y + 12)
    return canvas.jpeg()


def _masthead(canvas: Canvas, t: Texts, spec: Paper) -> int:
    name = t.plain("mafia-paper-evening" if spec.evening else "mafia-paper-morning").upper()
    room = COLUMN - text_width(spec.dateline, 32, "Medium") - 30
    size = text.fitting_size(name, (64, 58, 52), room, "Black")
    canvas.write_from(name, LEFT - 5, 58, size, INK, "Black")
    canvas.write_to(spec.dateline, RIGHT + 3, 68, 32, INK, "Medium")
    canvas.fill(LEFT, 102, COLUMN, 6, INK)
    canvas.fill(LEFT, 113, COLUMN, 2, INK)
    return 140


def _lead_story(canvas: Canvas, t: Texts, spec: Paper, top: int) -> int:
    """Draws one leaver, or a day on which nobody left, with the story beside the picture."""
    width, centre = RIGHT - STORY_X, (LEFT + PHOTO // 2, top + PHOTO // 2)
    longest = max(text.drawable(spec.headline).split(), key=len)
    size = text.fitting_size(longest, (68, 56, 46), width, "Black")
    y = _paragraph(canvas, spec.headline, STORY_X, top - 4, size, 3, INK, "Black")
    if spec.portraits:
        (portrait,) = spec.portraits
        _photo(canvas, t, portrait, PHOTO, *centre)
        colour = palette.of(portrait.role).strong
        y = _paragraph(canvas, _described(t, portrait), STORY_X, y + 6, 40, 2, colour, "Bold")
    else:
        canvas.put(box(PHOTO, PHOTO, 6, "#fff2b8", INK, 6), *centre)
        canvas.put(icon("⚖️" if spec.evening else "☀️", PHOTO * 3 // 4), *centre)
    y = _paragraph(canvas, _quote(t, spec), STORY_X, y + 10, 33, 5, FAINT, "MediumItalic")
    return max(y, top + PHOTO) + 24


def _group_story(canvas: Canvas, t: Texts, spec: Paper, top: int) -> int:
    """Draws several leavers side by side, under the headline."""
    y = _paragraph(canvas, spec.headline, LEFT, top - 4, 68, 2, INK, "Black") + 16
    across = min(len(spec.portraits), ROW_OF_PORTRAITS)
    cell = COLUMN // across
    side = min(cell - 20, 250)
    large, small = (42, 34) if across < 4 else (32, 28)
    names = text.names([each.name for each in spec.portraits], large, cell - 10)
    for number, (portrait, name) in enumerate(zip(spec.portraits, names, strict=True)):
        row, column = divmod(number, across)
        x, above = LEFT + cell * column + cell // 2, y + row * (side + 110)
        _photo(canvas, t, portrait, side, x, above + side // 2)
        canvas.write(name, x, above + side + 32, large)
        role = text.clipped(_role(t, portrait), small, cell - 10)
        canvas.write(role, x, above + side + 76, small, palette.of(portrait.role).strong)
    y += (row + 1) * (side + 110)
    return _paragraph(canvas, _quote(t, spec), LEFT, y, 33, 3, FAINT, "MediumItalic") + 20


def _quote(t: Texts, spec: Paper) -> str:
    return spec.quote and t.plain("mafia-paper-quote", line=spec.quote)


def _photo(canvas: Canvas, t: Texts, portrait: Portrait, side: int, x: int, y: int) -> None:
    canvas.put(box(side, side, 6, palette.of(portrait.role).tint, INK, 6), x, y)
    if portrait.role:
        canvas.put(icon(role_names.icon(t, portrait.was or portrait.role), side * 3 // 4), x, y)
    else:
        canvas.put(icon("👤", side * 4 // 5), x, y + side // 10 - 4)
        canvas.write("?", x, y - side // 14, side // 3, INK, "Black")


def _role(t: Texts, portrait: Portrait) -> str:
    if portrait.role is None:
        return t.plain("mafia-paper-hidden")
    if portrait.was:
        return role_names.changed(t, portrait.role, portrait.was)
    return role_names.short(t, portrait.role)


def _described(t: Texts, portrait: Portrait) -> str:
    if portrait.role is None:
        return _role(t, portrait)
    return f"{_role(t, portrait)}, {t.plain(f'mafia-picture-side-{sides.group(portrait.role)}')}"


def _partings(canvas: Canvas, spec: Paper, y: int) -> int:
    t = texts(spec.language)
    for name, line in spec.partings[-MOST_PARTINGS:]:
        words = t.plain("mafia-paper-parting", name=name, line=line)
        bottom = _paragraph(canvas, words, LEFT + 30, y, 36, 3, INK, "MediumItalic")
        canvas.fill(LEFT, y, 10, bottom - y, palette.GANG.strong)
        y = bottom + 20
    return y


def _tally(canvas: Canvas, spec: Paper, y: int) -> int:
    """Draws a bar for each of the ballots that got the most votes."""
    if not spec.tally:
        return y
    shown, start = spec.tally[:MOST_BARS], STORY_X
    unit = min(90, (RIGHT - start - 70) // max(count for _, count in shown))
    expelled = {portrait.name for portrait in spec.portraits}
    labels = text.names([label for label, _ in shown], 34, PHOTO)
    for (name, count), label in zip(shown, labels, strict=True):
        canvas.write_to(label, LEFT + PHOTO + 4, y + 20, 34)
        colour = palette.GANG.strong if name in expelled else BAR
        canvas.fill(start, y + 4, unit * count, 32, colour)
        canvas.write_from(str(count), start + unit * count + 12, y + 20, 34)
        y += 48
    if rest := sum(count for _, count in spec.tally[MOST_BARS:]):
        more = texts(spec.language).plain("mafia-paper-other-votes", count=rest)
        y = _paragraph(canvas, more, start, y, 30, 1, FAINT, "Medium")
    return y + 14


def _notes(canvas: Canvas, spec: Paper, y: int) -> int:
    for note in spec.notes[:MOST_NOTES]:
        canvas.fill(LEFT, y, COLUMN, 2, RULE)
        y = _paragraph(canvas, note, LEFT, y + 12, 36, 2, INK, "Bold") + 10
    return y


def _census(canvas: Canvas, spec: Paper, y: int) -> int:
    if not spec.census:
        return y
    canvas.fill(LEFT, y, COLUMN, 5, INK)
    y = _paragraph(canvas, spec.census, LEFT, y + 18, 36, 3, INK, "Bold")
    # A name is cut shorter at a large table, so that all of them fit.
    names = text.names(spec.left, 29, 300 if len(spec.left) <= 12 else 170, "Medium")
    unbroken = (name.replace(" ", "\N{NO-BREAK SPACE}") for name in names)
    return _paragraph(canvas, ", ".join(unbroken), LEFT, y + 4, 29, 5, FAINT, "Medium") + 14


def _paragraph(
    canvas: Canvas, words: str, x: int, y: int, size: int, most: int, colour: str, weight: Weight
) -> int:
    """Writes any text in at most `most` lines, from `x` to the right margin."""
    step = size * 9 // 8 if weight == "Black" else size * 5 // 4
    for row in text.wrapped(text.drawable(words), size, RIGHT - x, most, weight) if words else ():
        canvas.write_from(row, x - size // 12, y + step // 2, size, colour, weight)
        y += step
    return y
