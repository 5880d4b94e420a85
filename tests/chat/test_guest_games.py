"""Games with guests through the real bot, in each venue and at each pace."""

from unittest.mock import patch

import pytest

from bot.cli import replay
from bot.community.settings import Settings
from engine.mafia import decks
from engine.mafia.roles import Role
from engine.mafia.vote_count import Verdict
from tests.chat.club import result
from tests.chat.players import ask_for_record, offered, play_out, press, vote_out

HOUR = 60 * 60
SMALL = "skunk bandit judy citizen citizen"


@pytest.fixture
def deal(monkeypatch):
    """Returns a function that fixes the next game's roles, by seat, and turns on house rules."""

    def fix(cast, *rules):
        roles, stored = [*map(Role, cast.split())], Settings.options
        fixed = dict.fromkeys(rules, "on")
        monkeypatch.setattr(decks, "deal", lambda *_: list(roles))
        monkeypatch.setattr(Settings, "options", lambda self, game: stored(self, game) | fixed)

    return fix


def voting_out_first_seat():
    """Returns a context in which every count expels the first player, however computers vote."""
    return patch("engine.mafia.vote_count._verdict", return_value=Verdict(0))


async def room(club, size, words="mafia"):
    people = await club.people(size)
    await club.room(people, words)
    await club.say(people[0], people[0].chat, "/go")
    return people


async def vote_out_first_seat(club, people):
    """Votes out the first player, with each person using the buttons in their own chat."""
    first, *others = people
    await press(club, others[0], others[0].chat, "name_0")
    for person in others:
        await press(club, person, person.chat, "ready")
    await club.reach(first.chat, "v1")
    for person in others:
        await press(club, person, person.chat, "vote_0")
    await press(club, first, first.chat, "abstain")
    await club.wait(8)


@pytest.mark.parametrize("language", ["ru"])
async def test_a_group_plays_every_guest_under_the_new_house_rules(club, deal):
    guests = [role for role in Role if not role.is_printed and role.is_in(decks.EDITION)]
    deal(" ".join([*guests, "judy"]), "night_first", "boss_decides", "changeable_votes", "see_all")
    group, people = await club.group(len(guests) + 1)
    await club.game("mafia", group, people)

    final = await play_out(club, group, people)

    assert all(club.t.plain(f"mafia-role-{role}") in final.text for role in guests)
    assert not any(club.moves(chat) for chat in (group, *(person.chat for person in people)))
    assert any(person.chat.find("Теперь вам видно всё") for person in people)
    tiger = people[guests.index(Role.TIGER)]
    assert (await club.say(tiger, tiger.chat, "/stats")).count("Тигр") == 1
    assert tiger.name in await club.say(tiger, group, "/top")
    await club.wait(60)
    await ask_for_record(club, tiger, group, final)
    await club.wait(10)
    sent = next(m for chat in (group, tiger.chat) for m in chat.bot_messages if m.document)
    assert "Стажёр" in "".join(replay.tell(*replay.read(sent.document.content)))


@pytest.mark.parametrize("words", ["mafia", "mafia aloud"])
async def test_in_a_room_the_skunk_chooses_after_he_is_out(club, deal, words):
    deal(SMALL)
    people = await room(club, 5, words)
    await vote_out_first_seat(club, people)
    assert not offered(club, people[1].chat)

    answer = await press(club, people[0], people[0].chat, "take_1")
    await club.wait(8)

    assert answer.text == "Bob leaves with you."
    assert all("The town wins" in result(person.chat).text for person in people)


async def test_a_slow_game_calls_the_skunk_and_reminds_him(club, deal):
    deal(SMALL, "hidden_roles")
    group, people = await club.group(5)
    skunk = people[0]
    await club.game("mafia slow", group, people)
    await vote_out(club, group, people, skunk)
    await club.wait(10)
    assert len({message for message, _ in club.moves(skunk.chat)}) == 1

    await club.skip(11 * HOUR)
    await skunk.tap(skunk.chat.bot_messages[-1], "To the move")
    await club.wait(5)
    await press(club, skunk, skunk.chat, "take_1")
    await club.wait(20)
    assert group.find("The Skunk takes Bob") and "The town wins" in result(group).text


async def test_a_skunk_who_does_not_answer_is_reminded_and_takes_nobody(club, deal):
    deal(SMALL)
    group, people = await club.group(5)
    await club.game("mafia", group, people)
    await vote_out(club, group, people, people[0])
    first = group.find("may take any player")
    await club.wait(45)
    assert first.deleted and group.find("Ann takes nobody along")
    assert await club.phase(group) == "n1" and not offered(club, people[0].chat)


async def test_a_solo_skunk_chooses_even_after_the_game_has_paused_itself(club, deal):
    deal(SMALL)
    [person] = await club.people(1)
    with voting_out_first_seat():
        await club.say(person, person.chat, "/mafia 4")
        await press(club, person, person.chat, "name_1")
        await press(club, person, person.chat, "ready")
        await club.until(lambda: "abstain" in offered(club, person.chat))
        await press(club, person, person.chat, "abstain")
        await club.until(lambda: "alone" in offered(club, person.chat))

    await club.skip(2 * HOUR)
    assert (await club.table(person.chat)).paused
    await press(club, person, person.chat, "take_1")
    await club.wait(10)
    assert "The town wins" in result(person.chat).text


async def test_a_game_goes_on_if_its_last_person_is_a_skunk_who_does_not_answer(club, deal):
    deal("skunk citizen bandit judy citizen citizen citizen")
    group, people = await club.group(2)
    await club.lobby("mafia", group, people)
    for command in ("/addbot 5 easy", "/go"):
        await club.say(people[0], group, command)
    await club.say(people[1], group, "/leave")
    with voting_out_first_seat():
        await club.reach(group, "t1")
    assert "alone" in offered(club, people[0].chat)
    await club.until(lambda: result(group), within=90)
    assert group.find("Ann takes nobody along")


async def test_a_solo_game_with_guests_is_played_to_its_result(club, deal):
    deal("crow skunk cadet judy chameleon peacock tiger", "hidden_roles", "night_first")
    [person] = await club.people(1)
    await person.dm("/mafia 6")
    assert "Ann — Crow" in (await play_out(club, person.chat, [person])).text
