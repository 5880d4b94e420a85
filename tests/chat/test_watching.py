"""A lone player who is out: watching the rest, skipping to the result, or playing again."""

import pytest
from markupsafe import Markup

from bot.community.people import Person
from bot.screens.mafia import layout
from bot.store.keys import Kind, Queue
from bot.tables.model.table import Running
from bot.tables.play.match import Match
from bot.tables.transact import SYSTEM, act
from engine.game import Play, Timeout
from engine.mafia.events import Deed, Said
from engine.mafia.moves import Nominate, Vote
from engine.mafia.roles import Role
from tests.chat.club import result
from tests.chat.players import press
from tests.chat.test_backup import command, file  # noqa: F401
from tests.chat.test_forget import forget

SKIP = "To the result"


@pytest.fixture(autouse=True)
def first_seat(monkeypatch):
    """Deals the same roles in every game. A test may change the first."""
    roles = [Role.CITIZEN, Role.CITIZEN, Role.BANDIT, Role.BANDIT, Role.JUDY, *[Role.CITIZEN] * 3]
    monkeypatch.setattr("engine.mafia.decks.deal", lambda players, *_: roles[:players])
    return lambda role: roles.__setitem__(0, role)


async def vote_out(club, chat, seat=0):
    """Has the whole table vote the seat out at once, and returns the table's id."""

    async def decide(tx, table, actor):
        match = Match(tx, table)
        others = [other for other in match.state.in_game if other != seat]
        if match.state.today.nominations.get(others[-1]) != seat:
            match.apply(Play(others[-1], Nominate(seat)))
        match.apply(Timeout())
        for other in others:
            match.apply(Play(other, Vote(seat)))
        if match.phase.timer == "vote":
            match.apply(Timeout())
        await match.save()

    name = (await club.table(chat)).id
    await act(club.store, SYSTEM, name, Running, decide)
    await club.wait(8)
    return name


async def out_alone(club):
    [ann] = await club.people(1)
    await ann.dm("/mafia easy")
    return ann, await vote_out(club, ann.chat)


async def out_in_room(club):
    [ann] = await club.people(1)
    await club.room([ann], "mafia")
    await ann.dm("/addbot 7 easy")
    await ann.dm("/go")
    await vote_out(club, ann.chat)
    await club.until(lambda: club.panel(ann.chat, button=SKIP))
    return ann


async def out_in_group(club, players=1):
    group, people = await club.group(players + 1)
    await club.lobby("mafia", group, people[:players])
    await people[0].say(group, f"/addbot {8 - players} easy")
    await people[0].say(group, "/go")
    await vote_out(club, group)
    return group, people


async def read_on(club, person, message):
    """Returns the text of this page and of each later one."""
    pages = [message.text]
    while any("Next" in button.text for button in message.buttons):
        await person.tap(message, "Next")
        await club.wait(4)
        assert layout.height(message.text) + 2 * layout.BUTTON_ROW <= layout.SCREEN
        pages.append(message.text)
    return pages


async def games_played(club, person):
    return (await club.store.read(Person, person.id)).careers["mafia"].total


def results(chat):
    return [message for message in chat.bot_messages if "🏆" in message.text]


async def test_watching_shows_every_role_deed_line_and_ballot_in_one_message(club):
    [ann] = await club.people(1)
    await club.say(ann, ann.chat, "/settings")
    for rule in ("hidden_roles", "secret_ballot"):
        await ann.tap(ann.chat.bot_messages[-1], data=f"s:{ann.id}:mafia.o.{rule}=on")
    await ann.dm("/mafia easy")
    name = await vote_out(club, ann.chat)
    choice, sent = club.panel(ann.chat, button=SKIP), len(ann.chat.bot_messages)
    await ann.tap(choice, "Watch")
    await club.wait(2)
    first, *rest = await read_on(club, ann, choice)

    assert first.count("Bandit") == 2 and "Judy" in first and first.count("(") == 1
    told, events = "\n".join(rest), [t.event for e in await club.record(name) for t in e.events]
    first_night = next(n for n, event in enumerate(events) if isinstance(event, Deed))
    assert told.count("): ") >= sum(isinstance(e, Said | Deed) for e in events[first_night:]) > 3
    assert "Night 1" in told and "Day 2: discussion" in told and "←" in told
    assert all("—" in line for line in told.split("\n") if "leaves town" in line)
    assert len(ann.chat.bot_messages) == sent and not result(ann.chat)


async def test_skipping_posts_the_result_once_and_the_rest_can_still_be_read(club):
    ann, _ = await out_alone(club)
    choice = club.panel(ann.chat, button=SKIP)
    await ann.tap(choice, SKIP)
    for label in (SKIP, "Watch"):
        assert "is over" in (await ann.tap(choice, label)).text
    await club.wait(3)
    assert len(results(ann.chat)) == 1 and not club.panel(ann.chat, button=SKIP)
    assert (await games_played(club, ann)).games == 1
    assert not await club.store.due.members(Queue.TABLES)
    await ann.tap(result(ann.chat), "How the computers finished")
    await club.wait(3)
    assert "Night 1" in "".join(await read_on(club, ann, ann.chat.bot_messages[-1]))


async def test_the_pages_under_the_result_are_the_ones_that_were_watched(club):
    ann, _ = await out_alone(club)
    choice = club.panel(ann.chat, button=SKIP)
    await ann.tap(choice, "Watch")
    await club.wait(2)
    watched = await read_on(club, ann, choice)
    await ann.tap(choice, SKIP)
    await club.wait(3)
    await ann.tap(result(ann.chat), "How the computers finished")
    await club.wait(3)
    assert "discussion" in "".join(watched)
    assert await read_on(club, ann, ann.chat.bot_messages[-1]) == watched


def test_a_section_that_is_split_has_its_heading_on_each_page():
    sections = [Markup("Roles"), Markup("Day\na\nb\nc")]
    assert layout.paged(sections, 3, headed=True) == ["Roles", "Day\na\nb", "Day\nc"]
    assert layout.paged(sections, 3) == ["Roles", "Day\na\nb", "c"]


@pytest.mark.parametrize("where", ["room", "group"])
async def test_the_result_comes_on_joining_friends_and_not_during_their_game(club, where):
    ann, _ = await out_alone(club)
    [bob] = await club.people(1)
    if where == "room":
        await club.room([bob, ann], "mafia")
    else:
        await club.lobby("mafia", club.telegram.group("Den", bob, ann), [bob, ann])
        await club.wait(3)
    assert len(results(ann.chat)) == 1 and not club.panel(ann.chat, button=SKIP)


@pytest.mark.rough
async def test_blocking_the_bot_keeps_the_result_counted_and_leaves_no_timer(club):
    ann, _ = await out_alone(club)
    await ann.block()
    await club.skip(11 * 60)
    assert (await games_played(club, ann)).games == 1
    assert not await club.store.due.members(Queue.TABLES)


@pytest.mark.rough
async def test_a_withheld_result_survives_a_backup(club, command, file):  # noqa: F811
    ann, _ = await out_alone(club)
    assert (await command("backup")).exit_code == 0
    await club.store.redis.flushall()
    assert (await command("restore")).exit_code == 0
    assert "Stay for the rest" in await club.say(ann, ann.chat, "/status")
    await club.skip(11 * 60)
    assert len(results(ann.chat)) == 1 and (await games_played(club, ann)).games == 1


async def test_a_group_gets_its_result_when_the_player_is_forgotten(club):
    group, (ann, _) = await out_in_group(club)
    await club.until(lambda: club.panel(group, button=SKIP))
    assert await forget(club, ann) == set()
    assert len(results(group)) == 1 and not club.panel(group, button=SKIP)


async def test_forget_leaves_no_trace_of_a_rooms_withheld_result(club):
    assert await forget(club, await out_in_room(club)) == set()


@pytest.mark.parametrize("how", ["button", "/mafia", "/room mafia"])
async def test_a_new_table_comes_after_the_result(club, how):
    ann, name = await out_alone(club)
    await (ann.tap(club.panel(ann.chat, button=SKIP), "again") if how == "button" else ann.dm(how))
    await club.wait(8)
    assert (await club.table(ann.chat)).id != name and not club.panel(ann.chat, button=SKIP)
    [final] = results(ann.chat)
    assert final is not ann.chat.bot_messages[-1]
    assert (await games_played(club, ann)).games == 1


@pytest.mark.parametrize("typed", ["/stop", "/leave"])
async def test_stopping_or_leaving_gives_the_result_and_keeps_it_counted(club, typed):
    ann, _ = await out_alone(club)
    assert "Stay for the rest" in await club.say(ann, ann.chat, "/status")
    assert "🏆" in await club.say(ann, ann.chat, typed)
    assert (await games_played(club, ann)).games == 1 and not club.panel(ann.chat, button=SKIP)


async def test_the_result_comes_by_itself_after_the_last_page_and_a_restart(club):
    ann, _ = await out_alone(club)
    await club.skip(9 * 60)
    await ann.tap(club.panel(ann.chat, button=SKIP), "Watch")
    if club.redis_url:
        await club.stop()
        await club.start()
    await club.skip(9 * 60)
    assert not result(ann.chat)
    await club.skip(2 * 60)
    assert len(results(ann.chat)) == 1 and not club.panel(ann.chat, button=SKIP)


async def test_a_lost_record_leads_to_the_result(club):
    ann, name = await out_alone(club)
    await club.store.redis.delete(club.store.keys(Kind.RECORD, name))
    await ann.tap(club.panel(ann.chat, button=SKIP), "Watch")
    await club.wait(3)
    assert result(ann.chat)


async def test_the_skunk_chooses_first(club, first_seat):
    first_seat(Role.SKUNK)
    ann, _ = await out_alone(club)
    assert not club.panel(ann.chat, button=SKIP)
    await press(club, ann, ann.chat, "take_1")
    await club.wait(8)
    assert club.panel(ann.chat, button=SKIP)


async def test_a_peacock_keeps_the_win(club, first_seat):
    first_seat(Role.PEACOCK)
    ann, _ = await out_alone(club)
    assert club.panel(ann.chat, button=SKIP) and (await games_played(club, ann)).wins == 1


async def test_forget_leaves_no_trace_of_a_withheld_result(club):
    ann, _ = await out_alone(club)
    await club.say(ann, ann.chat, "/forget")
    await ann.tap(ann.chat.bot_messages[-1], "Erase")
    await club.wait(3)
    kept = {k: v for k, v in (await club.dump()).items() if k.split(":")[2] in ("table", "last")}
    assert not kept and not await club.store.due.members(Queue.TABLES)
    assert not club.panel(ann.chat, button=SKIP)


async def test_in_a_group_only_the_player_chooses_and_anyone_may_open_the_next_lobby(club):
    group, (_, bob) = await out_in_group(club)
    choice = await club.until(lambda: club.panel(group, button=SKIP))
    assert "player’s" in (await bob.tap(choice, SKIP)).text
    await bob.say(group, "/mafia")
    await club.wait(30)
    assert len(results(group)) == 1 and club.panel(group, button="Join")


async def test_in_a_room_play_again_opens_the_next_room(club):
    ann = await out_in_room(club)
    await ann.tap(club.panel(ann.chat, button=SKIP), "again")
    await club.wait(8)
    assert len(results(ann.chat)) == 1 and len((await club.table(ann.chat)).players) == 8


async def test_with_several_people_the_result_is_not_withheld(club):
    group, (_, bob, _) = await out_in_group(club, players=2)
    assert not club.panel(group, button=SKIP)
    await bob.say(group, "/leave")
    final = await club.until(lambda: result(group), within=90)
    assert any("How the computers finished" in button.text for button in final.buttons)
