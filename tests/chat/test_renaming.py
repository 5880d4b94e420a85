"""A person changes their name or username."""

import pytest

from bot.community.bans import Bans
from bot.community.groups import WaitingList
from bot.store.batcher import Batcher
from engine.mafia.moves import Accuse
from tests.chat.players import holding, offered, press
from tests.chat.test_hearing import mixed_game, said
from tests.chat.test_lobby import seated
from tests.chat.test_statistics import town_wins


def notices(group):
    lines = (line for message in group.bot_messages for line in message.text.splitlines())
    return [line.removeprefix("✏️ ") for line in lines if line.startswith("✏️")]


@pytest.mark.parametrize("language", ["ru"])
@pytest.mark.parametrize("way", ["message", "private message", "tap"])
@pytest.mark.parametrize("called", ["Григорий", "@grisha"])
async def test_computers_hear_a_new_name_and_username(club, way, called):
    group, ann, bob = await mixed_game(club)
    bob.first_name, bob.username = "Григорий", "grisha"
    if way == "tap":
        await press(club, bob, group, "name_3")
    else:
        await bob.say(group if way == "message" else bob.chat, "привет")
    await ann.say(group, f"{called} мафия")
    await club.wait(10)
    assert Accuse(1, typed=True) in await said(club, group)
    assert notices(group) == ["Боря меняет имя: теперь это Григорий."]
    assert offered(club, group)["name_1"][1].text.endswith("Григорий")


async def test_top_bans_and_the_queue_follow_and_keep_names_apart(club):
    group, people = await club.group(5, bot="admin")
    ann, bob, cleo, *_ = people
    await town_wins(club, group, people)
    await club.say(cleo, group, "/next")
    await club.say(ann, group, "/ban", reply_to=(await bob.say(group, "boo")).message)

    bob.first_name, cleo.first_name = "Robert", "ANN"
    await bob.say(group, "hello")
    await cleo.tap(group.find("in the queue"), "Me too")
    top = await club.say(ann, group, "/top")
    names = {line.split(". ")[1].split(" — ")[0] for line in top.splitlines() if " — " in line}
    assert names == {"Ann", "Robert", "ANN (2)", "Dan", "Eve"}
    assert (await club.store.read(Bans, group.id)).people[bob.id].name == "Robert"
    cleo.first_name = "Clea"
    await cleo.say(group, "hello")
    assert (await club.store.read(WaitingList, group.id)).entries[cleo.id].name == "Clea"


async def test_a_tap_at_one_table_renames_at_all_and_a_lobby_is_not_told(club):
    group, people = await club.group(5, bot="admin")
    other = club.telegram.group("Other", *people)
    await club.game("mafia", group, people)
    await club.lobby("pirats", other, people[:2])
    people[1].first_name = "Robert"
    await press(club, people[1], group, "name_0")
    await club.wait(6)
    assert await seated(club, other) == ["Ann", "Robert"]
    assert other.find("Robert") and not notices(other)


async def test_nobody_takes_a_name_that_another_has_or_had_in_this_game(club):
    group, people = await club.group(5, bot="admin")
    await club.game("mafia", group, people)
    for seat, name in ((0, "Kate"), (1, "Ann"), (2, "Kаte"), (0, "Ann")):
        people[seat].first_name = name
        await club.say(people[seat], group, "hello")
    assert (await seated(club, group))[:3] == ["Ann", "Ann (2)", "Kаte (2)"]


async def test_a_username_has_one_owner_at_a_table(club):
    group, [ann, bob] = await club.group(2, bot="admin")
    ann.username = "fox"
    await club.lobby("pirats", group, [ann, bob])
    ann.username, bob.username = "vixen", "Fox"
    await bob.say(group, "hello")
    assert [player.username for player in (await club.table(group)).players] == ["", "Fox"]


async def test_a_new_name_waits_until_its_owner_may_speak(club):
    group, people = await club.group(7, bot="admin")
    await club.game("mafia", group, people)
    sleeper = (await holding(club, group, people, "citizen"))[0]
    await club.reach(group, "n1")
    old, sleeper.first_name = sleeper.name, "Dan is mafia"
    await sleeper.tap(*club.moves(sleeper.chat)[-1])
    await club.say(sleeper, sleeper.chat, "psst")
    assert not notices(group) and old in await seated(club, group)

    await club.reach(group, "d2")
    await club.say(sleeper, sleeper.chat, "psst")
    await club.until(lambda: notices(group) == [f"{old} is now called Dan is mafia."])


async def test_a_flood_of_new_names_is_slowed_and_the_last_is_taken_up(club):
    group, [ann, bob] = await club.group(2, bot="admin")
    await club.configure(group, pirats__o__board="text")
    await club.game("pirats slow", group, [ann, bob])
    for letter in "ABCDEFGH":
        bob.first_name = f"Spam {letter}"
        await bob.say(group, "hello")
    await club.skip(10 * 60)
    assert len(notices(group)) == 3
    await bob.say(group, "hello")
    assert await seated(club, group) == ["Ann", "Spam H"]


async def test_a_tap_under_an_unchanged_name_costs_no_round_trip(club, monkeypatch):
    group, people = await club.group(5)
    lobby = await club.lobby("mafia", group, people)
    trips, round_trip = [], Batcher.round_trip

    async def counted(self, commands):
        trips.append(commands)
        return await round_trip(self, commands)

    monkeypatch.setattr(Batcher, "round_trip", counted)
    await people[1].tap(lobby, "Join")
    assert not any(":ratings:" in str(trip) for trip in trips)

    await club.say(people[0], group, "/go")
    await press(club, people[1], group, "name_0")
    club.app.services.profiles.clear()  # as in a process that has never seen them
    trips.clear()
    await press(club, people[2], group, "name_0")
    assert [command[0] for trip in trips for command in trip] == ["EVALSHA"]
