"""From a board to the viewer's next game: the offer of another table, and Play again."""

import pytest

from bot.tables.control import stopping
from bot.tables.model.table import Lobby, Table
from tests.board.client import Client
from tests.board.tables import group_game, solo_game


def page_of(club, http, person, name):
    return Client(http, club.url, club.telegram, person, name)


async def again(page):
    status, answer = await page.ask(f"{page.path}/again", {})
    return status, answer["text"]


async def elsewhere(page):
    return (await page.ask(f"{page.path}/elsewhere"))[1]


@pytest.fixture
async def stopped(club, http):
    """A group whose game is over, and clients for its admin and for a member."""
    group, people, name = await group_game(club)
    await club.say(group.owner, group, "/stop")
    return group, *(page_of(club, http, person, name) for person in people)


async def test_play_again_opens_the_groups_lobby_and_then_its_game_is_offered(club, stopped):
    group, admin, member = stopped
    assert await elsewhere(member) is None
    assert [(await again(page))[0] for page in (member, admin)] == [200, 200]
    assert await again(member) == (409, club.t.plain("join-already"))
    lobby = await club.table(group)
    assert isinstance(lobby, Lobby) and lobby.title == "Den" and lobby.opener == member.person.id
    assert list(lobby.humans.values()) == [member.person.id, admin.person.id]
    offer = await elsewhere(member)
    assert (offer["table"], offer["follows"], offer["running"]) == (lobby.id, True, False)

    await club.say(member.person, group, "/go")
    offers = [await elsewhere(page) for page in (admin, member)]
    assert all(offer["table"] == lobby.id and offer["running"] for offer in offers)
    assert sorted(offer["turn"] for offer in offers) == [False, True]


async def test_play_again_keeps_to_the_topic_of_a_group_that_has_been_upgraded(club, http):
    for kind in ("forum", "group"):
        group, people = await club.group(2, kind=kind)
        thread = group.topic("Games") if kind == "forum" else None
        name = await club.game("pirats", group, people, thread)
        await club.say(group.owner, group, "/stop", thread=thread)
        if kind == "group":
            await group.upgrade()
        assert (await again(page_of(club, http, people[1], name)))[0] == 200
        await club.wait(6)
        assert club.panel(group, thread, button=club.t.plain("button-join"))


async def test_play_again_in_private_starts_a_solo_game_or_gathers_the_room(club, http):
    person, name = await solo_game(club)
    page = page_of(club, http, person, name)
    assert await again(page) == (409, club.t.plain("board-again-early"))
    await club.store.change(lambda tx: stop(tx, name))
    assert (await again(page))[0] == 200
    offer = await elsewhere(page)
    assert offer["follows"] and offer["running"] and offer["table"] != name

    people = await club.people(2)
    await club.room(people, "pirats")
    await club.say(people[0], people[0].chat, "/go")
    name = (await club.table(people[0].chat)).id
    await club.store.change(lambda tx: stop(tx, name))
    assert (await again(page_of(club, http, people[0], name)))[0] == 200
    assert (await elsewhere(page_of(club, http, people[0], name)))["follows"]


async def stop(tx, name):
    await stopping.stop(tx, await tx.load(Table, name))


async def test_play_again_needs_the_rights_that_the_chats_button_needs(club, http, stopped):
    group, admin, member = stopped
    [onlooker] = await club.people(1)
    outside = page_of(club, http, onlooker, admin.path.removeprefix("tables/"))
    assert await again(outside) == (409, club.t.plain("board-again-in-chat"))

    await club.configure(group, start="admins")
    assert await again(member) == (409, club.t.plain("start-admins"))
    await group.remove(member.person)
    assert await again(member) == (409, club.t.plain("board-again-outsider"))

    while club.app.services.openings.spend(admin.person.id):
        pass
    assert await again(admin) == (409, club.t.plain("open-slow"))
    assert await club.table(group) is None


@pytest.mark.rough
async def test_play_again_opens_nothing_in_a_group_that_the_bot_does_not_serve(club, stopped):
    group, admin, _ = stopped
    (await club.app.services.policy()).blocked.add(group.id)
    for _ in ("the bot leaves", "it has left"):
        assert await again(admin) == (409, club.t.plain("board-again-in-chat"))
    assert await club.table(group) is None


async def test_a_running_board_is_told_of_a_turn_at_another_table(club, http):
    person, solo = await solo_game(club)
    _, _, name = await group_game(club, people=[person, *await club.people(1)])
    await club.wait(20)
    offer = await elsewhere(page_of(club, http, person, name))
    assert (offer["table"], offer["turn"], offer["follows"]) == (solo, True, False)
