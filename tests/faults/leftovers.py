"""Checks what is left after a run: the statistics, the other keys, and the logs."""

from collections import Counter

from bot.community.groups import Ratings
from bot.community.people import Person
from bot.store.outbox import stored_outbox
from tests.faults.machine_faults import DAMAGE

LASTING = {"person", "group", "ratings", "origin", "address", "policy"}
IN_PLAY = ("room:-", "due:", "leases:")
"""Prefixes of the keys that must be gone once the last game is over and its messages are sent."""
EXPECTED_ERRORS = (
    "redis is away",
    "redis is full",
    "a damaged key is set aside",
    "a helper process has stalled",
    "Can not load invalid JSON",
    "does not answer",  # a process that starts during a long outage exits
)


async def statistics_count_once(run):
    for players in run.player_groups:
        played, rated = Counter(), Counter()
        for history in (h for h in run.histories if h.players is players and h.outcome):
            results, humans = history.outcome.results, history.table.humans
            sides = {(results[s].team or s, results[s].won) for s in humans} if results else ()
            is_rated = len(sides) > 1 and not (players.room or players.solo)
            for seat, user in humans.items() if results else ():
                for tally in (played, rated) if is_rated else (played,):
                    tally.update({(user, "games"): 1, (user, "wins"): int(results[seat].won)})

        ratings = await run.store.read(Ratings, players.group.id) or Ratings()
        for user in (person.id for person in players.people):
            career = (await run.store.read(Person, user)).careers.get(players.game)
            rating = ratings.games.get(players.game, {}).get(user)
            for stored, tally in ((career and career.total, played), (rating, rated)):
                found = (stored.games, stored.wins) if stored else (0, 0)
                if found != (due := (tally[user, "games"], tally[user, "wins"])):
                    yield f"{user} has {found} games and wins in {stored!r}, and should have {due}"


async def redis_is_tidy(run):
    redis, prefix = run.store.redis, run.store.keys.prefix
    keys = [key.decode() for key in await redis.keys()]
    async with redis.pipeline(transaction=False) as pipe:
        for key in keys:
            pipe.ttl(key)
        lifetimes = await pipe.execute()
    for key, lifetime, value in zip(keys, lifetimes, await redis.mget(keys), strict=True):
        kind, lasts = key.removeprefix(prefix).partition(":")[0], lifetime == -1
        run.figures["keys that last" if lasts else "keys with a lifetime"] += 1
        if kind == "damaged" or value == DAMAGE:
            continue  # corrupted on purpose; the bot may never have read it
        if not key.startswith(prefix) or key.removeprefix(prefix).startswith(IN_PLAY):
            yield f"{key} is left"
        elif lasts != (kind in LASTING):
            yield f"{key} has {'no' if lasts else 'a'} lifetime"
        elif kind == "outbox" and stored_outbox(await run.store.run("HGETALL", key)).items:
            yield f"{key} has something unsent"


def no_bug_shows(run):
    for entry in run.log:
        serious = entry["level"] not in ("info", "warning")
        expected = any(words in entry["event"] for words in EXPECTED_ERRORS)
        stalled = entry["event"].startswith("a picture") and entry["error"] == "TimeoutError"
        if serious and not (expected or stalled):
            yield str(entry)
    aside = sum(entry["event"] == "a damaged key is set aside" for entry in run.log)
    if aside > run.injector.counts["keys damaged"]:
        yield f"{aside} keys were set aside, more than were damaged on purpose"
    if run.injector.counts["helpers stalled"] and not run.injector.counts["helpers replaced"]:
        yield "no stalled helper was replaced"
