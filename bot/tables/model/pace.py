"""Paces: how long a table's phases last, and how its players are reminded.

Other modules ask a pace questions and never test which one it is. To add a pace, subclass `Pace`,
add an instance to `PACES`, and list it in the `paces` of each venue that offers it.
"""

from bot.screens.protocol import Reminder
from bot.screens.scene import PaceTraits
from bot.tables.model.phase_clock import SLOW_SHARE, PhaseClock, ReminderTime
from bot.tables.model.timeline import Timeline
from bot.wording.durations import HOUR, MINUTE
from bot.wording.texts import Texts
from engine.game import Phase, Standing


class Pace(PaceTraits):
    """The defaults describe a game that is played in one sitting, against short deadlines."""

    name: str
    """Stored with the table, and used in logs, button data and text keys."""
    on_button: str
    """The action of the lobby button that chooses this pace."""
    off_button = "live"
    """The action of the lobby button that goes back from this pace to the live one."""
    has_queue = False
    """A lobby holds seats for people in the group's `/next` queue."""
    can_be_extended = True
    """`/extend` adds time to a phase."""
    sends_turn_alerts = False
    """A player gets a private message when it is their move, and another near the deadline."""
    has_quiet_hours = False
    """The clock stops, and messages are silent, during the chat's quiet hours."""
    heads_every_message = False
    """Every message begins with the table's name, because other games use the same chats."""
    talk_text = "room-typed"
    """The key of the lobby's line that says how players will talk."""
    which_game_text = "room-which"
    """The key of the question that `/room` asks when no game is named."""

    def __repr__(self) -> str:
        return self.name

    def label(self, t: Texts) -> str:
        """Returns this pace's part of a table's name, as plain text."""
        return t.plain(f"pace-{self.name}")

    def button_for(self, other: "Pace") -> str:
        """Returns the action of the button that toggles `other` in a lobby that has this pace."""
        return other.off_button if other is self else other.on_button

    def duration(self, usual: int, slow_seconds: int) -> int:
        """Returns the seconds allowed for something that takes `usual` seconds in a live game.

        `slow_seconds`, here and below, is the table's setting for one move of a slow game.
        """
        return usual

    def has_deadline(self, phase: Phase, awaited: list[Standing]) -> bool:
        """Returns whether the phase has a time limit, given the standing of those it waits for."""
        return True

    def secret_phase_seconds(self, usual: int, shown_left: int) -> int:
        """Returns the length of a phase that is hidden from some players.

        Those players still see the previous phase's deadline, `shown_left` seconds from now.
        """
        return usual

    def idle_seconds(self, slow_seconds: int) -> int:
        """Returns how long a phase with no time limit waits for a move before the game pauses."""
        return 15 * MINUTE

    def reminder_time(
        self, timing: PhaseClock, wanted: Reminder | None, now: float, time: Timeline
    ) -> ReminderTime | None:
        """Returns when to send a new phase's reminder, given what the game's screens asked for."""
        if wanted is None:
            return None
        early = None if wanted.after is None else now + time.span(wanted.after)
        return ReminderTime(time.span(min(wanted.before, timing.seconds / 2)), wanted.seat, early)


class LivePace(Pace):
    name = "live"
    on_button = "live"
    has_queue = True

    def label(self, t: Texts) -> str:
        return ""


class SlowPace(Pace):
    """Every phase lasts hours, and players are alerted when it is their move."""

    name = "slow"
    on_button = "slow"
    has_curfew = False
    has_long_turns = True
    can_be_extended = False
    sends_turn_alerts = True
    has_quiet_hours = True
    heads_every_message = True
    which_game_text = "room-which-slow"

    def duration(self, usual: int, slow_seconds: int) -> int:
        return slow_seconds

    def secret_phase_seconds(self, usual: int, shown_left: int) -> int:
        # Running hours past the deadline that others see would reveal the secret phase.
        return max(shown_left, usual // SLOW_SHARE)

    def idle_seconds(self, slow_seconds: int) -> int:
        return slow_seconds

    def reminder_time(
        self, timing: PhaseClock, wanted: Reminder | None, now: float, time: Timeline
    ) -> ReminderTime | None:
        """Every phase has a reminder, when a sixth of its time is left."""
        return ReminderTime(time.span(timing.seconds) / 6).ahead_of(timing.deadline, time)


class UntimedPace(Pace):
    """The players sit together and talk aloud, so they can hurry each other without a clock."""

    name = "untimed"
    on_button = "aloud"
    off_button = "typed"
    talk_is_typed = False
    talk_text = "room-aloud"

    def has_deadline(self, phase: Phase, awaited: list[Standing]) -> bool:
        # A player who is out keeps a deadline: they may have walked off, and cannot be removed.
        waits_openly_for_one = (
            len(awaited) == 1 and Standing.OUT not in awaited and not phase.discreet
        )
        return not (phase.open_ended or waits_openly_for_one)

    def idle_seconds(self, slow_seconds: int) -> int:
        return HOUR


LIVE, SLOW, UNTIMED = LivePace(), SlowPace(), UntimedPace()
PACES: dict[str, Pace] = {pace.name: pace for pace in (LIVE, SLOW, UNTIMED)}
BY_BUTTON: dict[str, Pace] = {
    action: chosen
    for pace in PACES.values()
    for action, chosen in ((pace.off_button, LIVE), (pace.on_button, pace))
}
"""The pace that each lobby button chooses."""
