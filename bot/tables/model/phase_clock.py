"""The clock of one phase, and every rule that moves it. The bot's delays cost players no time."""

from typing import NamedTuple, Self

from msgspec import Struct, field
from msgspec.structs import replace

from bot.tables.model.timeline import Timeline
from engine.game import PUBLIC, Audience, Seat, Viewer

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

    since: float | None
    """The time since which they have all had their prompts and the bot has been answering.

    None if that time has yet to come.
    """
    failed: bool
    """A prompt is still undelivered, or there was an outage during the phase."""


class ReminderTime(Struct, frozen=True, array_like=True):
    """When the phase's one reminder is sent."""

    before: float
    """Seconds before the deadline, not counting quiet hours."""
    seat: Seat | None = None
    by: float | None = None
    """An earlier time at which to send it, if `seat` has not reacted by then."""
    skipped: float = 0
    """The length of the quiet hours between it and the deadline."""

    def ahead_of(self, deadline: float, time: Timeline) -> Self:
        """Returns the reminder with `skipped` worked out for this deadline."""
        return replace(self, skipped=time.skipped(time.before(deadline, self.before), deadline))

    def without_early(self) -> Self:
        return replace(self, seat=None, by=None)


class PhaseClock(Struct, frozen=True, omit_defaults=True):
    phase: str
    began: float
    deadline: float
    seconds: int
    """The time allowed, not counting quiet hours."""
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
    skipped: int = 0
    """Seconds that quiet hours added to the wait when the deadline was set."""
    morning: float = 0
    """When quiet hours end, if the awaited players must be alerted then; otherwise 0."""

    @classmethod
    def starting(cls, phase: str, now: float, seconds: int, time: Timeline) -> Self:
        """Returns the clock of a phase that begins now and allows `seconds`."""
        deadline = time.after(now, time.span(seconds))
        return cls(phase, now, now, seconds).moved_to(deadline, now, time)

    @property
    def untimed(self) -> bool:
        """The phase has no time limit. `deadline` is then when the table counts as idle."""
        return not self.seconds

    @property
    def shown(self) -> float:
        """The deadline that players are shown, or 0 if there is none."""
        return 0 if self.untimed else self.held_until if self.ripe else self.deadline

    @property
    def shown_seconds(self) -> int:
        """The time allowed with its quiet hours, for "within N hours"; 0 if there is no limit."""
        return self.seconds and self.seconds + self.skipped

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
    def reminder_due(self) -> float | None:
        """When the reminder is due, or None if there is none left to send."""
        if self.reminded or (reminder := self.reminder) is None:
            return None
        return min(self.deadline - reminder.before - reminder.skipped, reminder.by or self.deadline)

    @property
    def reminds(self) -> float | None:
        """When the reminder or the alert after quiet hours is due, whichever is first."""
        due = self.reminder_due
        return min(due or self.morning, self.morning) if self.morning else due

    def hold(self, now: float, length: float, time: Timeline) -> Self:
        """Keeps the phase open for at least `length` more, but not past `hold_limit`.

        Quiet hours do not lengthen the wait of a `ripe` phase, in which nobody has a move to lose.
        """
        held_until = max(self.held_until, min(now + length, self.hold_limit))
        deadline = max(held_until, min(time.after(now, length), self.hold_limit))
        clock = self._due_at(deadline, now, time) if deadline > self.deadline else self
        return replace(clock, held_until=held_until)

    def extend(self, now: float, time: Timeline) -> Self:
        added = time.span(EXTENSION)
        return replace(
            self._due_at(time.after(max(self.ends, now), added), now, time),
            extended=self.extended + EXTENSION,
            seconds=self.seconds + EXTENSION,
            hold_limit=self.hold_limit and time.after(self.hold_limit, added),
            reminded=False,
        )

    def moved_to(self, deadline: float, now: float, time: Timeline) -> Self:
        """Moves the deadline, and `hold_limit` with it."""
        room = self.hold_limit and time.between(self.deadline, self.hold_limit)
        limit = self.hold_limit and time.after(deadline, room)
        return replace(self._due_at(deadline, now, time), hold_limit=limit)

    def resumed(self, since: float, now: float, time: Timeline) -> Self:
        """Returns the clock after a pause: the time that was left, and at least `fair_time`."""
        since = max(since, self.began)
        left = max(time.between(since, self.deadline), time.span(self.fair_time))
        clock = self.moved_to(time.after(now, left), now, time)
        return replace(
            clock,
            held_until=self.held_until and self.held_until + now - since,
            reminder=clock.reminder and clock.reminder.without_early(),
            morning=0,
        )

    def carried_over(self, now: float, old: Timeline, new: Timeline) -> Self:
        """Returns the clock under other quiet hours, with the time that was left.

        The deadline never comes forward, because players may be relying on it.
        """
        now = max(now, self.began)
        if self.deadline <= now:
            return self
        deadline = max(new.after(now, old.between(now, self.deadline)), new.after(self.deadline, 0))
        room = self.hold_limit and old.between(self.deadline, self.hold_limit)
        clock = self._due_at(deadline, now, new)
        return replace(
            clock,
            hold_limit=self.hold_limit and new.after(deadline, room),
            morning=self.morning and new.after(self.morning, 0),
            skipped=max(clock.skipped, round((deadline - now) / new.span(1)) - self.seconds),
        )

    def seen_by(self, viewer: Viewer) -> Self:
        """Cancels the early reminder if it was meant for this viewer, who has now reacted."""
        if self.reminder and self.reminder.by and viewer == self.reminder.seat:
            return replace(self, reminder=self.reminder.without_early())
        return self

    def postponed_for(self, delivery: PromptDelivery, now: float, time: Timeline) -> Self:
        """Postpones the deadline until players have seen their prompts for `fair_time`."""
        # Most phases of a slow game span some restart, which does not disturb its players.
        slow, span = self.seconds >= SLOW_FROM, time.span
        clock = replace(self, excused=self.excused or (delivery.failed and not slow))
        fair = time.after(now if delivery.since is None else delivery.since, span(self.fair_time))
        if fair <= now or self.postponed >= span(max(MAX_POSTPONEMENT, self.seconds)):
            return clock
        clock = replace(clock, postponed=self.postponed + time.between(now, fair))
        if fair - self.deadline < span(MIN_SHOWN_DELAY):
            return replace(clock, grace_until=fair)
        clock = clock._due_at(fair, now, time)
        return replace(clock, excused=True, reminder=clock.reminder if slow else None)

    def _due_at(self, deadline: float, now: float, time: Timeline) -> Self:
        """Sets the deadline, and what depends on the quiet hours before it."""
        return replace(
            self,
            deadline=deadline,
            skipped=round(time.skipped(now, deadline) / time.span(1)),
            reminder=self.reminder and self.reminder.ahead_of(deadline, time),
        )
