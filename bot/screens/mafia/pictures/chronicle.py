"""Draws a page of the chronicle.

Each part is drawn below the last, and returns the height at which the next may begin.
"""

from functools import cache
from itertools import accumulate, groupby
from typing import NamedTuple

from msgspec.structs import replace
from PIL import Image

from bot.screens.drawing import city, ornaments, text
from bot.screens.drawing.canvas import GOLD, INK, WHITE, WIDTH, Canvas, box, disc
from bot.screens.drawing.fonts import Weight, icon, load_letters, text_width
from bot.screens.mafia import role_names
from bot.screens.mafia.pictures import chronicle_specs as sizes
from bot.screens.mafia.pictures import palette
from bot.screens.mafia.pictures.chronicle_specs import (
    DEN,
    EXITS,
    GAP,
    ChroniclePage,
    Entry,
    Grid,
    Member,
    Note,
)
from bot.screens.mafia.pictures.palette import Colours
from bot.wording.locales import BASE
from bot.wording.names import COMPUTER
from bot.wording.texts import Texts, texts
from engine.mafia.roles import Role

LEFT, RIGHT = 20, WIDTH - 20
SMALL, ICON = 27, 30
"""The size of most of the text, and of an icon beside it."""
PORTRAIT, SMALL_PORTRAIT = 54, 36
NAMES_WIDTH, MOST_SPARE, AMPLE_SHARE = 276, 70, 54
"""The column of names gets any width that is left once each share of the others is ample."""
NARROW_CELL = 110
FAINT, GONE = "#565e6b", "#f6f7f8"
DAY, NIGHT, BEHIND_AWARDS = "#ffe9a3", "#232a6b", "#fff8dc"
TALL = 1100
"""A page is dense with text, so it needs a low JPEG quality sooner than other pictures do."""


def load() -> None:
    """Caches the letters of the running text, and the roles' icons. A page has many of each."""
    load_letters("Black", SMALL, 30, 33)
    load_letters("Bold", SMALL, 29, 31)
    load_letters("Medium", SMALL, 29)
    for role in Role:
        for size in (PORTRAIT, SMALL_PORTRAIT, ICON):
            icon(role_names.icon(texts(BASE), role), size)


def draw(spec: ChroniclePage) -> bytes:
    t, canvas = texts(spec.language), Canvas(WIDTH, spec.height + 3 * sizes.LEGEND_ROW, WHITE)
    y = _banner(canvas, t, spec)
    if spec.cast:
        y = _prizes(canvas, spec, _cast(canvas, t, spec, y) + GAP)
    names = _Names(spec.members)
    for grid in spec.grids:
        y = _grid(canvas, spec, names, grid, y)
    y = _legend(canvas, spec, y if spec.cast else _prizes(canvas, spec, y))
    canvas.cut_off(y + GAP)
    return canvas.jpeg(tall=TALL)


class _Band(NamedTuple):
    """The strip of the canvas that one row of a grid takes."""

    top: int
    height: int
    colours: Colours

    @property
    def middle(self) -> int:
        return self.top + self.height // 2


class _Names:
    """The players' names in a grid.

    Two that would look alike in a narrow cell have their seat's number in every place, so that a
    cell can be matched with a row.
    """

    def __init__(self, members: tuple[Member, ...]) -> None:
        self._full = [text.drawable(member.name) for member in members]
        self._short = [name.removeprefix(COMPUTER).lstrip() for name in self._full]
        cut = [text.clipped(name, SMALL, NARROW_CELL) for name in self._short]
        self._suffixes = [
            f" #{number}" if cut.count(name) > 1 or not name else ""
            for number, name in enumerate(cut, 1)
        ]
        self._fitted: dict[tuple[int, int, bool], str] = {}

    def get(self, seat: int, width: int, full: bool = False) -> str:
        """Returns the name, cut to `width`. Only a `full` one has a computer player's mark."""
        if (key := (seat, width, full)) not in self._fitted:
            name, suffix = (self._full if full else self._short)[seat], self._suffixes[seat]
            room = width - text_width(suffix, SMALL)
            self._fitted[key] = (text.clipped(name, SMALL, room) + suffix).lstrip()
        return self._fitted[key]


def _banner(canvas: Canvas, t: Texts, spec: ChroniclePage) -> int:
    colours = palette.of(spec.winner)
    if not spec.subtitle:
        canvas.fill(0, 0, WIDTH, sizes.RUNNING_HEAD, colours.strong)
        canvas.write_from(spec.headline, LEFT, sizes.RUNNING_HEAD // 2, 44, WHITE, "Black")
        canvas.write_to(spec.folio, RIGHT, sizes.RUNNING_HEAD // 2, 34, GOLD)
        return sizes.RUNNING_HEAD
    canvas.image.paste(_city(colours))
    ornaments.medallion(canvas, icon("🏆" if spec.winner else "📜", 88), 132, LEFT + 70, 84)
    left, room = LEFT + 156, RIGHT - LEFT - 156
    size = text.fitting_size(spec.headline, (68, 60, 52), room - 110 * bool(spec.folio), "Black")
    canvas.write_from(spec.headline, left - 2, 48, size, WHITE, "Black")
    canvas.write_from(text.clipped(spec.subtitle, 29, room), left, 102, 29, WHITE)
    if spec.folio:
        canvas.write_to(spec.folio, RIGHT, 48, 30, GOLD)
    return sizes.BANNER


@cache
def _city(colours: Colours) -> Image.Image:
    canvas = city.sky(sizes.BANNER * 3 // 2, colours.strong, colours.glow)
    canvas.cut_off(sizes.BANNER)
    city.skyline(canvas, 72, colours.dark, lit=0.6)
    return canvas.image


def _cast(canvas: Canvas, t: Texts, spec: ChroniclePage, y: int) -> int:
    width = (RIGHT - LEFT - 12) // 2
    names = text.names([member.name for member in spec.members], 31, width - 232)
    for heading, seats in spec.cast:
        canvas.write_from(heading.upper(), LEFT, y + 29, SMALL, FAINT, "Black")
        y += sizes.CAST_HEADING
        for number, seat in enumerate(seats):
            row, column = divmod(number, 2)
            member, x = spec.members[seat], LEFT + column * (width + 12)
            middle, colours = y + row * sizes.CAST_ROW + 33, palette.of(member.role)
            canvas.put(box(width, sizes.CAST_ROW - 5, 14, colours.tint), x + width // 2, middle)
            canvas.put(
                icon(role_names.icon(t, member.was or member.role), PORTRAIT), x + 40, middle
            )
            canvas.write_from(names[seat], x + 76, middle - 15, 31)
            role = text.clipped(_role(t, member), SMALL, width - 84, "Medium")
            canvas.write_from(role, x + 76, middle + 16, SMALL, colours.strong, "Medium")
            if member.fate:
                fate = f"{member.fate.icon} {member.fate.words}"
                canvas.write_to(fate, x + width - 10, middle - 14, SMALL, FAINT, "Medium")
        y += (row + 1) * sizes.CAST_ROW
    return y


def _role(t: Texts, member: Member) -> str:
    if member.was:
        return role_names.changed(t, member.role, member.was)
    return role_names.full(t, member.role)


def _prizes(canvas: Canvas, spec: ChroniclePage, y: int) -> int:
    if not spec.prizes:
        return y
    height = len(spec.prizes) * sizes.AWARD + GAP
    canvas.fill(0, y, WIDTH, height, BEHIND_AWARDS)
    names = text.names([member.name for member in spec.members], 33, 440, "Black")
    for number, prize in enumerate(spec.prizes):
        middle, left = y + GAP // 2 + number * sizes.AWARD + sizes.AWARD // 2, LEFT + 92
        canvas.put(disc(78, WHITE, GOLD, 5), LEFT + 40, middle)
        canvas.put(icon(prize.icon, 50), LEFT + 40, middle)
        name, colour = names[prize.seat], palette.of(spec.members[prize.seat].role).strong
        canvas.write_from(name, left, middle - 18, 33, colour, "Black")
        after = left + text_width(name, 33, "Black") + 10
        canvas.write_from(f"— {prize.title}", after, middle - 18, 33, INK, "Black")
        why = text.clipped(prize.why, 29, RIGHT - left, "Medium")
        canvas.write_from(why, left, middle + 19, 29, INK, "Medium")
    return y + height + GAP


def _grid(canvas: Canvas, spec: ChroniclePage, names: _Names, grid: Grid, y: int) -> int:
    shares = list(accumulate((column.share for column in grid.columns), initial=0))
    spare = min(max(WIDTH - NAMES_WIDTH - shares[-1] * AMPLE_SHARE, 0), MOST_SPARE)
    unit = (WIDTH - NAMES_WIDTH - spare) // shares[-1]
    edges = [WIDTH - (shares[-1] - share) * unit for share in shares]
    y = _headings(canvas, grid, edges, y)
    for row in grid.rows:
        band = _Band(y, grid.row_height(row) - 2, _colours(spec, row))
        canvas.fill(0, y, WIDTH, band.height, band.colours.tint)
        canvas.fill(0, y, 8, band.height, band.colours.strong)
        _label(canvas, spec, names, row, band, grid.roomy, edges[0])
        _cells(canvas, names, grid, row, band, edges)
        y += band.height + 2
    for note in grid.notes:
        _note(canvas, texts(spec.language), names, note, y + sizes.NOTE // 2 + 6)
        y += sizes.NOTE
    return y + GAP


def _headings(canvas: Canvas, grid: Grid, edges: list[int], y: int) -> int:
    height, spans = grid.head_height, zip(grid.columns, edges, edges[1:], strict=False)
    for heading, same in groupby(spans, key=lambda span: span[0].heading):
        columns, lefts, rights = zip(*same, strict=True)
        night, left, right = columns[0].night, lefts[0], rights[-1]
        canvas.fill(left, y, right - left, height - 2, NIGHT if night else DAY)
        middle = y + (sizes.HEADING if columns[0].subheading else height) // 2
        heading = f"{'🌙' if night else '🗳'} {heading}" if right - left > 160 else heading
        canvas.write(heading, (left + right) // 2, middle, 30, WHITE if night else INK, "Black")
        for column, start, end in zip(columns, lefts, rights, strict=True):
            if column.subheading:
                canvas.write(column.subheading, (start + end) // 2, y + 64, SMALL, INK, "Medium")
    return y + height


def _colours(spec: ChroniclePage, row: int) -> Colours:
    if row in (DEN, EXITS):
        return palette.GANG if row == DEN else palette.NEUTRAL
    return palette.of(spec.members[row].role)


def _label(
    canvas: Canvas, spec: ChroniclePage, names: _Names, row: int, band: _Band, roomy: bool, end: int
) -> None:
    """Writes whose row it is."""
    t, middle, colour = texts(spec.language), band.middle, band.colours.strong
    if row in (DEN, EXITS):
        label = t.plain("mafia-deed-den" if row == DEN else "mafia-row-exits")
        canvas.write_from(label, LEFT, middle, SMALL, colour, "Black")
        return
    member, name = spec.members[row], names.get(row, end - 112, full=True)
    dealt, level = member.was or member.role, middle - 15 * roomy
    canvas.put(icon(role_names.icon(t, dealt), PORTRAIT if roomy else SMALL_PORTRAIT), 43, middle)
    canvas.write_from(name, 74, level, SMALL)
    if member.won:
        canvas.put(icon(t.plain("mafia-sign-icon-won"), 28), 96 + text_width(name, SMALL), level)
    if roomy:
        role = role_names.short(t, dealt)
        role += f" › {role_names.icon(t, member.role)}" if member.was else ""
        role = text.clipped(role, SMALL, end - 76, "Medium")
        canvas.write_from(role, 74, middle + 15, SMALL, colour, "Medium")


def _cells(
    canvas: Canvas, names: _Names, grid: Grid, row: int, band: _Band, edges: list[int]
) -> None:
    """Fills a row, up to the column in which its player went out."""
    for number, column in enumerate(grid.columns):
        left, right = edges[number : number + 2]
        if column.night:
            canvas.fill(left, band.top, right - left, band.height, _at_night(band.colours.tint))
        if fate := column.exits.get(row):
            fits = _width(fate) < WIDTH - right - 12
            right -= 0 if fits else ICON + 6  # its icon alone then goes inside the cell
            canvas.fill(right, band.top, WIDTH - right, band.height, GONE)
            _entry(canvas, fate if fits else Entry(fate.icon), right + 2 + 8 * fits, band.middle)
        if row == EXITS:  # the name may take the whole width of a day with several votes
            left = edges[[each.heading for each in grid.columns].index(column.heading)]
        entries = [_named(names, entry, right - left - 10) for entry in column.cells.get(row, ())]
        start = (left + right - max(map(_width, entries), default=0)) // 2 - 2
        for line, entry in enumerate(entries):
            _entry(
                canvas, entry, start, band.middle + sizes.LINE * (2 * line + 1 - len(entries)) // 2
            )
        if fate:
            return


@cache
def _at_night(tint: str) -> str:
    shaded = Image.blend(Image.new("RGB", (1, 1), tint), Image.new("RGB", (1, 1), NIGHT), 0.11)
    return f"#{shaded.tobytes().hex()}"


def _named(names: _Names, entry: Entry, room: int) -> Entry:
    """Returns the entry with its player's name as its words, cut so that all of it fits `room`."""
    if entry.seat is None:
        return entry
    return replace(entry, words=names.get(entry.seat, room - (ICON + 4) * bool(entry.icon)))


def _entry(canvas: Canvas, entry: Entry, left: int, y: int) -> None:
    if entry.icon:
        canvas.put(icon(entry.icon, ICON), left + ICON // 2 + 1, y)
        left += ICON + 4
    if entry.words:
        colour = palette.of(entry.role).strong if entry.role else FAINT
        canvas.write_from(entry.words, left, y, SMALL, colour, _weight(entry))
    if entry.struck:
        canvas.fill(left, y + 2, text_width(entry.words, SMALL, _weight(entry)) + 5, 2, INK)


def _width(entry: Entry) -> int:
    return (ICON + 4) * bool(entry.icon) + text_width(entry.words, SMALL, _weight(entry))


def _weight(entry: Entry) -> Weight:
    return "Bold" if entry.role else "Medium"


def _note(canvas: Canvas, t: Texts, names: _Names, note: Note, y: int) -> None:
    seats = (each for each in (note.actor, note.target) if each is not None)
    who = [
        t.plain("mafia-deed-den") if s == DEN else names.get(s, NAMES_WIDTH - 112) for s in seats
    ]
    words = f"{' › '.join(who)}: {note.words}" if who else note.words
    canvas.write_from(note.when, LEFT, y, SMALL, INK, "Black")
    words = text.clipped(text.drawable(words), SMALL, RIGHT - 146, "Medium")
    canvas.write_from(words, 146, y, SMALL, INK, "Medium")


def _legend(canvas: Canvas, spec: ChroniclePage, y: int) -> int:
    x, y = LEFT, y + (sizes.LEGEND_ROW if spec.legend else 0)
    for entry in spec.legend:
        width = _width(entry)
        if x + width > RIGHT:
            x, y = LEFT, y + sizes.LEGEND_ROW
        _entry(canvas, entry, x, y - sizes.LEGEND_ROW // 2)
        x += width + 26
    return y
