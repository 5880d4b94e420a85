"""A change may start from the table that this process committed last, and never trusts it."""

import pytest

from bot.store.codec import Document, NewerFormat, Unreadable
from bot.store.connection import in_memory
from bot.store.keys import Kind
from bot.store.store import Store
from bot.store.transaction import Repeated
from bot.tables.model.table import Table
from tests.chat.club import HandClock


class Tally(Document):
    kind = Kind.TABLE
    version = Table.version  # a backup reads the versions from all subclasses of `Document`
    marks: list[str] = []


class Refused(Exception):
    pass


@pytest.fixture
async def store():
    """A store that has cached the table, with the mark "a"."""
    async with in_memory() as redis:
        store = Store(redis, 7, HandClock())
        await add(store, "a", update=1)
        yield store


@pytest.fixture
def other(store):
    """Another process."""
    return Store(store.redis, 7, HandClock())


async def add(store, mark, update=None, table="t"):
    async def decide(tx):
        tally = await tx.load(Tally, table) or Tally()
        tally.marks.append(mark)
        tx.save(table, tally)
        return "".join(tally.marks)

    return await store.change(decide, update and (Kind.TAP, update), cache=True)


async def test_the_next_change_reads_nothing(store, monkeypatch):
    monkeypatch.setattr(store, "fetch", None)
    assert [await add(store, "b"), await add(store, "c")] == ["ab", "abc"]


async def test_two_processes_that_take_turns_lose_no_change(store, other):
    for process, mark in zip([other, store, other, store], "bcde", strict=True):
        await add(process, mark)
    assert (await store.read(Tally, "t")).marks == list("abcde")


async def test_a_change_that_writes_nothing_answers_from_the_table_in_redis(store, other):
    async def look(tx):
        return "".join((await tx.load(Tally, "t")).marks)

    await add(other, "b")
    assert await store.change(look, cache=True) == "ab"


async def test_a_refusal_rests_on_the_table_in_redis(store, other):
    async def refuse(tx):
        raise Refused("".join((await tx.load(Tally, "t")).marks))

    await add(other, "b")
    with pytest.raises(Refused, match=r"^ab$"):
        await store.change(refuse, cache=True)


async def test_a_change_that_fails_leaves_no_trace(store):
    async def fail(tx):
        (await tx.load(Tally, "t")).marks.append("x")
        raise Refused

    with pytest.raises(Refused):
        await store.change(fail, cache=True)
    assert await add(store, "b") == "ab"
    with pytest.raises(Repeated):
        await add(store, "a", update=1)
    assert await add(store, "c") == "abc"


async def test_a_table_that_a_change_without_the_cache_returns_is_its_own(store):
    async def touch(tx):
        tx.save("t", tally := await tx.load(Tally, "t"))
        return tally

    (await store.change(touch)).marks.append("x")
    assert await add(store, "b") == "ab"


async def test_a_table_that_was_restored_or_deleted_is_not_brought_back(store):
    key = store.keys(Kind.TABLE, "t")
    backup = await store.redis.get(key)
    await add(store, "b")
    await store.redis.set(key, backup)
    assert await add(store, "c") == "ac"
    await store.redis.delete(key)
    assert await add(store, "d") == "d"


@pytest.mark.parametrize(
    ("stored", "error"),
    [(b"{bad", Unreadable), (b'{"rev":"0123456789abcdef","format":9}', NewerFormat)],
)
async def test_a_damaged_or_newer_table_is_not_overwritten(store, stored, error):
    await store.redis.set(store.keys(Kind.TABLE, "t"), stored)
    with pytest.raises(error):
        await add(store, "b")
    assert await store.raw(Kind.TABLE, "t") == stored


async def test_only_the_tables_that_changed_last_are_kept(store, monkeypatch):
    monkeypatch.setattr("bot.store.reader.CACHED_TABLES", 2)
    small = Store(store.redis, 7, HandClock())
    for table in "xyxz":
        await add(small, "a", table=table)
    assert list(small.cached) == [small.keys(Kind.TABLE, table) for table in "xz"]
