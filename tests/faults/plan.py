"""The sizes and durations of a run of the fault suite. Times are real seconds."""

from dataclasses import dataclass, replace

from bot.community.settings import timers
from tests.faults import coverage, seating
from tests.faults.seating import Seating

# The lease and the outage gap are not scaled by TIME_SCALE. With the longest timers that a group
# may choose, a phase still outlasts them, as it does in real time.
SLOW_TIMERS = dict.fromkeys(timers(), "300")


@dataclass(frozen=True, slots=True)
class Plan:
    scale: float
    tables: tuple[Seating, ...]
    kills: int
    rounds: int
    """How many times Redis is restarted, Redis is cut off, and Telegram is down."""
    calm: tuple[float, float]
    """The shortest and longest time between two outages."""
    redis_down: tuple[float, float]
    redis_cut: tuple[float, float]
    telegram_down: float
    """Longer than a vote, a night or a turn, the longest of which is 270 game seconds here."""
    think: tuple[float, float]
    """The shortest and longest time to answer a prompt. Players speed up once the faults end."""
    rematches: tuple[str, ...]
    """The games that are played repeatedly for as long as the faults go on."""
    limit: float
    mayors: tuple[str, ...] = ()
    """The deck of each person who hosts games on the mayor's phone."""
    required: tuple[str, ...] = ()
    """The figures that must not be zero, or the run has not tested what it is meant to."""
    cards_uploaded: bool = False
    """Whether every role card is uploaded before the games begin."""
    machine_faults: bool = False
    """Whether each round also has a full Redis, stalled helpers, clock steps and corrupt keys."""
    doubled: float = 0.1
    """The share of updates that are delivered twice."""
    failing_calls: float = 0.04
    """The share of calls to Telegram that fail."""


LONG = Plan(
    scale=0.1,
    tables=seating.EVERY_KIND,
    kills=100,
    rounds=2,
    calm=(12, 24),
    redis_down=(0, 8),
    redis_cut=(6, 14),
    telegram_down=30,
    think=(0.3, 1.5),
    rematches=("mafia", "pirats"),
    limit=1200,
    mayors=("city", "chaos"),
    required=coverage.EVERYTHING,
    cards_uploaded=True,
    machine_faults=True,
)
SHORT = Plan(
    scale=0.02,
    tables=seating.A_FEW,
    kills=3,
    rounds=1,
    calm=(0.3, 0.8),
    redis_down=(0, 0.3),
    redis_cut=(4.5, 4.5),
    telegram_down=6,
    think=(0.01, 0.05),
    rematches=("mafia",),
    limit=150,
    required=coverage.BASICS,
)
MINIMAL = replace(
    SHORT,
    tables=(Seating("mafia", 6, settings=seating.NO_PICTURES),),
    required=(),
    kills=0,
    rounds=0,
    think=(0, 0),
    rematches=(),
    doubled=1,
    failing_calls=0,
)
"""The least that exposes a broken commit: one Mafia game, with taps simultaneous and doubled."""
