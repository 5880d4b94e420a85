"""The commit and the leases, on a real Redis and on the one in memory."""

import asyncio

import pytest
from redis.exceptions import ResponseError

from igroteka.bot.config import StartupError
from igroteka.bot.groups import Group, WaitingList
from igroteka.bot.store.batcher import Batcher
from igroteka.bot.store.codec import NewerFormat, unpack
from igroteka.bot.store.connection import connect, in_memory, private_server, server_program
from igroteka.bot.store.due import LEASE, Receipt
from igroteka.bot.store.keys import Kind, Queue
from igroteka.bot.store.store import Store
from igroteka.bot.store.transaction import Repeated
from tests.chat.club import HandClock
from tests.conftest import need

BIG_ID = -1_002_345_678_901_234_567


@pytest.fixture(params=["real", "in memory"])
async def store(request):
    real = request.param == "real"
    async with connect(request.getfixturevalue("redis_url")) if real else in_memory() as redis:
        yield Store(redis, 7, HandClock())


def doing(act):
    async def decide(tx):
        act(tx)

    return decide


def enlist(user):
    async def decide(tx):
        waiting = await tx.load(WaitingList, 1) or WaitingList()
        waiting.users.append(user)
        tx.save(1, waiting)
        tx.record("t", user)
        tx.post(BIG_ID, user, None, None)
        tx.schedule("t", tx.now + user)

    return decide


async def claim(store, queue=Queue.TABLES, renew=(), slots=30):
    return (await store.due.claim(queue, 100, renew, slots))[0]


async def test_a_commit_writes_everything_under_the_bots_prefix_with_a_lifetime(store):
    await store.change(enlist(5), (Kind.TAP, 1))
    keys = await store.redis.keys("*")
    assert len(keys) == 6 and all(key.startswith(b"igroteka:7:") for key in keys)
    assert all(ttl > 0 for ttl in [await store.redis.ttl(key) for key in keys])


async def test_concurrent_changes_all_count_once(store):
    await asyncio.gather(*(store.change(enlist(user)) for user in range(12)))
    users = (await store.read(WaitingList, 1)).users
    assert sorted(users) == [*range(12)]
    assert [unpack(entry, int) for entry in await store.record("t")] == users


async def test_a_marked_change_is_committed_once(store):
    await store.change(enlist(5), (Kind.TAP, 1))
    with pytest.raises(Repeated):
        await store.change(enlist(5), (Kind.TAP, 1))
    assert (await store.read(WaitingList, 1)).users == [5]


async def test_a_key_that_was_only_read_is_guarded_too(store):
    seen = []

    async def decide(tx):
        seen.append(await tx.load(Group, 1))
        if len(seen) == 1:
            await store.change(doing(lambda other: other.save(1, Group({"hush": "off"}))))
        tx.save(2, Group())

    await store.change(decide)
    assert seen == [None, Group({"hush": "off"})]


async def test_a_commit_that_would_fail_halfway_writes_nothing(store):
    await store.redis.set(store.keys(Kind.OUTBOX, BIG_ID), "not a hash")
    with pytest.raises(ResponseError):
        await store.change(enlist(5))
    assert await store.read(WaitingList, 1) is None and await store.record("t") == []


async def test_large_ids_and_empty_lists_pass_through_lua_unharmed(store):
    def act(tx):
        tx.save(BIG_ID, WaitingList([BIG_ID]))
        tx.post(BIG_ID, [[], {}], None, None)

    await store.change(doing(act))
    [lease] = await claim(store, Queue.CHATS)
    assert int(lease.member) == BIG_ID == (await store.read(WaitingList, BIG_ID)).users[0]
    assert unpack(lease.outbox.items[0].packed, list) == [[], {}]


async def test_a_flushed_script_cache_is_filled_again(store):
    await store.change(enlist(1))
    await store.redis.script_flush()
    await store.change(enlist(2))
    assert (await store.read(WaitingList, 1)).users == [1, 2]


async def test_a_newer_format_is_refused(store):
    await store.redis.set(store.keys(Kind.WAITING, 1), b'{"format":2,"data":{"users":[1]}}')
    with pytest.raises(NewerFormat):
        await store.change(enlist(2))


async def test_due_work_is_leased_to_one_and_picked_up_when_the_lease_runs_out(store):
    await store.change(enlist(10))
    assert await claim(store) == []
    store.clock.time += 10
    [dead] = await claim(store)
    assert await claim(store) == []

    store.clock.time += LEASE
    [heir] = await claim(store)
    await store.due.release(dead, None)
    assert await store.due.count(Queue.TABLES) == 1
    await store.due.release(heir, None)
    assert await store.due.count(Queue.TABLES) == 0


async def test_a_renewed_lease_is_kept(store):
    await store.change(enlist(0))
    [lease] = await claim(store)
    for _ in range(3):
        store.clock.time += LEASE - 1
        assert await claim(store, renew=[lease]) == []


async def test_a_commit_during_a_lease_overrides_its_release(store):
    await store.change(enlist(0))
    [lease] = await claim(store)
    await store.change(enlist(60))
    await store.due.release(lease, None)
    assert await store.due.claim(Queue.TABLES, 1, ()) == ([], store.clock.now() + 60)


async def test_an_item_replaced_while_it_was_being_sent_is_sent_again(store):
    await store.change(doing(lambda tx: tx.post(1, "old", "panel", None)))
    [lease] = await claim(store, Queue.CHATS)
    await store.change(doing(lambda tx: tx.post(1, "new", "panel", None)))
    await store.due.release(lease, None, Receipt(b"", done=lease.outbox.items))
    [lease] = await claim(store, Queue.CHATS)
    assert [unpack(item.packed, str) for item in lease.outbox.items] == ["new"]


async def test_a_full_outbox_drops_replies_and_never_prompts(store):
    def act(tx):
        for number in range(40):
            tx.post(1, f"reply {number}", None, 16)
        tx.post(1, "prompt", None, None)

    await store.change(doing(act))
    [outbox] = await store.outboxes([1])
    assert len(outbox.items) == 16 and unpack(outbox.items[-1].packed, str) == "prompt"


async def test_no_more_chats_are_leased_than_there_are_message_slots(store):
    await store.change(doing(lambda tx: [tx.post(chat, "x", None, None) for chat in range(5)]))
    leases = await claim(store, Queue.CHATS, slots=3)
    for lease in leases:
        await store.due.release(lease, None, Receipt(b"", lease.outbox.items, used_slot=True))
    assert len(leases) == 3 and await claim(store, Queue.CHATS, slots=3) == []
    store.clock.time += 1.1
    assert len(await claim(store, Queue.CHATS, slots=3)) == 2


async def test_commands_that_share_a_round_trip_get_their_own_replies_and_errors(store):
    await store.redis.rpush("list", "x")
    first, wrong, last = await asyncio.gather(
        store.run("INCR", "n"),
        store.run("GET", "list"),
        store.run("INCR", "n"),
        return_exceptions=True,
    )
    assert (first, last) == (1, 2) and isinstance(wrong, ResponseError)


async def test_a_command_cancelled_before_its_turn_is_never_sent(store):
    store.run("INCR", "n").cancel()
    assert await store.run("INCR", "n") == 1


async def test_a_round_trip_that_timed_out_leaves_no_reply_for_the_next(redis_url, monkeypatch):
    async with connect(redis_url) as redis:
        run = Batcher(redis)
        with monkeypatch.context() as patch:
            patch.setattr("igroteka.bot.store.batcher.TIMEOUT", 0.05)
            stuck = run("BLPOP", "nothing", 0), run("ECHO", "late")
            errors = await asyncio.gather(*stuck, return_exceptions=True)
        assert all(isinstance(error, TimeoutError) for error in errors)
        assert await run("ECHO", "mine") == b"mine"


async def test_our_own_redis_is_quoted_when_it_will_not_start(tmp_path, monkeypatch):
    monkeypatch.setattr("igroteka.bot.store.connection.START_WAIT", 1.5)
    (tmp_path / "redis").mkdir()
    (tmp_path / "redis" / "appendonly.aof").write_text("garbage\n")
    with pytest.raises(StartupError, match=r"log ends: .*Bad file format"):
        async with private_server(need(server_program(), "redis-server"), tmp_path):
            pass
