"""What a page of the chronicle shows, and how tall its parts are.

The heights are here, and not with the drawing, because pages are counted without loading a font.
"""

from math import ceil
from typing import TypeAlias

from msgspec import Struct

from bot.screens.mafia.pictures.specs import Spec
from engine.game import Seat
from engine.mafia.roles import Role

DEN, EXITS = -1, -2
"""The rows of a grid that are not a seat's: the den's deeds, and who went out."""

BANNER, RUNNING_HEAD, GAP = 200, 84, 14
HEADING, SUBHEADING, LINE, ROW, ROOMY_ROW, NOTE = 52, 36, 30, 41, 68, 36
CAST_HEADING, CAST_ROW, AWARD, LEGEND_ROW = 50, 70, 86, 38
LEGEND_CHARACTERS = 62
"""About how many fit in a row of the legend."""


class Entry(Struct, frozen=True, array_like=True, omit_defaults=True):
    """One line of a cell, or an item of the legend: an icon, then a player's name or else words."""

    icon: str = ""
    words: str = ""
    seat: Seat | None = None
    role: Role | None = None
    """The text takes the colour of this role's side."""
    struck: bool = False


Cells: TypeAlias = dict[int, tuple[Entry, ...]]
"""The lines of each cell of a column, by row."""


class Member(Struct, frozen=True, array_like=True):
    name: str
    role: Role
    was: Role | None
    won: bool
    fate: Entry | None
    """The icon of how they went out, and when they did."""


class Column(Struct, frozen=True, array_like=True):
    """A night, or one vote of a day."""

    heading: str
    """Neighbours with the same heading share it."""
    subheading: str
    night: bool
    share: int
    """Its width, in proportion to the others'."""
    cells: Cells
    exits: dict[Seat, Entry]
    """Who went out here, each with the words for the rest of their row."""


class Note(Struct, frozen=True, array_like=True):
    """A line under a grid that says what came of a move."""

    when: str
    words: str
    actor: int | None = None
    """A seat, `DEN`, or None if the words say it all."""
    target: Seat | None = None


class Grid(Struct, frozen=True, array_like=True):
    """A few days and nights, with a row for each player who was in the game when they began."""

    rows: tuple[int, ...]
    columns: tuple[Column, ...]
    notes: tuple[Note, ...]
    roomy: bool = False
    """Each player's role is written under their name."""

    @property
    def head_height(self) -> int:
        return HEADING + SUBHEADING * any(column.subheading for column in self.columns)

    def row_height(self, row: int) -> int:
        lines = max(len(column.cells.get(row, ())) for column in self.columns)
        return max(ROOMY_ROW if self.roomy and row >= 0 else ROW, lines * LINE + 6)

    @property
    def height(self) -> int:
        rows = sum(map(self.row_height, self.rows))
        return self.head_height + rows + len(self.notes) * NOTE + GAP


class Prize(Struct, frozen=True, array_like=True):
    seat: Seat
    icon: str
    title: str
    why: str


class ChroniclePage(Spec, frozen=True):
    headline: str
    members: tuple[Member, ...]
    winner: Role | None = None
    """A role of the side that ended the game, for the page's colours."""
    subtitle: str = ""
    """Only the first page has one, in a tall banner."""
    cast: tuple[tuple[str, tuple[Seat, ...]], ...] = ()
    """Lists of players, each under its heading, two to a row."""
    prizes: tuple[Prize, ...] = ()
    grids: tuple[Grid, ...] = ()
    legend: tuple[Entry, ...] = ()
    folio: str = ""
    """Such as "2 / 5". It is empty if there is only one page."""

    @property
    def height(self) -> int:
        """It is exact but for the legend's part, which is an estimate."""
        characters = sum(len(entry.words) + 5 for entry in self.legend)
        return (
            (BANNER if self.subtitle else RUNNING_HEAD)
            + sum(CAST_HEADING + ceil(len(seats) / 2) * CAST_ROW for _, seats in self.cast)
            + (len(self.prizes) * AWARD + 2 * GAP if self.prizes else 0)
            + sum(grid.height for grid in self.grids)
            + ceil(characters / LEGEND_CHARACTERS) * LEGEND_ROW
            + 2 * GAP
        )
