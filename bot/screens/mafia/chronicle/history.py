"""What happened in each day and night of a finished game."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from statistics import multimode
from typing import Literal, NamedTuple, TypeAlias

from bot.screens.mafia import ending
from engine.game import Seat
from engine.mafia import events as ev
from engine.mafia.moves import Abstain, Ballot, Vote
from engine.mafia.role_parts import Exit, Mark
from engine.mafia.roles import Role
from engine.mafia.state import Stage, marks
from engine.mafia.view import View

Voteless: TypeAlias = Literal["barred", "arrested"]
HELD = "held"
"""The result of an action that another player cancelled."""


class Poll(NamedTuple):
    """A vote, a runoff or a confirmation that was counted."""

    stage: Stage
    ballots: Mapping[Seat, Ballot]
    """Each voter's ballot as it was counted. It is empty for a secret ballot."""
    led: frozenset[Seat]
    """The voters in `ballots` whose ballot another player chose."""
    heads: Mapping[Ballot, int]
    """The number of voters for each ballot, most first."""
    voteless: Mapping[Seat, Voteless]
    chosen: Seat | None
    doubled: bool
    """A vote that counts twice changed the verdict."""


@dataclass(slots=True)
class Chapter:
    """One day or one night."""

    night: bool
    round: int
    number: int
    """The number that players were shown."""
    polls: list[Poll] = field(default_factory=list)
    deeds: list[ev.Deed] = field(default_factory=list)
    """The den acts as one here, because its members' picks were never public."""
    exits: dict[Seat, Exit] = field(default_factory=dict)
    taken: dict[Seat, Seat] = field(default_factory=dict)
    """Maps a player who was voted out to the one whom they took along."""


class History(NamedTuple):
    view: View
    chapters: list[Chapter]

    @property
    def seats(self) -> range:
        return range(len(self.view.residents))

    @property
    def days(self) -> list[Chapter]:
        return [chapter for chapter in self.chapters if not chapter.night]

    def role(self, seat: Seat, chapter: Chapter | None = None) -> Role:
        """Returns the player's role in this chapter, or else at the end."""
        return ending.role_in(self.view, seat, chapter.round if chapter else self.view.day + 1)

    def last_chapter(self, seat: Seat) -> Chapter | None:
        """Returns the chapter in which the player went out, or None if they stayed to the end."""
        return next((chapter for chapter in self.chapters if seat in chapter.exits), None)

    def polls(self) -> Iterator[tuple[Chapter, Poll]]:
        return ((chapter, poll) for chapter in self.chapters for poll in chapter.polls)

    def deeds(self) -> Iterator[tuple[Chapter, ev.Deed]]:
        return ((chapter, deed) for chapter in self.chapters for deed in chapter.deeds)


def read(view: View, events: Iterable[ev.Event]) -> History:
    """Sorts the public events into chapters. Those in which nothing happened are left out."""
    chapters: dict[tuple[int, bool], Chapter] = {}

    def chapter(round: int, night: bool) -> Chapter:
        number = round if night else view.house.day_number(round)
        return chapters.setdefault((round, night), Chapter(night, round, number))

    now, opened = chapter(1, night=False), ev.VoteOpened(())
    cast: dict[Seat, Ballot] = {}
    voteless: dict[Seat, Voteless] = {}
    barred: dict[Seat, Voteless] = {}
    gone: set[Seat] = set()
    for event in events:
        match event:
            case ev.Voted(seat, ballot):
                cast[seat] = ballot
            case ev.VoteOpened():
                opened, cast = event, {}
            case ev.Counted():
                today = {s: why for s, why in (barred | voteless).items() if s not in gone}
                now.polls.append(_poll(view, now.round, opened, cast, today, gone, event))
            case ev.NightFell(night):
                now = chapter(night, night=True)
            case ev.Dawn(day):
                now, barred = chapter(day, night=False), dict.fromkeys(event.all_barred, "barred")
                voteless |= dict.fromkeys(event.all_arrested, "arrested")
            case ev.Released(seats):
                voteless = {s: why for s, why in voteless.items() if s not in seats}
            case ev.Parted(seat, int(taken)):
                now.taken[seat] = taken
            case ev.Out(seat, exit=exit):
                (chapter(now.round - 1, True) if exit is Exit.NIGHT else now).exits[seat] = exit
                gone.add(seat)
    for deed in view.deeds:
        chapter(deed.night, night=True).deeds.append(deed)
    ordered = (chapters[key] for key in sorted(chapters))
    return History(view, [each for each in ordered if each.polls or each.deeds or each.exits])


def _poll(
    view: View,
    round: int,
    opened: ev.VoteOpened,
    cast: Mapping[Seat, Ballot],
    voteless: Mapping[Seat, Voteless],
    gone: set[Seat],
    count: ev.Counted,
) -> Poll:
    stage = Stage.RUNOFF if opened.runoff else Stage.VOTE
    stage = Stage.CONFIRMATION if opened.confirmation else stage
    if view.house.secret_ballot:
        return Poll(
            stage, {}, frozenset(), dict(count.heads), voteless, count.chosen, count.doubled
        )
    # The ballots of a player who left during the vote, and those against them, were cancelled.
    ballots = {
        seat: ballot
        for seat, ballot in (count.unsealed or cast.items())
        if count.heads
        and seat not in gone
        and not (isinstance(ballot, Vote) and ballot.target in gone)
    }
    # `Led` events are not used, as editions 1 and 2 told them only to the voter.
    last_night = (deed for deed in view.deeds if deed.night == round - 1)
    led = {
        seat: ballots[leader]
        for seat, leaders in marks(last_night, Mark.LED).items()
        for leader in leaders
        if seat not in (*gone, *voteless) and ballots.get(leader, Abstain()) != Abstain()
    }
    ballots |= led
    # Those editions did not say when a double vote changed the verdict either.
    doubled = count.doubled or (count.secret_parts and _plurality(ballots) != count.chosen)
    heads = dict(Counter(ballots.values()).most_common())
    return Poll(stage, ballots, frozenset(led), heads, voteless, count.chosen, doubled)


def _plurality(ballots: Mapping[Seat, Ballot]) -> Seat | None:
    """Returns whom the ballots would expel if each counted once."""
    match multimode(ballot for ballot in ballots.values() if ballot != Abstain()):
        case [Vote(target)]:
            return target
    return None
