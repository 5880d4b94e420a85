"""The buttons that lead from one page of `/rules` to another."""

from collections.abc import Sequence
from typing import TypeAlias

from bot.wording.texts import Texts

Link: TypeAlias = tuple[str, str]
"""A label, and the name of the page that it opens."""
Rows: TypeAlias = list[Sequence[Link]]


def links(t: Texts, *pages: str) -> list[Link]:
    return [(t.plain(f"mafia-link-{name or 'overview'}"), name) for name in pages]


def in_rows(flat: Sequence[Link], width: int) -> Rows:
    return [flat[start : start + width] for start in range(0, len(flat), width)]
