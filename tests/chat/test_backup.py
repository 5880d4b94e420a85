"""`igroteka backup` and `restore`, and a Redis that is restored while the bot runs."""

import asyncio
import gzip
import shutil

import msgspec
import pytest
from typer.testing import CliRunner

from bot.cli.backup_file import FORMAT
from bot.cli.commands import app
from bot.community.groups import Ratings
from bot.community.people import Person
from bot.runtime.config import NAMES
from bot.store import paged_snapshot, snapshots
from bot.store.keys import Kind, Queue
from tests.chat.club import result
from tests.chat.players import offered, play_out, play_round, press
from tests.test_backup_files import SAMPLE
from tests.units.test_paged_snapshot import disturbed


@pytest.fixture
def file(tmp_path):
    return tmp_path / "bot.backup"


@pytest.fixture
def command(redis_url, club, file, monkeypatch):
    monkeypatch.chdir(file.parent)
    monkeypatch.setattr("bot.cli.backup.Clock", lambda *_, **__: club.clock)
    monkeypatch.setattr("bot.runtime.logs.configure", lambda *arguments: None)

    def run(name, *options, token=club.telegram.token):
        env = dict.fromkeys(NAMES) | {"BOT_TOKEN": token, "REDIS_URL": redis_url}
        return asyncio.to_thread(CliRunner().invoke, app, [name, str(file), *options], env=env)

    return run


async def test_a_game_goes_on_from_its_backup_with_its_panels_redrawn(club, command, file):
    group, people = await club.group(5)
    await club.game("mafia", group, people)
    redis, before = club.store.redis, await club.table(group)
    await redis.set("igroteka:1:group:1", "another bot's")
    assert (await command("backup")).exit_code == 0 and file.stat().st_mode & 0o077 == 0
    kept = await snapshots.take(club.store)
    await press(club, people[0], group, "name_1")
    await club.wait(10)
    assert "Bob ← Ann" in club.panel(group).text

    await redis.flushall()
    await club.wait(1)
    assert "Open tables: 1" in (await command("restore")).output
    restored = await snapshots.take(club.store)
    assert not await redis.exists("igroteka:1:group:1")
    for name, entry in kept.items():
        assert restored[name].lifetime == pytest.approx(entry.lifetime, abs=20_000) or (
            name.startswith("outbox")
        )
    assert (await club.table(group)).timing == before.timing
    await club.wait(10)
    assert group.find("restored from a backup") and "Bob ← Ann" not in club.panel(group).text
    await club.reach(group, "v1")


@pytest.mark.parametrize("ends", ["page", "before the moment", "after the moment"])
async def test_a_game_that_ends_during_a_backup_is_counted_once(redis_url, club, monkeypatch, ends):
    monkeypatch.setattr(paged_snapshot, "PAGE", 8)
    group, people = await club.group(5)
    name, steps = await club.game("mafia", group, people), []

    async def play(step):
        steps.append(step)
        if step == ends and len(steps) > 3 and not result(group):
            await play_out(club, group, people)
        elif len(steps) == 2:
            await play_round(club, group, people)

    kept = await disturbed(club.store, play)
    assert result(group)
    await snapshots.put(club.store, kept, await snapshots.present(club.store))
    if ends == "after the moment":
        assert await club.store.read(Ratings, group.id) is None
        assert [
            timer.partition(":")[0] for timer in await club.store.due.members(Queue.TABLES)
        ] == [name]
        return
    ratings = (await club.store.read(Ratings, group.id)).games["mafia"]
    for person in people:
        career = (await club.store.read(Person, person.id)).careers["mafia"]
        assert career.total.games == ratings[person.id].games == 1
    assert await club.table(group) is None and await club.record(name)


@pytest.mark.rough  # the messages that its panels were in are not in this stand-in
@pytest.mark.parametrize("language", ["ru"])
async def test_a_backup_from_release_1_1_keeps_its_ratings_and_its_game_finishes(
    club, command, file
):
    group, people = await club.group(5)
    await club.wait(120)  # when it was taken, a game had ended and another had begun
    shutil.copy(SAMPLE, file)
    assert "Open tables: 1" in (await command("restore", "--replace")).output
    redis = club.store.redis  # this stand-in numbers its updates from the start again
    for kind in (Kind.TAP, Kind.MESSAGE):
        await redis.delete(*await redis.keys(club.store.keys(kind, "*")))
    assert "Аня — 1069 (победы: 1 из 1)" in await club.say(people[0], group, "/top")
    await play_out(club, group, people)
    assert result(group)


def newer(**changes):
    def alter(content):
        saved = msgspec.msgpack.decode(gzip.decompress(content))
        return gzip.compress(msgspec.msgpack.encode(saved | changes))

    return alter


async def test_a_restore_that_is_refused_changes_nothing(club, command, file):
    await club.people(1)
    assert "cannot be read" in (await command("restore")).stderr
    await command("backup")
    [later] = await club.people(1)
    sound, before = file.read_bytes(), await club.dump()
    assert "--replace" in (await command("restore")).stderr
    assert "another's" in (await command("restore", "--replace", token="1:other")).stderr
    for alter, fault in [
        (lambda content: b"", "damaged"),
        (lambda content: content[:-9], "damaged"),
        (lambda content: content[:40] + bytes([content[40] ^ 1]) + content[41:], "damaged"),
        (lambda content: b"REDIS0010", "not from"),
        (newer(igroteka_backup=FORMAT + 1, keys=None), "newer"),
        (newer(versions={"table": 99}), "newer"),
    ]:
        file.write_bytes(alter(sound))
        refused = await command("restore", "--replace")
        assert refused.exit_code == 1 and fault in refused.stderr
    assert await club.dump() == before

    file.write_bytes(sound)
    assert (await command("restore", "--replace")).exit_code == 0
    assert not await club.store.redis.exists(club.store.keys(Kind.PERSON, later.id))


@pytest.mark.rough
async def test_a_button_from_the_future_redraws_the_table_and_one_from_the_past_does_not(club):
    group, people = await club.group(5)
    await club.game("mafia", group, people)
    kept, past = await snapshots.take(club.store), offered(club, group)["ready"]
    await club.reach(group, "v1")
    future = offered(club, group)["abstain"]
    await club.store.due.note_outage()
    await people[0].tap(past[0], data=past[1].data)
    await club.wait(5)
    assert not group.find("restored")

    await snapshots.put(club.store, kept, await snapshots.present(club.store))
    await club.wait(1)
    for person in people[:2]:
        await person.tap(*future)
    await club.wait(10)
    assert sum(message.text.count("restored") for message in group.bot_messages) == 1
    assert "ready" in offered(club, group)
