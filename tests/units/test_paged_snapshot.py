"""A paged snapshot equals the data at one moment, whatever is written between its steps."""

import asyncio
import random
from itertools import count

import pytest
from redis.exceptions import ConnectionError as Disconnected

from bot.store import paged_snapshot, snapshots, tracking
from bot.store.connection import connect, in_memory
from bot.store.keys import Kind, Queue
from bot.store.store import Store
from bot.tables.scheduler.timers import timer_of
from tests.chat.club import HandClock

PEOPLE = 30


@pytest.fixture
async def store(redis_url, monkeypatch):
    monkeypatch.setattr(paged_snapshot, "PAGE", 8)
    monkeypatch.setattr(paged_snapshot, "BUDGET", 10_000)
    async with connect(redis_url) as redis:
        store = Store(redis, 7, HandClock())
        await redis.mset({person(store, number): 0 for number in range(PEOPLE)})
        yield store


def person(store, number):
    return store.keys(Kind.PERSON, number)


def contents(keys):
    """Returns the keys' values in a form that can be compared."""

    def value(entry):
        pairs = zip(entry.parts[::2], entry.parts[1::2], strict=False)
        if entry.type == "zset":
            return {member: float(score) for member, score in pairs}
        return entry.lifetime < 0, dict(pairs) if entry.type == "hash" else entry.parts

    return {name: (entry.type, value(entry)) for name, entry in keys.items()}


async def paged(store):
    pages = {}
    await paged_snapshot.take(store, timer_of, pages.update)
    return snapshots.merged(pages)


async def disturbed(store, disturb):
    """Takes a paged snapshot, checks it against the data at its moment, and returns it.

    `disturb` is awaited before every read with "page" or "before the moment", and after the read
    that fixes the moment with "after the moment".
    """
    read, moments = snapshots.read, []

    async def read_disturbed(run, keys, names, budget, timers, marker):
        await disturb("before the moment" if marker else "page")
        reading = await read(run, keys, names, budget, timers, marker)
        if marker:
            moments.append(await snapshots.take(store))
            await disturb("after the moment")
        return reading

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(snapshots, "read", read_disturbed)
        found = await paged(store)
    assert contents(found) == contents(moments[-1])
    return found


def random_writer(store, seed):
    """Returns a function that changes a key in any of the ways that the bot or Redis does."""
    rng, redis, keys, serial = random.Random(seed), store.redis, store.keys, count()

    async def write(step):
        number, value = rng.randrange(PEOPLE), next(serial)
        key, outbox = person(store, number), keys(Kind.OUTBOX, number % 4)
        chats, aside = keys(Kind.DUE, Queue.CHATS), f"{Kind.DAMAGED}:{Kind.PERSON}:{number}"
        batch = redis.pipeline()
        rng.choice(
            [
                lambda: batch.set(key, value).set(person(store, rng.randrange(PEOPLE)), value),
                lambda: batch.delete(key),
                lambda: batch.delete(key).rpush(key, b"\xff\x00", value),
                lambda: batch.expire(key, 1000),
                lambda: batch.hset(outbox, value, value).zadd(chats, {number % 4: value}),
                lambda: batch.delete(outbox).zrem(chats, number % 4),
                lambda: (
                    batch.set(key, value)
                    .rename(key, keys.prefix + aside)
                    .zadd(keys(Kind.DUE, Queue.TABLES), {aside: 0})
                ),
            ]
        )()
        await batch.execute()

    return write


@pytest.mark.parametrize("one_turn", [False, True], ids=["separate turns", "shared turns"])
async def test_random_writes_between_all_steps(store, monkeypatch, one_turn):
    changes = tracking.Tracker.changes

    async def in_one_turn(tracker):
        return [set().union(*await changes(tracker))]

    if one_turn:  # as a busy Redis reports them
        monkeypatch.setattr(tracking.Tracker, "changes", in_one_turn)
    for seed in range(15):
        await disturbed(store, random_writer(store, seed))


async def test_two_snapshots_at_once_see_only_whole_transactions(store):
    async def transfer():
        while True:
            payer, payee = (person(store, number) for number in random.sample(range(PEOPLE), 2))
            await store.redis.pipeline().decr(payer).incr(payee).execute()
            await asyncio.sleep(0.001)

    writer = asyncio.create_task(transfer())
    try:
        for _ in range(5):
            for found in await asyncio.gather(paged(store), paged(store)):
                balances = [int(entry.parts[0]) for entry in found.values()]
                assert len(balances) == PEOPLE and sum(balances) == 0
    finally:
        writer.cancel()
    assert any(balances)


async def test_a_key_that_expires_meanwhile_is_left_out(store):
    async def expire(step):
        if step == "before the moment" and await store.redis.pexpire(person(store, 0), 1):
            await asyncio.sleep(0.002)
            await store.redis.get(person(store, 0))

    assert "person:0" not in await disturbed(store, expire)


async def test_a_restore_meanwhile_gives_the_restored_data(store):
    restored = {f"person:{n}": snapshots.Entry("string", -1, [b"1"]) for n in range(20, 60)}
    reads = count()

    async def restore(step):
        if next(reads) == 2:
            await snapshots.put(store, restored, await snapshots.present(store))

    assert await disturbed(store, restore) == restored


async def test_a_full_redis_is_read_while_keys_are_deleted(store):
    numbers = count()

    async def delete(step):
        assert await store.redis.delete(person(store, next(numbers)))

    await store.redis.config_set("maxmemory", 1)
    try:
        assert 0 < len(await disturbed(store, delete)) < PEOPLE
    finally:
        await store.redis.config_set("maxmemory", 0)


async def test_it_gives_up_if_no_moment_can_be_fixed(store, monkeypatch):
    numbers = count(2)

    async def write_around_the_moment(step):
        if step != "page":
            await store.redis.incr(person(store, next(numbers) // 2))

    monkeypatch.setattr(paged_snapshot, "ATTEMPTS", 3)
    with pytest.raises(paged_snapshot.Inconsistent, match="faster"):
        await disturbed(store, write_around_the_moment)


async def test_it_fails_if_reports_of_changes_may_have_been_lost(store):
    async def disconnect(step):
        await store.redis.client_kill_filter(_type="pubsub")

    with pytest.raises(Disconnected):
        await disturbed(store, disconnect)


async def test_the_redis_in_memory_can_be_read_only_in_one_step():
    async with in_memory() as redis:
        store, keys = Store(redis, 7, HandClock()), {"a": snapshots.Entry("list", -1, [b"\xff"])}
        await snapshots.put(store, keys, ())
        assert await snapshots.take(store) == keys
        with pytest.raises(tracking.Unavailable):
            await paged(store)
