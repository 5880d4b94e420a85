"""The chronicle's tables of who did what: players down the side, days and nights along the top."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bot.screens.mafia import role_names, sides
from bot.screens.mafia.chronicle import words
from bot.screens.mafia.chronicle.history import HELD, Chapter, History, Poll
from bot.screens.mafia.pictures.chronicle_specs import DEN, EXITS, Cells, Column, Entry, Grid, Note
from bot.wording.texts import Texts
from engine.game import Seat
from engine.mafia.events import Deed
from engine.mafia.moves import Abstain, Vote
from engine.mafia.role_parts import CRIMINALS, Effect, Exit
from engine.mafia.roles import ABILITIES
from engine.mafia.state import Stage

VOTE_SHARE, CONFIRMATION_SHARE, NIGHT_SHARE, MOST_SHARES = 3, 2, 4, 18
MOST_EXITS = 3
"""The lines of a cell that names those who went out. Each one's own row shows it as well."""


class Part(NamedTuple):
    """What one day or night adds to a grid."""

    chapter: Chapter
    columns: list[Column]
    notes: list[Note]
    legend: list[Entry]

    @property
    def shares(self) -> int:
        return sum(column.share for column in self.columns)


def parts(t: Texts, history: History) -> list[Part]:
    made = [(_night if each.night else _day)(t, history, each) for each in history.chapters]
    for part in made:
        _add_exits(t, history, part)
    return made


def grid(history: History, shown: Sequence[Part]) -> Grid:
    """Joins the parts of neighbouring days and nights."""
    columns = tuple(column for part in shown for column in part.columns)
    earlier = history.chapters[: history.chapters.index(shown[0].chapter)]
    gone = {seat for chapter in earlier for seat in chapter.exits}
    rows = [seat for seat in history.seats if seat not in gone]
    rows += [DEN] * any(DEN in column.cells for column in columns)

    def place(row: int) -> tuple[bool, int]:
        """Keeps each side together, with the one that ended the game first."""
        if row == DEN:
            return history.view.ending != CRIMINALS.name, sides.GROUPS.index(CRIMINALS.name)
        role = history.role(row)
        return history.view.ending != role.side.name, sides.GROUPS.index(sides.group(role))

    notes = tuple(note for part in shown for note in part.notes)
    return Grid((*sorted(rows, key=place), EXITS), columns, notes)


def fate(t: Texts, exit: Exit) -> Entry:
    return Entry(t.plain(f"mafia-fate-icon-{exit}"), t.plain(f"mafia-fate-{exit}"))


def dated_fate(t: Texts, chapter: Chapter, seat: Seat) -> Entry:
    """Returns the icon of how the player went out in this chapter, with the chapter's name."""
    return Entry(fate(t, chapter.exits[seat]).icon, words.when(t, chapter).lower())


def _sign(t: Texts, name: str) -> Entry:
    """Returns an icon of the day's cells, with its words for the legend."""
    return Entry(t.plain(f"mafia-sign-icon-{name}"), t.plain(f"mafia-sign-{name}"))


def _day(t: Texts, history: History, day: Chapter) -> Part:
    part, heading = Part(day, [], [], []), words.when(t, day)
    for poll in day.polls:
        confirms = poll.stage is Stage.CONFIRMATION
        subheading = t.plain(f"mafia-column-{poll.stage}") if len(day.polls) > 1 else ""
        cells: Cells = {seat: (entry,) for seat, entry in _ballots(t, history, part, poll)}
        share = CONFIRMATION_SHARE if confirms else VOTE_SHARE
        part.columns.append(Column(heading, subheading, False, share, cells, {}))
    if not day.polls:
        part.columns.append(Column(heading, "", False, VOTE_SHARE, {}, {}))
    if any(poll.doubled for poll in day.polls):
        part.notes.append(Note(heading, t.plain("mafia-note-doubled")))
    for seat, taken in day.taken.items():
        part.notes.append(Note(heading, t.plain(f"mafia-fate-{Exit.TAKEN}"), seat, taken))
    return part


def _ballots(t: Texts, history: History, part: Part, poll: Poll) -> Iterator[tuple[Seat, Entry]]:
    """Yields each player's cell: their ballot or, if that is secret, the votes against them."""

    def sign(name: str) -> str:
        part.legend.append(entry := _sign(t, name))
        return entry.icon

    for seat, why in poll.voteless.items():
        yield seat, Entry(sign(why))
    if history.view.house.secret_ballot:
        icon = sign("secret")
        for ballot, count in poll.heads.items():
            if isinstance(ballot, Vote):
                yield ballot.target, Entry(icon, str(count))
    elif poll.ballots:
        part.legend.append(Entry(words=t.plain("mafia-sign-ballot")))
    confirms = poll.stage is Stage.CONFIRMATION
    for seat, ballot in poll.ballots.items():
        icon = sign("led") if seat in poll.led else ""
        if ballot == Abstain():
            yield seat, Entry(sign("abstain"))
        elif not isinstance(ballot, Vote):
            yield seat, Entry(icon, t.plain("mafia-cell-no" if confirms else "mafia-cell-spare"))
        else:
            cell = Entry(icon, role=history.role(ballot.target, part.chapter))
            if confirms:
                yield seat, replace(cell, words=t.plain("mafia-cell-yes"))
            else:
                yield seat, replace(cell, seat=ballot.target)


def _night(t: Texts, history: History, night: Chapter) -> Part:
    part, heading = Part(night, [], [], []), words.when(t, night)
    cells = defaultdict[int, tuple[Entry, ...]](tuple)
    for deed in night.deeds:
        row = DEN if deed.actor is None else deed.actor
        cells[row] += _deed(t, history, part, deed)
        if deed.effect == Effect.DONE:
            continue
        if not deed.targets:
            why = t.plain("mafia-deed-nobody", why=deed.effect)
            part.notes.append(Note(heading, why))
        else:
            on_one_other = len(deed.targets) == 1 and deed.targets != (deed.actor,)
            target = deed.targets[0] if on_one_other else None
            part.notes.append(Note(heading, t.plain(f"mafia-deed-{deed.effect}"), row, target))
    part.columns.append(Column(heading, "", True, NIGHT_SHARE, dict(cells), {}))
    return part


def _deed(t: Texts, history: History, part: Part, deed: Deed) -> tuple[Entry, ...]:
    if not deed.targets:
        return (Entry(words=t.plain("mafia-cell-nobody")),)
    icon = role_names.ability_icon(t, deed.ability)
    # An ability may give its own name to a success, so only these are known to have failed.
    failed = deed.effect in (Effect.FOILED, Effect.MOOT, HELD) or (
        ABILITIES[deed.ability].expels and deed.effect != Effect.DONE
    )
    part.legend.append(Entry(icon, t.plain(f"mafia-deed-{deed.ability}")))
    if failed:
        part.legend.append(Entry(words=t.plain("mafia-sign-failed"), struck=True))
    return tuple(
        Entry(icon, "", seat, history.role(seat, part.chapter), failed) for seat in deed.targets
    )


def _add_exits(t: Texts, history: History, part: Part) -> None:
    """Puts those who went out in the part's last column."""
    chapter, last = part.chapter, part.columns[-1]
    fates = {seat: fate(t, exit) for seat, exit in chapter.exits.items()}
    named = [Entry(each.icon, "", s, history.role(s, chapter)) for s, each in fates.items()]
    if len(named) > MOST_EXITS:
        more = t.plain("mafia-cell-more", count=len(named) - MOST_EXITS + 1)
        named[MOST_EXITS - 1 :] = [Entry(words=more)]
    # An exit's label stands in the columns that follow, so it says when it happened.
    dated = {seat: dated_fate(t, chapter, seat) for seat in fates}
    part.columns[-1] = replace(last, cells=last.cells | {EXITS: tuple(named)}, exits=dated)
    part.legend.extend(fates.values())
