"""The clock of one phase, and every rule that moves it. The bot's delays cost players no time."""

from collections.abc import Callable
from typing import NamedTuple, Self, TypeAlias

from msgspec import Struct, field
from msgspec.structs import replace

from engine.game import PUBLIC, Audience, Seat, Viewer

Span: TypeAlias = Callable[[float], float]
"""Converts game seconds to clock seconds, which differ under `TIME_SCALE`."""

EXTENSION = 60
"""Seconds that one `/extend` adds."""
FAIR_TIME = 30
"""Seconds for which players must have seen a prompt, unless its phase is shorter."""
MIN_SHOWN_DELAY = 8
"""A deadline that is postponed by fewer seconds than this is not edited in the panels."""
MAX_POSTPONEMENT = 30 * 60
"""The most seconds by which delays postpone a deadline, unless the phase itself is longer."""
SLOW_FROM = 60 * 60
"""A phase of at least this many seconds is a slow game's, whose players look in only now and then.
"""
SLOW_SHARE = 12
"""In a slow game, a prompt must be visible for at least the phase's length divided by this."""


class PromptDelivery(NamedTuple):
    """Whether and when this phase's prompts reached the players."""

    since: float
    """The time since which they have all had their prompts and the bot has been answering."""
    failed: bool
    """A prompt is still undelivered, or there was an outage during the phase."""


class ReminderTime(Struct, frozen=True, array_like=True):
    """When the phase's one reminder is sent."""

    before: float
    """Seconds before the deadline."""
    seat: Seat | None = None
    by: float | None = None
    """An earlier time at which to send it, if `seat` has not reacted by then."""


class PhaseClock(Struct, frozen=True, omit_defaults=True):
    phase: str
    began: float
    deadline: float
    seconds: int
    """The time allowed, as players are told it."""
    audience: Audience = PUBLIC
    hold_limit: float = 0
    """The latest time until which holds can keep the phase open; 0 if it cannot be extended."""
    timer: str = ""
    """The name of the game's timer for this phase, which also names the phase to players."""
    held_until: float = 0
    """A hold keeps the phase open until this time, so that someone can answer the last move."""
    ripe: bool = False
    """The phase needs no more moves, so it ends at `held_until` instead of the deadline."""
    extended: int = 0
    """Seconds that `/extend` has added."""
    grace_until: float = 0
    """The real end of the phase, after a postponement too short to be worth an edit."""
    postponed: float = field(default=0, name="put_back")
    """The total postponement so far."""
    excused: bool = False
    """The bot's delay disturbed this phase, so nobody counts as idle in it."""
    reminder: ReminderTime | None = field(default=None, name="nudge")
    reminded: bool = False

    @property
    def untimed(self) -> bool:
        """The phase has no time limit. `deadline` is then when the table counts as idle."""
        return not self.seconds

    @property
    def shown(self) -> float:
        """The deadline that players are shown, or 0 if there is none."""
        return 0 if self.untimed else self.held_until if self.ripe else self.deadline

    @property
    def fair_time(self) -> int:
        """Seconds for which players must have seen this phase's prompts."""
        slow = self.seconds >= SLOW_FROM
        return self.seconds // SLOW_SHARE if slow else min(FAIR_TIME, self.seconds)

    @property
    def ends(self) -> float:
        """When the phase times out."""
        return self.held_until if self.ripe else max(self.deadline, self.grace_until)

    @property
    def reminds(self) -> float | None:
        """When the reminder is due, or None if there is none left to send."""
        if self.reminded or self.reminder is None:
            return None
        return min(self.deadline - self.reminder.before, self.reminder.by or self.deadline)

    def hold(self, until: float) -> Self:
        """Keeps the phase open until the given time, but not past `hold_limit`."""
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
        """Moves the deadline, and `hold_limit` with it."""
        limit = self.hold_limit and self.hold_limit + deadline - self.deadline
        return replace(self, deadline=deadline, hold_limit=limit)

    def resumed(self, since: float, now: float, span: Span) -> Self:
        """Returns the clock after a pause: the time that was left, and at least `fair_time`."""
        away = now - max(since, self.began)
        clock = self.moved_to(max(self.deadline + away, now + span(self.fair_time)))
        reminder = self.reminder and ReminderTime(self.reminder.before)
        return replace(
            clock, held_until=self.held_until and self.held_until + away, reminder=reminder
        )

    def seen_by(self, viewer: Viewer) -> Self:
        """Cancels the early reminder if it was meant for this viewer, who has now reacted."""
        if self.reminder and self.reminder.by and viewer == self.reminder.seat:
            return replace(self, reminder=ReminderTime(self.reminder.before))
        return self

    def postponed_for(self, delivery: PromptDelivery, now: float, span: Span) -> Self:
        """Postpones the deadline until players have seen their prompts for `fair_time`."""
        # Most phases of a slow game span some restart, which does not disturb its players.
        slow = self.seconds >= SLOW_FROM
        clock = replace(self, excused=self.excused or (delivery.failed and not slow))
        fair = delivery.since + span(self.fair_time)
        if fair <= now or self.postponed >= span(max(MAX_POSTPONEMENT, self.seconds)):
            return clock
        clock = replace(clock, postponed=self.postponed + fair - now)
        if fair - self.deadline < span(MIN_SHOWN_DELAY):
            return replace(clock, grace_until=fair)
        return replace(clock, deadline=fair, excused=True, reminder=self.reminder if slow else None)
