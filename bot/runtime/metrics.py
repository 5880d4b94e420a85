"""The metrics at `/metrics`. Counters are per process; gauges are read from Redis on a scrape."""

from prometheus_client import Counter, Gauge, Histogram

UPDATES = Counter("igroteka_updates", "Updates received", ["kind", "result"])
LATENCY = Histogram(
    "igroteka_update_seconds",
    "Time from receiving an update to its answer",
    buckets=(0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)
API_CALLS = Counter("igroteka_telegram_calls", "Bot API calls by HTTP status", ["method", "status"])
FAULTS = Counter("igroteka_faults", "Bugs and unreadable data met", ["where"])

GAMES = Gauge("igroteka_games", "Open lobbies and running games")
OVERDUE = Gauge("igroteka_overdue_deadlines", "Tables that should have been woken over 1 s ago")
OUTBOX_DEPTH = Gauge("igroteka_outbox_depth", "Items waiting to be delivered")
OUTBOX_AGE = Gauge("igroteka_outbox_age_seconds", "Age of the oldest of them")
