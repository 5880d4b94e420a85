"""The metrics at `/metrics`. Counters are per process; gauges are read from Redis on a scrape."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate

from prometheus_client import REGISTRY, Counter, Gauge
from prometheus_client.core import HistogramMetricFamily
from prometheus_client.registry import Collector


class Latency(Collector):
    """A histogram without the locks and the linear search that make `Histogram` 2% of a tap."""

    BOUNDS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 5.0)

    def __init__(self) -> None:
        self._counts = [0] * (len(self.BOUNDS) + 1)
        self._sum = 0.0

    def observe(self, seconds: float) -> None:
        self._counts[bisect_left(self.BOUNDS, seconds)] += 1
        self._sum += seconds

    def collect(self) -> Iterator[HistogramMetricFamily]:
        labels = [*map(str, self.BOUNDS), "+Inf"]
        yield HistogramMetricFamily(
            "igroteka_update_seconds",
            "Time from receiving an update to its answer",
            buckets=list(zip(labels, accumulate(self._counts), strict=True)),
            sum_value=self._sum,
        )


UPDATES = Counter("igroteka_updates", "Updates received", ["kind", "result"])
LATENCY = Latency()
REGISTRY.register(LATENCY)
API_CALLS = Counter("igroteka_telegram_calls", "Bot API calls by HTTP status", ["method", "status"])
FAULTS = Counter("igroteka_faults", "Bugs and unreadable data met", ["where"])

GAMES = Gauge("igroteka_games", "Open lobbies and running games")
OVERDUE = Gauge("igroteka_overdue_deadlines", "Tables that should have been woken over 1 s ago")
OUTBOX_DEPTH = Gauge("igroteka_outbox_depth", "Items waiting to be delivered")
OUTBOX_AGE = Gauge("igroteka_outbox_age_seconds", "Age of the oldest of them")
