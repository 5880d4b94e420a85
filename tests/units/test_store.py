"""The commit and the leases, on a real Redis and on the one in memory."""

import asyncio
from contextlib import AsyncExitStack

import pytest
from redis.exceptions import RedisError, ResponseError

from bot.community.groups import Group, WaitingList
from bot.runtime.config import StartupError
from bot.store import search
from bot.store.batcher import Batcher
from bot.store.codec import NewerFormat, unpack
from bot.store.connection import connect, in_memory, private_server
from bot.store.due import LEASE, REINDEX, SPARE, SPARE_RECHECK
from bot.store.keys import Kind, Queue
from bot.store.outbox import OutboxChanges
from bot.store.redis_process import server_program, socket_url
from bot.store.store import Store
from bot.store.transaction import Repeated
from bot.store.wakeups import IDLE_POLL
from bot.store.worker import Worker
from tests.chat.club import HandClock
from tests.conftest import need

BIG_ID = -1_002_345_678_901_234_567


@pytest.fixture
def clock():
    return HandClock()


@pytest.fixture(params=["real", "in memory"])
async def store(request, clock):
    real = request.param == "real"
    async with connect(request.getfixturevalue("redis_url")) if real else in_memory() as redis:
        yield Store(redis, 7, clock)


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


async def lease_due(store, queue=Queue.TABLES, renew=(), slots=30):
    """Leases the due members, skipping the one-off `REINDEX` job."""
    leases, _ = await store.due.lease_due(queue, 100, renew, slots)
    for lease in (lease for lease in leases if lease.member == REINDEX):
        await store.due.release(lease, None)
    return [lease for lease in leases if lease.member != REINDEX]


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


@pytest.mark.parametrize(
    "key", [f"outbox:{BIG_ID}", "record:t", "due:tables", "leases:chats", "slots:", "pulse:"]
)
async def test_a_key_of_the_wrong_type_is_set_aside_and_stops_nothing_halfway(store, key):
    await store.redis.set(store.keys.prefix + key, "junk")
    await store.change(enlist(0))
    assert (await store.read(WaitingList, 1)).users == [0] and len(await store.record("t")) == 1
    assert await lease_due(store) and await lease_due(store, Queue.CHATS)
    assert await store.redis.get(store.keys(Kind.DAMAGED, key)) == b"junk"


@pytest.mark.parametrize("command", ["SET", "RPUSH"])
async def test_a_damaged_document_is_set_aside_and_queued_for_a_notice(store, command):
    await store.run(command, store.keys(Kind.WAITING, 1), "{bad")
    await store.change(enlist(5))
    assert (await store.read(WaitingList, 1)).users == [5]
    await store.change(doing(lambda tx: tx.delete(WaitingList, 1)))
    assert await store.redis.exists(store.keys(Kind.DAMAGED, "waiting:1"))
    assert [lease.member for lease in await lease_due(store)] == ["damaged:waiting:1"]


async def test_a_search_finds_a_text_in_names_and_in_values_of_any_type(store, monkeypatch):
    monkeypatch.setattr("bot.store.search.PAGE", 2)
    await store.redis.mset({store.keys(Kind.TABLE, name): name * 2 for name in ("4", "5", "a44")})
    await store.redis.rpush(store.keys(Kind.DAMAGED, "table:x"), "a", "b44")
    await store.redis.set(store.keys(Kind.PERSON, 44), "44")
    found = await search.mentioning(store, 44, Kind.TABLE, Kind.DAMAGED)
    assert found == {Kind.TABLE: {"4", "a44"}, Kind.DAMAGED: {"table:x"}}


async def test_a_lease_runs_out_on_time_after_a_step_back(store, clock):
    await store.change(enlist(0))
    assert await lease_due(store)
    clock.time -= 3600
    assert await lease_due(store) == []
    clock.time += LEASE
    assert await lease_due(store)


async def test_a_long_heartbeat_gap_is_an_outage_only_with_a_deadline_near(store, clock):
    async def outage_after(seconds):
        await lease_due(store)
        clock.time += seconds
        await lease_due(store)
        return await store.due.last_outage() == store.clock.now()

    await store.change(doing(lambda tx: tx.schedule("slow", tx.now + 12 * 3600)))
    assert not await outage_after(IDLE_POLL + 1) and await outage_after(IDLE_POLL + 5)
    await store.change(enlist(100))
    assert not await outage_after(3) and await outage_after(5)


async def test_an_idle_worker_sleeps_until_another_process_commits(store):
    other, woken = Store(store.redis, 7, store.clock), asyncio.Queue()
    worker = Worker(store, Queue.TABLES, woken.put)
    tasks = [asyncio.create_task(work) for work in (worker.run(), store.due.wakeups.listen())]
    wakeup = store.due.wakeups[Queue.TABLES]
    async with asyncio.timeout(IDLE_POLL / 2):
        while wakeup.wakes_at != store.clock.now() + IDLE_POLL:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        await other.change(enlist(0))
        assert (await woken.get()).member == "t"
    for task in tasks:
        task.cancel()
    await asyncio.wait(tasks)


async def test_large_ids_and_empty_lists_pass_through_lua_unharmed(store):
    def act(tx):
        tx.save(BIG_ID, WaitingList([BIG_ID]))
        tx.post(BIG_ID, [[], {}], None, None)

    await store.change(doing(act))
    [lease] = await lease_due(store, Queue.CHATS)
    assert int(lease.member) == BIG_ID == (await store.read(WaitingList, BIG_ID)).users[0]
    assert unpack(lease.outbox.items[0].packed, list) == [[], {}]


async def test_a_flushed_script_cache_is_filled_again(store):
    await store.change(enlist(1))
    await store.redis.script_flush()
    await store.change(enlist(2))
    assert (await store.read(WaitingList, 1)).users == [1, 2]


async def test_a_newer_format_is_refused(store):
    await store.redis.set(store.keys(Kind.WAITING, 1), b'{"format":99,"data":{"users":[1]}}')
    with pytest.raises(NewerFormat):
        await store.change(enlist(2))


async def test_due_work_is_leased_to_one_and_picked_up_when_the_lease_runs_out(store, clock):
    await store.change(enlist(10))
    assert await lease_due(store) == []
    clock.time += 10
    [dead] = await lease_due(store)
    assert await lease_due(store) == []

    clock.time += LEASE
    [successor] = await lease_due(store)
    await store.due.release(dead, None)
    assert await store.due.count(Queue.TABLES) == 1
    await store.due.release(successor, None)
    assert await store.due.count(Queue.TABLES) == 0


async def test_a_renewed_lease_is_kept(store, clock):
    await store.change(enlist(0))
    [lease] = await lease_due(store)
    for _ in range(3):
        clock.time += LEASE - 1
        assert await lease_due(store, renew=[lease]) == []


async def test_a_commit_during_a_lease_overrides_its_release(store):
    await store.change(enlist(0))
    [lease] = await lease_due(store)
    await store.change(enlist(60))
    await store.due.release(lease, None)
    assert await store.due.lease_due(Queue.TABLES, 1, ()) == ([], store.clock.now() + 60)


async def test_an_item_replaced_while_it_was_being_sent_is_sent_again(store):
    await store.change(doing(lambda tx: tx.post(1, "old", "panel", None)))
    [lease] = await lease_due(store, Queue.CHATS)
    await store.change(doing(lambda tx: tx.post(1, "new", "panel", None)))
    await store.due.release(lease, None, OutboxChanges(b"", done=lease.outbox.items))
    [lease] = await lease_due(store, Queue.CHATS)
    assert [unpack(item.packed, str) for item in lease.outbox.items] == ["new"]


async def test_a_full_outbox_drops_replies_and_never_prompts(store):
    def act(tx):
        for number in range(40):
            tx.post(1, f"reply {number}", None, 16)
        tx.post(1, "prompt", None, None)

    await store.change(doing(act))
    [outbox] = await store.outboxes([1])
    assert len(outbox.items) == 16 and unpack(outbox.items[-1].packed, str) == "prompt"


async def test_no_more_chats_are_leased_than_there_are_message_slots(store, clock):
    await store.change(doing(lambda tx: [tx.post(chat, "x", None, None) for chat in range(5)]))
    leases = await lease_due(store, Queue.CHATS, slots=3)
    for lease in leases:
        await store.due.release(lease, None, OutboxChanges(b"", lease.outbox.items, used_slot=True))
    assert len(leases) == 3 and await lease_due(store, Queue.CHATS, slots=3) == []
    clock.time += 1.1
    assert len(await lease_due(store, Queue.CHATS, slots=3)) == 2


async def test_spare_slots_go_by_place_and_only_after_the_chats_that_are_due(store, clock):
    await store.change(doing(lambda tx: [tx.post(chat, "x", None, None) for chat in (1, 2, 3)]))
    for lease in await lease_due(store, Queue.CHATS):
        place = clock.time + 10 - int(lease.member)
        await store.due.release(lease, None, OutboxChanges(b"", place=place))
    await store.change(doing(lambda tx: tx.post(4, "x", None, None)))
    leases = await lease_due(store, Queue.CHATS, slots=2)
    assert {lease.member for lease in leases} == {"3", "4"}
    assert leases[0].load.rival_due == clock.time + 8


async def test_a_chat_is_served_even_if_the_queue_for_spare_slots_is_lost(store, clock):
    await store.change(doing(lambda tx: tx.post(1, "x", None, None)))
    [lease] = await lease_due(store, Queue.CHATS)
    await store.due.release(lease, None, OutboxChanges(b"", place=clock.time))
    await store.redis.delete(store.keys(Kind.DUE, SPARE))
    clock.time += SPARE_RECHECK
    assert len(await lease_due(store, Queue.CHATS)) == 1


async def test_a_slot_is_kept_while_its_chat_waits_for_a_picture(store, clock):
    await store.change(doing(lambda tx: [tx.post(chat, "x", None, None) for chat in (1, 2)]))
    [lease] = await lease_due(store, Queue.CHATS, slots=1)
    await store.due.keep_slot(lease, 6)
    clock.time += 4
    assert await lease_due(store, Queue.CHATS, slots=1) == []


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


async def test_a_connection_that_redis_has_closed_is_opened_again(redis_url):
    async with connect(redis_url) as redis:
        run = Batcher(redis)
        first = await run("CLIENT", "ID")
        await redis.client_kill_filter(_id=first)
        await redis.ping()  # by its answer, the event loop has seen the other connection close
        assert await run("CLIENT", "ID") != first


async def test_a_round_trip_that_timed_out_leaves_no_reply_for_the_next(redis_url):
    async with connect(redis_url) as redis:
        run = Batcher(redis, timeout=0.2)
        stuck = run("BLPOP", "nothing", 0), run("ECHO", "late")
        errors = await asyncio.gather(*stuck, return_exceptions=True)
        assert all(isinstance(error, TimeoutError) for error in errors)
        assert await run("ECHO", "mine") == b"mine"


async def test_our_own_redis_has_its_log_quoted_when_it_will_not_start(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.store.connection.START_WAIT", 1.5)
    (tmp_path / "redis").mkdir()
    (tmp_path / "redis" / "appendonly.aof").write_text("garbage\n")
    with pytest.raises(StartupError, match=r"log ends: .*Bad file format"):
        async with private_server(need(server_program(), "redis-server"), tmp_path):
            pass


async def test_our_own_redis_is_stopped_by_its_last_user_whoever_started_it(tmp_path):
    program = need(server_program(), "redis-server")
    async with AsyncExitStack() as starter:
        await starter.enter_async_context(private_server(program, tmp_path))
        async with private_server(program, tmp_path) as redis:
            await starter.aclose()
            assert await redis.ping()
    async with connect(socket_url(tmp_path)) as redis:
        with pytest.raises(RedisError):
            await redis.ping()
