"""Data that earlier releases stored still opens, and their games go on by the same rules."""

import gzip
import json
from base64 import b64decode
from pathlib import Path

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from bot.cli import replay
from bot.community.bans import Bans
from bot.community.groups import Group, Ratings, Reservations, WaitingList
from bot.community.people import Person, SeatReservation
from bot.delivery.outbox import Outbox
from bot.mayor.model import Mayor
from bot.store import compression
from bot.store.codec import decode, encode, unpack
from bot.store.keys import Kind
from bot.tables.model import record
from bot.tables.model.pace import SLOW
from bot.tables.model.position import Position
from bot.tables.model.table import Finished, Running, Table
from bot.tables.model.venue import GROUP, SOLO
from bot.tables.play.match import Match
from bot.tables.transact import SYSTEM, act
from bot.wording.durations import HOUR
from tests.chat.club import result
from tests.chat.conftest import club  # noqa: F401
from tests.chat.players import offered, play_out, play_round, press
from tests.chat.test_forget import forget
from tests.formats import endings
from tests.formats.capture import actions

HERE = Path(__file__).parent
KEPT = Group, Ratings, Reservations, WaitingList, Bans, Person, SeatReservation, Table, Mayor
DOCUMENTS = {document.kind: document for document in KEPT}
ONLY_WHILE_LIVE = {"timing", "earlier", "opener", "banned", "wakes", "thinks", "drafts", "faults"}

pytestmark = (
    pytest.mark.rough
)  # the messages that a sample's panels were in are not in the stand-in


def named(*patterns, where=lambda path: True):
    paths = sorted(path for pattern in patterns for path in HERE.glob(pattern) if where(path))
    assert paths
    return pytest.mark.parametrize("path", paths, ids=lambda p: f"{p.parent.name}/{p.name}")


running = named("*/*.json.gz", where=lambda path: path.name in endings.read(path.parent))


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
            case {"base64_list": items}:
                await redis.rpush(key, *map(b64decode, items))
            case {"hash": fields}:
                await redis.hset(key, mapping=fields)
            case {"zset": scores}:
                await redis.zadd(key, scores)


def read(path):
    return json.loads(gzip.decompress(path.read_bytes()))


def stored_game(path):
    stored = (value["string"] for key, value in read(path)["keys"].items() if ":table:" in key)
    tables = [unpack(raw.encode(), Table) for raw in stored]
    return next(table for table in tables if isinstance(table, Running))


async def take_over(club, path):  # noqa: F811
    """Loads a sample into the club. Returns the chat of its game, the group and the people."""
    sample = read(path)
    group, people = await club.group(sample["people"])
    assert group.id == sample["group"]
    await restore(club.store.redis, sample["keys"])
    club.clock.time = sample["now"]
    return people[0].chat if sample.get("private") else group, group, people


def contains(new, old):
    """Checks that nothing stored is lost. A later release may add fields."""
    if isinstance(old, dict):
        return all(key in new and contains(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) >= len(old) and all(map(contains, new, old))
    return new == old


def as_format_1(table):
    """Converts a table back to format 1, so that the migration is checked by its inverse."""
    data = json.loads(encode(table))
    data["seed"] = data.get("setup", {}).get("seed")
    for clock in (data[name] for name in ("timing", "earlier") if name in data):
        names = "remind_before", "awaited", "awaited_until"
        clock |= dict(zip(names, clock.get("nudge", ()), strict=False))
    return data


@named("*/*.json.gz")
def test_every_stored_value_opens_whole(path):
    for key, stored in read(path)["keys"].items():
        if kind := DOCUMENTS.get(key.split(":")[2]):
            document, old = unpack(stored["string"].encode(), kind), json.loads(stored["string"])
            kept = as_format_1(document) if kind is Table and old["format"] == 1 else None
            if kind is Reservations and old["format"] == 1:
                kept = {"tables": {str(topic): table for table, topic in document.tables.items()}}
            if isinstance(document, Finished):
                old["data"] = {k: v for k, v in old["data"].items() if k not in ONLY_WHILE_LIVE}
            kept = kept or json.loads(encode(document))
            if isinstance(document, Finished):
                kept["state"] = json.loads(bytes(document.state))
            assert contains(kept, old["data"])
            if kind is Table and document.steps:
                state = json.loads(encode(to_builtins(Position(document).state)))
                assert contains(state, kept["state"])


@named("*/*.json.gz")
async def test_a_stored_game_goes_on(club, path):  # noqa: F811
    sample, (chat, group, people) = read(path), await take_over(club, path)
    assert not Outbox.read((await club.store.outboxes([group.id]))[0]).discarded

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
                if now.timing.untimed:
                    await play_round(club, chat, people[:1])
                await (club.skip(HOUR) if table.pace is SLOW else club.wait(10))
        await club.wait(10)
        assert len(await club.record(table.id)) > table.steps and chat.bot_messages
    else:
        assert "1 игра" in await club.say(people[0], group, "/stats")
        assert chat is not group or "победы: 1 из 1" in await club.say(people[0], group, "/top")


def further_steps(path):
    ending, game = endings.read(path.parent)[path.name], stored_game(path).registered.game
    return ending, [decode(encode(step), record.entry_type(game)) for step in ending["steps"]]


def check_plays_on_alike(path, game, state, players):
    ending, entries = further_steps(path)
    for entry, old, choices in zip(entries, ending["steps"], ending["choices"], strict=True):
        # Mafia's moves include things to say, of which a later release may have more.
        assert game.secret_roles or endings.count_choices(game, state, players) == choices
        step = game.apply(state, entry.input)
        assert len(step.events) == len(old["events"])
        assert contains(json.loads(encode(step.events)), old["events"])
        state = step.state
    assert [each.won for each in game.outcome(state).results] == ending["won"]


@running
def test_a_stored_game_keeps_the_rules_that_it_began_with(path):
    table = stored_game(path)
    check_plays_on_alike(path, table.registered.game, Position(table).state, len(table.players))


@running
async def test_a_stored_game_is_played_to_its_result_and_its_record_replays(club, path):  # noqa: F811
    chat, _, _ = await take_over(club, path)
    stored, (ending, entries) = stored_game(path), further_steps(path)

    async def play(tx, table, actor):
        match, table.pause = Match(tx, table), None
        while not match.over:  # the bot applies some of the timeouts itself
            match.apply(entries[table.steps - stored.steps].input)
        await match.save()

    await act(club.store, SYSTEM, stored.id, Running, play)
    [outbox] = await club.store.outboxes([chat.id])
    withheld = (await club.store.read(Table, stored.id)).withheld  # from a lone player who is out
    assert sum("🏆".encode() in item.packed for item in outbox.items) == (0 if withheld else 1)
    for seat, user in stored.humans.items():
        total = (await club.store.read(Person, user)).careers[stored.game].total
        assert (total.games, total.wins) == (1, ending["won"][seat])
    assert (await club.store.entries(Kind.RECORD, stored.id))[0] == compression.HEADER
    await check_record_replays(club, stored.id)


@named("*/*over.json.gz", "*/mafia-withheld.json.gz")
async def test_a_stored_finished_game_has_a_record_that_replays(club, path):  # noqa: F811
    await take_over(club, path)
    [name] = [key.rpartition(":")[2] for key in read(path)["keys"] if ":record:" in key]
    await check_record_replays(club, name)


async def check_record_replays(club, name):  # noqa: F811
    over = await club.store.read(Table, name)
    exported, entries = replay.read(record.export(over, over.setup, await club.store.record(name)))
    assert len(entries) == over.steps and Position(over).over
    assert replay.check(exported, entries) is None


@named("*/*-solo.json.gz", "*/*-computers.json.gz")
def test_a_stored_game_keeps_its_venue_and_its_computer_players(path):
    table = stored_game(path)
    if "solo" in path.name:
        assert (table.venue, table.humans) == (SOLO, {0: table.chat})
        assert table.setup.computers == tuple(range(1, len(table.players)))
    else:
        assert (table.venue, table.setup.computers) == (GROUP, (1, 3, 4))
        assert [player.level for player in table.players] == [None, "easy", None, "hard", "hard"]
    assert table.setup.players == len(table.players)


@named("*/mafia-solo.json.gz", "*/mafia-computers.json.gz")
async def test_a_stored_game_with_computers_is_finished_by_its_buttons(club, path):  # noqa: F811
    chat, _, people = await take_over(club, path)
    table = await club.table(chat)
    await club.say(people[0], chat, "/status")
    await play_out(club, chat, people[: len(table.humans)])
    assert (await club.store.raw(Kind.RATINGS, chat.id) is None) is (table.venue is SOLO)


@named("*/pirats-action.json.gz", "*/*-computers.json.gz", "*/*-lobby.json.gz")
async def test_a_stored_group_game_is_listed_and_can_be_left_in_private(club, path):  # noqa: F811
    _, group, [_, person, *_] = await take_over(club, path)
    table = await club.table(group)
    listed = await club.say(person, person.chat, "/games")
    assert club.t.plain(f"{table.game}-title") in listed and group.title in listed
    if table.steps:
        assert club.t.plain(f"{table.game}-timer-{Position(table).phase.timer}") in listed
    assert club.t.plain("left") in await club.say(person, person.chat, "/leave")


@named("*/*over.json.gz", "1/mafia-computers.json.gz", "1/pirats-action.json.gz")
async def test_forget_reaches_what_an_earlier_release_stored(club, path):  # noqa: F811
    _, _, [person, *_] = await take_over(club, path)
    await club.say(person, person.chat, "/leave")
    await club.wait(60)
    assert await forget(club, person) == set()


@named("*/mafia-withheld.json.gz")
async def test_a_stored_result_that_was_withheld_can_be_watched_and_then_comes(club, path):  # noqa: F811
    chat, _, [person, *_] = await take_over(club, path)
    await club.say(person, chat, "/status")
    choice = club.panel(chat, button="Досмотреть")
    await person.tap(choice, "Досмотреть")
    await club.wait()
    assert "Кто есть кто" in choice.text and not result(chat)
    await club.skip(HOUR)
    assert result(chat)


async def test_stored_bans_and_the_queue_still_hold(club):  # noqa: F811
    _, group, people = await take_over(club, HERE / "2/pirats-bans.json.gz")
    await club.say(people[0], group, "/stop")
    lobby = await club.lobby("pirats", group, people[:1])
    await club.wait()
    assert people[4].chat.find("🔔")
    for person in people[1:]:
        await person.tap(lobby, club.t.plain("button-join"))
    assert [*(await club.table(group)).humans.values()] == [people[n].id for n in (0, 1, 4)]


@pytest.mark.parametrize("where", ["the stored game", "a new game", "a new room"])
@pytest.mark.parametrize(
    ("name", "may_spare", "ballot_shown", "then"),
    [("book", False, True, "n1"), ("gentle", True, True, "c1"), ("club", True, False, "e1")],
)
async def test_a_stored_set_of_rules_plays_as_it_did(
    club,  # noqa: F811
    where,
    name,
    may_spare,
    ballot_shown,
    then,
):
    """After the vote comes the night, or a confirmation, or last words."""
    chat, group, people = await take_over(club, HERE / f"2/mafia-{name}.json.gz")
    await club.say(people[0], group, "/status" if where == "the stored game" else "/stop")
    if where == "a new game":
        await club.game("mafia", group, people)
    elif where == "a new room":
        await club.room(people, "mafia")
        await club.say(people[0], chat := people[0].chat, "/go")

    async def tap(person, action):
        await press(club, person, group if chat is group else person.chat, action)

    roles = [player.role for player in (await club.position(chat)).state.players]
    seat = roles.index("citizen")
    first, *others = voters = [person for person in people if person is not people[seat]]
    await tap(first, f"name_{seat}")
    for person in voters:
        await tap(person, "ready")
    await club.reach(chat, "v1")
    assert ("spare" in offered(club, chat)) is may_spare
    await tap(first, f"vote_{seat}")
    await club.wait(10)
    panel, _ = club.moves(group if chat is group else others[0].chat)[-1]
    assert (f"← {first.name}" in panel.text) is ballot_shown
    for person in others:
        await tap(person, f"vote_{seat}")
    await tap(people[seat], "abstain")
    await club.wait(5)
    assert await club.phase(chat) == then


async def test_a_group_that_chose_the_printed_weasel_still_has_it(club):  # noqa: F811
    path = HERE / "2/pirats-book.json.gz"
    _, group, people = await take_over(club, path)
    await club.say(people[0], group, "/stop")
    await club.game("pirats", group, people)
    table, seed = await club.table(group), stored_game(path).setup.seed
    game = table.registered.game
    check_plays_on_alike(path, game, game.start(replace(table.setup, seed=seed)).state, len(people))


@named("*/*-record.json")
def test_an_exported_record_is_told_and_replays_exactly(path):
    record, entries = replay.read(path.read_bytes())
    assert len(list(replay.tell(record, entries))) > 20
    assert replay.check(record, entries) is None
