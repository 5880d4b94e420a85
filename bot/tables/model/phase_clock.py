"""The clock of one phase, and every rule that moves it. Players lose no time to our delays."""

from collections.abc import Callable
from typing import NamedTuple, Self, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from engine.game import PUBLIC, Audience, Seat, Viewer

Span: TypeAlias = Callable[[float], float]
"""Turns a game's seconds into the wall clock's."""

EXTENSION = 60
FAIR_TIME = 30
"""Seconds that a prompt must have been in front of its players, unless its phase is shorter."""
UNANNOUNCED = 8
"""A deadline that is put back by fewer seconds than this is not shown anew."""
MAX_PUT_BACK = 30 * 60
SLOW_FROM = 60 * 60
"""A phase this long is a slow game's. Its players look in now and then, and are owed more."""
SLOW_SHARE = 12


class Service(NamedTuple):
    """How well the players have been served in this phase."""

    since: float
    """Since when they have all had their prompts and a bot that answers."""
    failed: bool


class Nudge(Struct, frozen=True, array_like=True):
    """When the phase's one reminder goes off."""

    before: float
    seat: Seat | None = None
    by: float | None = None
    """Or this early, if that seat has not reacted."""


class PhaseClock(Struct, frozen=True, omit_defaults=True):
    phase: str
    began: float
    deadline: float
    seconds: int
    """The time allowed, as players are told it."""
    audience: Audience = PUBLIC
    hold_limit: float = 0
    """Holds keep the phase open until then at most. Only a phase that has one can be extended."""
    timer: str = ""
    """Which of the game's timers it runs by, which also names the phase to players."""
    held_until: float = 0
    ripe: bool = False
    extended: int = 0
    grace_until: float = 0
    """A delay too short to be worth an edit."""
    put_back: float = 0
    excused: bool = False
    nudge: Nudge | None = None
    reminded: bool = False

    @property
    def untimed(self) -> bool:
        """No time is told, and the deadline only marks when the table will have gone quiet."""
        return not self.seconds

    @property
    def shown(self) -> float:
        """The deadline as players are told it."""
        return 0 if self.untimed else self.held_until if self.ripe else self.deadline

    @property
    def fair_time(self) -> int:
        slow = self.seconds >= SLOW_FROM
        return self.seconds // SLOW_SHARE if slow else min(FAIR_TIME, self.seconds)

    @property
    def ends(self) -> float:
        return self.held_until if self.ripe else max(self.deadline, self.grace_until)

    @property
    def reminds(self) -> float | None:
        if self.reminded or self.nudge is None:
            return None
        return min(self.deadline - self.nudge.before, self.nudge.by or self.deadline)

    def hold(self, until: float) -> Self:
        """Leave someone time to answer."""
        until = max(self.held_until, min(until, self.hold_limit))
        return replace(self, held_until=until, deadline=max(self.deadline, until))

    def extend(self, now: float, span: Span) -> Self:
        return replace(
            self,
            extended=self.extended + EXTENSION,
            seconds=self.seconds + EXTENSION,
            deadline=max(self.ends, now) + span(EXTENSION),
            hold_limit=self.hold_limit and self.hold_limit + span(EXTENSION),
            reminded=False,
        )

    def moved_to(self, deadline: float) -> Self:
        """With all that is measured from the deadline."""
        limit = self.hold_limit and self.hold_limit + deadline - self.deadline
        return replace(self, deadline=deadline, hold_limit=limit)

    def resumed(self, since: float, now: float, span: Span) -> Self:
        """After a pause, with the time that was left and at least a fair time."""
        away = now - max(since, self.began)
        clock = self.moved_to(max(self.deadline + away, now + span(self.fair_time)))
        nudge = self.nudge and Nudge(self.nudge.before)
        return replace(clock, held_until=self.held_until and self.held_until + away, nudge=nudge)

    def seen_by(self, viewer: Viewer) -> Self:
        """A player who is at the board needs no early reminder."""
        if self.nudge and self.nudge.by and viewer == self.nudge.seat:
            return replace(self, nudge=Nudge(self.nudge.before))
        return self

    def make_up_for(self, service: Service, now: float, span: Span) -> Self:
        """Put the deadline back if it would be unfair. Nobody is idle in a phase we disturbed."""
        # Some restart or other falls within most phases of a slow game, and disturbs nobody.
        slow = self.seconds >= SLOW_FROM
        clock = replace(self, excused=self.excused or (service.failed and not slow))
        fair = service.since + span(self.fair_time)
        if fair <= now or self.put_back >= span(max(MAX_PUT_BACK, self.seconds)):
            return clock
        clock = replace(clock, put_back=self.put_back + fair - now)
        if fair - self.deadline < span(UNANNOUNCED):
            return replace(clock, grace_until=fair)
        return replace(clock, deadline=fair, excused=True, nudge=self.nudge if slow else None)
