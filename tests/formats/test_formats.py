import gzip
import json
from pathlib import Path

import pytest
from msgspec import to_builtins

from igroteka.bot.delivery.outbox import Outbox
from igroteka.bot.groups import Group, Ratings, Room, WaitingList
from igroteka.bot.people import Person, SeatClaim
from igroteka.bot.store.codec import encode, unpack
from igroteka.bot.tables.match import Position
from igroteka.bot.tables.table import Table
from igroteka.cli import replay
from tests.chat.conftest import club  # noqa: F401

HERE = Path(__file__).parent
DOCUMENTS = {d.kind: d for d in (Group, Ratings, Room, WaitingList, Person, SeatClaim, Table)}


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


@named("*/*.json.gz")
def test_every_stored_value_opens_whole(path):
    for key, stored in json.loads(gzip.decompress(path.read_bytes()))["keys"].items():
        if kind := DOCUMENTS.get(key.split(":")[2]):
            document, old = unpack(stored["string"].encode(), kind), json.loads(stored["string"])
            assert contains(json.loads(encode(document)), old["data"])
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

    if table := await club.table(group):
        while (now := await club.table(group)) and now.steps == table.steps:
            await club.wait(10)
        await club.wait(10)
        assert len(await club.record(table.id)) > table.steps and group.bot_messages
    else:
        assert "1 игра" in await club.say(people[0], group, "/stats")
        assert "победы: 1 из 1" in await club.say(people[0], group, "/top")


@named("*/*-record.json")
def test_an_exported_record_is_told(path):
    record, entries = replay.read(path.read_bytes())
    assert len(list(replay.tell(record, entries))) > 20
