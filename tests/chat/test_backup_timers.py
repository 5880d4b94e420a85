"""Timers and waiting chats that appear or change during a backup are in it."""

import pytest

from bot.store import paged_snapshot, snapshots
from bot.store.connection import connect
from bot.store.keys import Kind, Queue
from bot.store.store import Store
from tests.chat.club import HandClock
from tests.chat.players import play_round
from tests.chat.test_forget import forget
from tests.formats.test_formats import HERE, read, restore
from tests.test_backup_files import BOT
from tests.units.test_paged_snapshot import disturbed


async def test_every_stored_kind_of_table_that_appears_meanwhile_has_its_timer(redis_url):
    kinds = "mafia-lobby", "mafia-solo", "mafia-paused", "mafia-room", "mafia-withheld", "*-slow"
    paths = [path for kind in kinds for path in HERE.glob(f"*/{kind}.json.gz")]
    assert len(paths) > len(kinds)
    async with connect(redis_url) as redis:
        store = Store(redis, BOT, HandClock())
        for path in paths:
            await restore(redis, read(path)["keys"])
            stored = await snapshots.take(store)
            await redis.flushall()
            waiting = [stored]

            async def appear(step, waiting=waiting):
                if waiting:
                    await snapshots.put(store, waiting.pop(), ())

            assert (await disturbed(store, appear)).keys() == stored.keys(), path


@pytest.mark.parametrize("steps", [2, 3, 4])
async def test_the_queues_follow_the_bot(redis_url, club, monkeypatch, steps):
    monkeypatch.setattr(paged_snapshot, "PAGE", 8)
    group, people = await club.group(5)
    opener, *friends = await club.people(3)
    await club.room([opener, *friends], "pirats")
    await club.say(opener, opener.chat, "/go")

    async def leave_and_forget():  # the name of a room's timer has its opener's id in it
        await club.say(opener, opener.chat, "/leave")
        await forget(club, opener)

    story = [
        lambda: club.game("mafia", group, people),
        lambda: play_round(club, group, people),
        leave_and_forget,
        lambda: group.owner.say(group, "/stop"),  # its result stays in the outbox
    ][:steps]

    async def go_on(step):
        if story:
            await story.pop(0)()

    kept = await disturbed(club.store, go_on)  # it compares every key and score
    assert not story and f"{Kind.DUE}:{Queue.TABLES}" in kept
