"""After `/forget`, no key's name or value holds the person's id, name or username."""

import re

import pytest

from bot.community.groups import Ratings
from bot.store.codec import unpack
from bot.store.keys import IDLE_OUTBOX, Kind
from bot.tables import lookup
from tests.chat.players import holding, offered, play_out, play_round, vote_out

faulty = pytest.mark.faulty


async def company(club, size):
    """Returns a group, its people, and the second of them, who will be forgotten."""
    people = await club.people(size - 1)
    zed = club.telegram.person("Zebedee", "Quillon", username="zeb_q")
    await zed.start()
    people.insert(1, zed)
    return club.telegram.group("Den", *people), people, zed


async def forget(club, person):
    """Runs `/forget`, and returns the kinds of key that still mention the person."""
    await club.say(person, person.chat, "/forget")
    question = club.panel(person.chat, button=club.t.plain("button-forget"))
    await person.tap(question, club.t.plain("button-forget"))
    await club.wait(30)
    assert question.text == club.t.plain("forget-yes")

    # The answer needs an outbox, which is kept for minutes to track the chat's rate limit.
    outbox = club.store.keys(Kind.OUTBOX, person.id)
    assert 0 < await club.store.redis.ttl(outbox) <= IDLE_OUTBOX
    await club.store.redis.delete(outbox)
    return await traces(club, person)


async def traces(club, person):
    words = "|".join(filter(None, (person.first_name, person.last_name, person.username)))
    found = set()
    for key, value in (await club.dump()).items():
        parts = [*value, *value.values()] if isinstance(value, dict) else value
        raw = b" ".join(parts) if isinstance(parts, list) else parts
        text = (raw + b" " + await compressed_in(club, key)).decode(errors="replace")
        if re.search(rf"(?<!\d){person.id}(?!\d)|{words}", f"{key} {text}"):
            found.add(key.removeprefix(club.store.keys.prefix))
    return found


async def compressed_in(club, key):
    """Returns the record and the state that a table's key may hold only in compressed form."""
    table = await lookup.any_table(club.store, key.partition(":table:")[2])
    if not (table and table.steps):
        return b""
    return b" ".join([*await club.store.record(table.id), bytes(table.state)])


async def cut(club, kind, name):
    key = club.store.keys(kind, name)
    await club.store.redis.set(key, (await club.store.redis.get(key))[:-1], keepttl=True)


async def use_everything(club, group, people, zed):
    admin = people[0]
    await club.configure(group, pirats__o__board="text")
    await club.say(admin, group, "/season")
    await admin.tap(club.panel(group), club.panel(group).buttons[0])
    await club.game("mafia", group, people)
    await play_out(club, group, people)
    assert (await club.store.read(Ratings, group.id)).seasonal

    await club.game("pirats slow", group, [zed, admin, people[2]])
    for command in ("/pause", "/stop", "/leave"):
        await club.say(zed, group, command)
    await club.lobby("mafia", group, [zed, admin])
    await club.say(zed, group, "/leave mafia")
    await club.wait(200)
    await club.say(zed, group, "/next mafia")

    for opener, guest in ((zed, admin), (admin, zed)):
        await club.room([opener, guest], "mafia")
        await opener.tap(club.panel(opener.chat), data=f"s:{opener.id}:rules=gentle")
        await club.say(guest, guest.chat, "hello")
        await club.say(opener, opener.chat, "/stop mafia")
    for command in ("/mafia", "/stop mafia", "/mayor Zebedee, Bob, Cleo, Dan, Eva"):
        await club.say(zed, zed.chat, command)


@faulty
@pytest.mark.parametrize("damage", ["none", "their own", "all, noticed", "all, unnoticed"])
async def test_nothing_is_left_of_someone_who_has_used_everything(club, damage):
    group, people, zed = await company(club, 5)
    await use_everything(club, group, people, zed)
    before = await traces(club, zed)
    kinds = {"person", "table", "ratings", "waiting", "mayor", "group", "room", "seat"}
    assert kinds <= {key.partition(":")[0] for key in before}

    if damage == "their own":
        await cut(club, Kind.PERSON, zed.id)
    for kind, _, name in (key.partition(":") for key in before if damage.startswith("all")):
        if kind in kinds:
            await cut(club, kind, name)
    if damage == "all, noticed":
        for command in ("/top", "/next"):
            await club.say(people[0], group, command)
        await club.say(zed, zed.chat, "/status")
    assert await forget(club, zed) == set()


async def test_a_rooms_result_still_serves_the_others_once_its_opener_is_forgotten(club):
    _, people, zed = await company(club, 5)
    guest = people[0]
    people.sort(key=lambda person: person is not zed)
    await club.room(people, "mafia")
    await club.say(zed, zed.chat, "/go")
    result = await play_out(club, guest.chat, people, apart=True)
    assert await forget(club, zed) == set()

    record = await club.record_file(guest, result)
    assert b"Player 1" in record and b"Zebedee" not in record
    again = await guest.tap(result, club.t.plain("button-again"))
    await club.wait()
    assert await club.table(guest.chat) or again.text == club.t.plain("room-again-opener")
    assert "1 game" in await club.say(guest, guest.chat, "/stats")


async def test_a_room_plays_on_once_its_opener_has_left_and_is_forgotten(club):
    _, people, zed = await company(club, 3)
    others = [person for person in people if person is not zed]
    await club.room([zed, *others], "pirats")
    await club.say(zed, zed.chat, "/go")
    await club.say(zed, zed.chat, "/leave")
    assert await forget(club, zed) == set()

    chat = others[0].chat
    steps = (await club.table(chat)).steps
    for _ in range(3):
        await play_round(club, chat, others, apart=True)
        await club.wait(5)
    assert (await club.table(chat)).steps > steps and offered(club, chat)


async def test_a_seat_that_is_held_or_promised_is_given_up(club):
    group, people, zed = await company(club, 3)
    await club.say(zed, group, "/next")
    await club.lobby("mafia", group, people[:1])
    assert zed.id in (await club.table(group)).held
    assert await forget(club, zed) == set()

    await zed.tap(club.panel(group), "Join")
    assert zed.id in (await club.table(group)).invited
    assert await forget(club, zed) == set()


async def test_a_ban_stays_only_while_it_is_in_force(club):
    group, [admin, zed], _ = await company(club, 2)
    await club.say(admin, group, "/ban 1h", reply_to=(await zed.say(group, "…")).message)
    assert await forget(club, zed) == {f"bans:{group.id}"}
    await club.skip(3600)
    assert await forget(club, zed) == set()


@faulty
async def test_the_others_ratings_can_still_be_mended_in_a_damaged_copy(club):
    group, people, zed = await company(club, 5)
    await club.game("mafia", group, people)
    await play_out(club, group, people)
    ratings = await club.store.read(Ratings, group.id)
    await cut(club, Kind.RATINGS, group.id)
    assert await forget(club, zed) == set()

    ratings.erase(zed.id)
    copy = await club.store.raw(Kind.DAMAGED, f"ratings:{group.id}")
    assert unpack(copy + b"}", Ratings) == ratings


async def test_a_game_does_not_wait_for_the_last_words_of_someone_forgotten(club):
    group, people = await club.group(7)
    await club.configure(group, mafia__o__last_words="on")
    await club.game("mafia slow", group, people)
    victim = (await holding(club, group, people, "citizen"))[-1]
    await vote_out(club, group, people, victim)
    assert await club.phase(group) == "e1"
    await forget(club, victim)
    assert await club.phase(group) == "n1"
