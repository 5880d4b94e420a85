"""A finished game is stored compressed, and reads as it did before."""

import pytest

from bot.cli import replay
from bot.store.codec import NewerFormat, Unreadable, unpack
from bot.store.keys import WEEK, Kind
from bot.tables.model.position import Position
from bot.tables.model.record import Entry
from bot.tables.model.table import Table
from bot.tables.results import finish
from bot.telegram.messages import Message
from engine.game import Stop
from tests.chat.players import play_round
from tests.chat.test_backup import command, file  # noqa: F401

TEXT = "Text chronicle"


async def under_way(club, game="mafia"):
    group, people = await club.group(5)
    name = await club.game(game, group, people)
    await play_round(club, group, people)
    return group, name


async def stopped(club):
    """Returns a stopped game's id, its result, and one of its players."""
    group, name = await under_way(club)
    await club.say(group.owner, group, "/stop")
    return name, club.panel(group, button=TEXT), group.owner


@pytest.mark.parametrize("game", ["mafia", "pirats"])
async def test_the_last_commit_compresses_the_record_and_any_range_of_it_reads(club, game):
    group, name = await under_way(club, game)
    store, before = club.store, await club.store.record(name)
    await club.say(group.owner, group, "/stop")

    entries, stored = await store.record(name), await store.entries(Kind.RECORD, name)
    assert entries[:-1] == before and (await club.record(name))[-1].input == Stop()
    assert len(stored) == 2 and len(b"".join(stored)) < len(b"".join(entries))
    assert WEEK - 60 < await store.redis.ttl(store.keys(Kind.RECORD, name)) <= WEEK
    for start, stop in ((0, 1), (0, 2), (1, 2), (2, 3), (1, 999), (len(entries), 999)):
        assert await store.record(name, start, stop) == entries[start:stop]


async def test_a_game_that_is_closed_after_a_fault_keeps_its_record_and_its_state(club):
    group, name = await under_way(club)
    entries, state = await club.store.record(name), (await club.position(group)).state

    async def close(tx):
        await finish.close(tx, await tx.load(Table, name), lambda table: Message("Closed"))

    await club.store.change(close)
    assert await club.store.record(name) == entries != await club.store.entries(Kind.RECORD, name)
    assert Position(await club.store.read(Table, name)).state == state


async def test_code_that_expects_plain_entries_sees_a_newer_format(club):
    name, _, _ = await stopped(club)
    with pytest.raises(NewerFormat):
        unpack((await club.store.entries(Kind.RECORD, name))[0], Entry)


@pytest.mark.parametrize("index", [0, 1])
async def test_a_record_that_is_cut_short_is_unreadable_and_has_no_chronicle(club, index):
    name, final, person = await stopped(club)
    redis, key = club.store.redis, club.store.keys(Kind.RECORD, name)
    await redis.lset(key, index, (await redis.lindex(key, index))[:-1])
    with pytest.raises(Unreadable):
        await club.record(name)
    assert (await person.tap(final, TEXT)).text == club.t.plain("chronicle-gone")


async def test_a_damaged_state_is_unreadable_and_leaves_the_record_to_be_sent(club):
    name, final, person = await stopped(club)

    async def cut(tx):
        table = await tx.load(Table, name)
        table.compressed_state = table.compressed_state[:-1]
        tx.save(name, table)

    await person.tap(final, TEXT)
    await club.wait(6)
    await club.store.change(cut)
    with pytest.raises(Unreadable):
        Position(await club.store.read(Table, name))
    sent = await club.record_file(person, club.panel(final.chat, button="📄"))
    assert replay.check(*replay.read(sent)) is None


@pytest.mark.faulty
async def test_a_record_of_the_wrong_type_is_set_aside_by_the_last_commit(club):
    group, name = await under_way(club)
    await club.store.redis.set(club.store.keys(Kind.RECORD, name), "junk")
    await club.say(group.owner, group, "/stop")
    assert await club.table(group) is None
    assert await club.store.raw(Kind.DAMAGED, f"record:{name}") == b"junk"


async def test_a_finished_game_comes_back_from_a_backup(club, command):  # noqa: F811
    name, _, person = await stopped(club)
    entries = await club.record(name)
    assert (await command("backup")).exit_code == 0
    await club.store.redis.flushall()
    assert (await command("restore")).exit_code == 0
    assert await club.record(name) == entries
    assert "Who was who" in await club.say(person, person.chat, f"/start log_{name}_text_0_open")
