"""Divides the chronicle's pictures into pages.

The first page has the outcome, every role and the awards. At a small table it begins the grid of
days and nights too, and at a large one it lists the players instead.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from math import ceil

from msgspec.structs import replace

from bot.screens.mafia import sides
from bot.screens.mafia.chronicle import grids, words
from bot.screens.mafia.chronicle.awards import Award
from bot.screens.mafia.chronicle.grids import Part
from bot.screens.mafia.chronicle.history import History
from bot.screens.mafia.pictures.chronicle_specs import (
    NOTE,
    ChroniclePage,
    Entry,
    Member,
    Note,
    Prize,
)
from bot.screens.scene import Scene
from bot.wording.texts import Texts
from engine.game import Seat

TALLEST = 1600


def pages(scene: Scene, history: History, awards: Sequence[Award]) -> list[ChroniclePage]:
    t, view = scene.t, history.view
    roles = (history.role(seat) for seat in history.seats)
    blank = ChroniclePage(
        t.language,
        words.outcome(t, history),
        tuple(_member(scene, history, seat) for seat in history.seats),
        winner=next((role for role in roles if role.side.name == view.ending), None),
    )
    prizes = tuple(Prize(award.seat, *award.worded(t)) for award in awards)
    first = replace(blank, subtitle=_subtitle(t, history), prizes=prizes)
    runs = list(_runs(t, history, blank))

    if runs and (opening := _with(t, history, first, runs[0], roomy=True)).height <= TALLEST:
        filled, runs = [opening], runs[1:]
    else:
        fates = (grids.fate(t, each.out) for each in view.residents if each.out)
        filled = [replace(first, cast=_cast(t, history), legend=_in_order(fates))]
    for run in runs:
        if (longer := _with(t, history, filled[-1], run)).height <= TALLEST:
            filled[-1] = longer
        elif (roomy := _with(t, history, blank, run, roomy=True)).height <= TALLEST:
            filled.append(roomy)
        else:
            filled.append(_shortened(t, _with(t, history, blank, run)))
    if len(filled) == 1:
        return filled
    return [replace(page, folio=f"{n} / {len(filled)}") for n, page in enumerate(filled, 1)]


def _runs(t: Texts, history: History, blank: ChroniclePage) -> Iterator[list[Part]]:
    """Groups the days and nights into grids that fit a page. A day stays with its night."""
    run: list[Part] = []
    for _, same_round in groupby(grids.parts(t, history), key=lambda part: part.chapter.round):
        added = list(same_round)
        longer = run + added
        too_wide = sum(part.shares for part in longer) > grids.MOST_SHARES
        if run and (too_wide or _with(t, history, blank, longer).height > TALLEST):
            yield run
            longer = added
        run = longer
    if run:
        yield run


def _with(
    t: Texts, history: History, page: ChroniclePage, run: Sequence[Part], roomy: bool = False
) -> ChroniclePage:
    """Returns the page with a grid of these days and nights added, and its signs in the legend."""
    grid = replace(grids.grid(history, run), roomy=roomy)
    signs = (entry for part in run for entry in part.legend)
    legend = _in_order((*page.legend, *_colours_and_crown(t, history), *signs))
    return replace(page, grids=(*page.grids, grid), legend=legend)


def _shortened(t: Texts, page: ChroniclePage) -> ChroniclePage:
    """If a page of one grid is too tall, replaces its last notes with a pointer to the text."""
    [grid] = page.grids
    if page.height <= TALLEST or len(grid.notes) < 2:
        return page
    kept = max(len(grid.notes) - ceil((page.height - TALLEST) / NOTE) - 1, 0)
    pointer = Note(grid.notes[kept].when, t.plain("mafia-note-more"))
    return replace(page, grids=(replace(grid, notes=(*grid.notes[:kept], pointer)),))


def _in_order(legend: Iterable[Entry]) -> tuple[Entry, ...]:
    """Returns each entry once, with the sides' colours first and the icons last."""
    return tuple(sorted(dict.fromkeys(legend), key=lambda e: (e.role is None, bool(e.icon))))


def _colours_and_crown(t: Texts, history: History) -> Iterator[Entry]:
    roles = {sides.group(role): role for role in map(history.role, history.seats)}
    for group in filter(roles.__contains__, sides.GROUPS):
        yield Entry(words=t.plain(f"mafia-picture-side-{group}"), role=roles[group])
    if history.view.winners:
        yield Entry(t.plain("mafia-sign-icon-won"), t.plain("mafia-sign-won"))


def _member(scene: Scene, history: History, seat: Seat) -> Member:
    resident, last = history.view.residents[seat], history.last_chapter(seat)
    fate = grids.dated_fate(scene.t, last, seat) if last else None
    won = seat in history.view.winners
    return Member(scene.names[seat], history.role(seat), resident.was, won, fate)


def _subtitle(t: Texts, history: History) -> str:
    view, days = history.view, len(history.days)
    facts = (
        t.plain("mafia-chronicle-players", count=len(view.residents)),
        days and t.plain("mafia-chronicle-days", count=days),
        view.house.secret_ballot and t.plain("mafia-chronicle-secret-ballot"),
        view.played_out and t.plain("mafia-chronicle-played-out"),
    )
    return " · ".join(fact for fact in facts if isinstance(fact, str))


def _cast(t: Texts, history: History) -> tuple[tuple[str, tuple[Seat, ...]], ...]:
    """Lists the winners and then the rest, side by side, with those who lasted longest first."""

    def place(seat: Seat) -> tuple[int, int]:
        last = history.last_chapter(seat)
        lasted = history.chapters.index(last) if last else len(history.chapters)
        return sides.GROUPS.index(sides.group(history.role(seat))), -lasted

    won, seats = history.view.winners, sorted(history.seats, key=place)
    lists = {
        "mafia-result-winners": tuple(seat for seat in seats if seat in won),
        "mafia-result-others" if won else "mafia-result-roles": tuple(
            s for s in seats if s not in won
        ),
    }
    return tuple((t(key).striptags(), listed) for key, listed in lists.items() if listed)
