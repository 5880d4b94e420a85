import gzip
import json
from pathlib import Path

import pytest
from msgspec import to_builtins

from bot.cli import replay
from bot.community.bans import Bans
from bot.community.groups import Claims, Group, Ratings, WaitingList
from bot.community.people import Person, SeatClaim
from bot.delivery.outbox import Outbox
from bot.store.codec import encode, unpack
from bot.tables.mayor import Mayor
from bot.tables.position import Position
from bot.tables.table import Finished, Table
from bot.tables.venue import Pace
from bot.wording.durations import HOUR
from tests.chat.conftest import club  # noqa: F401
from tests.formats.capture import actions

HERE = Path(__file__).parent
KEPT = Group, Ratings, Claims, WaitingList, Bans, Person, SeatClaim, Table, Mayor
DOCUMENTS = {document.kind: document for document in KEPT}
ONLY_WHILE_LIVE = {"timing", "earlier", "opener", "banned", "wakes", "thinks", "drafts", "faults"}


def named(pattern):
    paths = sorted(HERE.glob(pattern))
    assert paths
    return pytest.mark.parametrize("path", paths, ids=lambda p: f"{p.parent.name}/{p.name}")


@pytest.fixture
def language():
    return "ru"


async def restore(redis, keys):
    await redis.flushall()
    for key, stored in keys.items():
        match stored:
            case {"string": value}:
                await redis.set(key, value)
            case {"list": entries}:
                await redis.rpush(key, *entries)
            case {"hash": fields}:
                await redis.hset(key, mapping=fields)
            case {"zset": scores}:
                await redis.zadd(key, scores)


def contains(new, old):
    """A later release may add fields, and must lose none."""
    if isinstance(old, dict):
        return all(key in new and contains(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) >= len(old) and all(map(contains, new, old))
    return new == old


def as_format_1(table):
    """Today's table under the old names, so that the migration is checked by its inverse."""
    data = json.loads(encode(table))
    data["seed"] = data.get("setup", {}).get("seed")
    for clock in (data[name] for name in ("timing", "earlier") if name in data):
        names = "remind_before", "awaited", "awaited_until"
        clock |= dict(zip(names, clock.get("nudge", ()), strict=False))
    return data


@named("*/*.json.gz")
def test_every_stored_value_opens_whole(path):
    for key, stored in json.loads(gzip.decompress(path.read_bytes()))["keys"].items():
        if kind := DOCUMENTS.get(key.split(":")[2]):
            document, old = unpack(stored["string"].encode(), kind), json.loads(stored["string"])
            kept = as_format_1(document) if kind is Table and old["format"] == 1 else None
            if kind is Claims and old["format"] == 1:
                kept = {"tables": {str(topic): table for table, topic in document.tables.items()}}
            if isinstance(document, Finished):
                old["data"] = {k: v for k, v in old["data"].items() if k not in ONLY_WHILE_LIVE}
            assert contains(kept or json.loads(encode(document)), old["data"])
            if kind is Table and document.steps:
                state = json.loads(encode(to_builtins(Position(document).state)))
                assert contains(state, old["data"]["state"])


@pytest.mark.rough  # the messages that its panels were in are not in this stand-in
@named("*/*.json.gz")
async def test_a_stored_game_goes_on(club, path):  # noqa: F811
    sample = json.loads(gzip.decompress(path.read_bytes()))
    group, people = await club.group(sample["people"])
    assert group.id == sample["group"]
    await restore(club.store.redis, sample["keys"])
    club.clock.time = sample["now"]
    assert not Outbox.read((await club.store.outboxes([group.id]))[0]).discarded

    chat = people[0].chat if sample.get("private") else group
    if "screen" in sample:
        await club.say(people[0], chat, "/status")
        if "uncover" in actions(club.panel(chat)):
            await people[0].tap(club.panel(chat), "Показать")
            await club.wait(2)
        assert actions(club.panel(chat)) == sample["screen"]
    elif table := await club.table(chat):
        if table.paused:
            await club.say(people[0], chat, "/resume")
        with club.attended():
            while (now := await club.table(chat)) and now.steps == table.steps:
                await (club.skip(HOUR) if table.pace is Pace.SLOW else club.wait(10))
        await club.wait(10)
        assert len(await club.record(table.id)) > table.steps and chat.bot_messages
    else:
        assert "1 игра" in await club.say(people[0], group, "/stats")
        assert "победы: 1 из 1" in await club.say(people[0], group, "/top")


@named("*/*-record.json")
def test_an_exported_record_is_told_and_replays_exactly(path):
    record, entries = replay.read(path.read_bytes())
    assert len(list(replay.tell(record, entries))) > 20
    assert replay.check(record, entries) is None
