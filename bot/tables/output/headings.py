"""A table's name, as a heading or a button label, for people who are at several tables."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.tables.model.table import Table
from bot.wording.texts import Texts, lines

MAX_NAMED = 3
"""More players than this are counted rather than named."""


def label(t: Texts, table: Table, where: bool = True) -> str:
    """Returns the table's name as plain text.

    The place comes first, as a button may cut the end.
    """
    parts = [
        table.venue.label(t, table.title) if where else "",
        t.plain(f"{table.game}-title"),
        table.pace.label(t),
    ]
    return " · ".join(filter(None, parts))


def labels(t: Texts, tables: Sequence[Table], where: bool) -> list[str]:
    """Returns a button label for each table.

    Equal names get "paused" and the players' names added.
    """
    plain = [label(t, table, where) for table in tables]

    def in_full(table: Table, name: str) -> str:
        people = ", ".join(table.players[seat].name for seat in list(table.humans)[:MAX_NAMED])
        paused = t.plain("label-paused") if table.paused else ""
        return " · ".join(filter(None, (paused, name, people)))

    pairs = zip(tables, plain, strict=True)
    return [in_full(table, name) if plain.count(name) > 1 else name for table, name in pairs]


def heading(t: Texts, table: Table, where: bool = True) -> Markup:
    return Markup("<b>{}</b>").format(label(t, table, where))


def named(t: Texts, table: Table, text: str, where: bool = True) -> Markup:
    """Returns the text under the name of the table that it is about."""
    return lines(heading(t, table, where), text)
