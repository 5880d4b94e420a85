"""What happens to chats and their members in the middle of a game."""

import asyncio

import pytest

from bot.store.keys import Queue
from bot.tables.model.table import Running
from tests.chat.club import result
from tests.chat.players import holding, offered, play_out, play_round, press

rough = pytest.mark.rough
every_phase = pytest.mark.parametrize("phase", ["d1", "v1", "n1"])


@rough
@pytest.mark.parametrize("language", ["ru", "en"])
@pytest.mark.parametrize("news", ["old chat first", "new chat first", "only from a failed send"])
async def test_a_group_becomes_a_supergroup_in_mid_night(club, news):
    group, people = await club.group(7, kind="group")
    await club.configure(group, pirats__cap="3")
    await club.game("mafia", group, people)
    await club.reach(group, "n1")

    upgrade = group.upgrade(new_first=news == "new chat first")
    if news != "only from a failed send":
        await upgrade
    with club.attended():
        await club.wait(90)

    assert club.panel(group).home["id"] == group.id
    await play_out(club, group, people)
    await upgrade.deliver()
    assert people[0].name in await club.say(people[0], group, "/top")
    assert club.t.plain("lobby-count", count=1, cap=3)[3:-4] in await club.say(
        people[0], group, "/pirats"
    )


async def test_after_an_upgrade_the_live_panel_is_posted_anew(club):
    group, people = await club.group(5, kind="group")
    await club.game("mafia", group, people)
    old = club.panel(group)
    await group.upgrade()
    await club.wait()
    fresh = club.panel(group)
    await press(club, people[0], group, "name_1")
    await club.wait(6)
    assert fresh is not old and "Bob ← Ann" in fresh.text


async def test_two_topics_play_at_once_and_every_message_stays_in_its_own(club):
    group, people = await club.group(7, kind="forum")
    await club.configure(group, pirats__o__board="text")
    mafia, pirats = group.topic("Mafia"), group.topic("Pirats")
    await club.game("mafia", group, people[:5], mafia)
    await club.game("pirats", group, people[5:], pirats)
    await club.reach(group, "v1", mafia)
    while not result(group, mafia):
        await play_round(club, group, people[:5], mafia)
        await play_round(club, group, people[5:], pirats)
        await club.wait(8)

    for message in group.bot_messages:
        stranger = "Fred" if message.thread == mafia else "Cleo"
        assert message.thread in (mafia, pirats) and stranger not in message.text
    assert await club.table(group, pirats)


async def test_a_reply_chain_is_not_a_topic(club):
    group, [person] = await club.group(1)
    earlier = (await person.say(group, "shall we?")).message
    await club.say(person, group, "/mafia", reply_to=earlier)
    assert await club.table(group, thread=None)


@rough
async def test_a_deleted_topic_ends_its_game_and_frees_its_players(club):
    group, people = await club.group(5, kind="forum")
    topic = group.topic("Games")
    await club.game("mafia", group, people, topic)
    group.delete_topic(topic)
    await club.until(lambda: people[1].chat.find("no longer write"))
    await club.game("mafia", group, people)
    assert len((await club.table(group)).players) == 5


@rough
@pytest.mark.parametrize("how", ["topic closed", "bot muted"])
@pytest.mark.parametrize("mended", [True, False])
async def test_a_game_waits_five_minutes_for_a_bot_that_cannot_write(club, how, mended):
    group, people = await club.group(5, kind="forum")
    topic = group.topic("Games")
    name = await club.game("mafia", group, people, topic)
    await (group.close_topic(topic) if how == "topic closed" else group.mute_bot())
    await club.wait(330)
    assert await club.phase(group, topic) == "v1"

    if mended:
        await (group.reopen_topic(topic) if how == "topic closed" else group.reset_bot())
        await club.wait(20)
        assert "abstain" in offered(club, group, topic)
        await club.reach(group, "n1", topic)
        assert (await club.record(name))[-1].input.excused
    else:
        await club.wait(200)
        assert await club.table(group, topic) is None
        assert people[0].chat.find("no longer write")


@rough
async def test_a_closed_topic_holds_up_no_other(club):
    group, people = await club.group(6, kind="forum")
    closed, other = group.topic("Closed"), group.topic("Open")
    await club.game("mafia", group, people[:5], closed)
    await group.close_topic(closed)
    await club.wait(140)
    assert "gathering a table" in await club.say(people[5], group, "/pirats", thread=other)


@rough
async def test_the_bot_is_removed_and_added_again(club):
    group, people = await club.group(5)
    await club.configure(group, mafia__cap="6")
    await club.game("mafia", group, people)
    removal = group.remove_bot()
    await removal
    await club.wait(10)
    assert await club.table(group) is None and people[2].chat.find("no longer write")

    await group.add_bot()
    await club.wait()
    assert "I am Igroteka" in group.bot_messages[-1].text
    lobby = await club.lobby("mafia", group, people)
    await removal.deliver()
    await club.wait(6)
    assert "5 of 6" in lobby.text and not lobby.deleted


@rough
async def test_a_deleted_panel_comes_back_with_the_next_change(club):
    group, people = await club.group(5)
    await club.game("mafia", group, people)
    panel, button = offered(club, group)["name_1"]
    group.delete(panel)
    await people[0].tap(panel, button)
    await club.wait(6)
    assert "Bob ← Ann" in club.panel(group).text


@rough
async def test_where_photos_are_forbidden_the_board_is_text(club):
    group, people = await club.group(2)
    await group.mute_bot(only_media=True)
    await club.game("pirats", group, people)
    assert "deck" in offered(club, group) and not club.panel(group).photo


@rough
@every_phase
async def test_a_player_who_blocks_the_bot_stalls_nothing_and_the_group_never_learns(club, phase):
    group, people = await club.group(8)
    await club.game("mafia", group, people)
    await club.reach(group, phase)
    blocker = (await holding(club, group, people, "bandit"))[0]
    shown = [(message, message.text) for message in group.bot_messages]

    await blocker.block()
    await club.wait()

    assert [(message, message.text) for message in group.bot_messages] == shown
    await club.reach(group, "d2")
    assert "Bandit" in await club.say(blocker, blocker.chat, "/start")
    await play_out(club, group, people)


async def test_a_player_who_blocks_the_bot_in_the_lobby_must_come_back_for_the_seat(club):
    group, people = await club.group(5)
    lobby = await club.lobby("mafia", group, people)
    await people[1].block()
    assert "1 more player" in await club.say(people[0], group, "/go")
    await people[1].tap(lobby, "Open the bot")
    await people[0].say(group, "/go")
    assert isinstance(await club.table(group), Running)


@every_phase
@pytest.mark.parametrize(("how", "bot"), [("leaves", "member"), ("is removed", "admin")])
async def test_a_player_who_goes_from_the_group_is_out(club, phase, how, bot):
    group, [_, *people] = await club.group(9, bot=bot)
    name = await club.game("mafia", group, people)
    await club.reach(group, phase)
    gone = (await holding(club, group, people, "citizen"))[0]

    await (gone.leave(group) if how == "leaves" else group.remove(gone))

    inputs = [type(entry.input).__name__ for entry in await club.record(name)]
    assert inputs.count("Leave") == 1
    await club.reach(group, "d2")
    assert (await club.position(group)).standing(people.index(gone)) == "out"


async def test_someone_who_leaves_the_group_loses_their_seat_and_their_link(club):
    group, [opener, seated, invited] = await club.group(3, started=False)
    for person in (opener, seated):
        await person.start()
    lobby = await club.lobby("mafia", group, [opener, seated])
    link = (await invited.tap(lobby, "Join")).url
    await seated.leave(group)
    await invited.leave(group)
    await invited.follow(link)
    assert [player.name for player in (await club.table(group)).players] == ["Ann"]


async def test_sixteen_votes_at_once_all_count(club):
    group, people = await club.group(16)
    name = await club.game("mafia", group, people)
    await club.reach(group, "v1")
    panel, button = offered(club, group)["abstain"]
    steps = len(await club.record(name))

    await asyncio.gather(*(person.tap(panel, button).deliver() for person in people))

    assert sorted(entry.input.seat for entry in (await club.record(name))[steps:]) == [*range(16)]
    assert await club.phase(group) == "n1"


async def test_old_news_of_a_departure_does_not_unseat_someone_who_came_back(club):
    group, people = await club.group(3)
    lobby = await club.lobby("pirats", group, people)
    departure, block = people[1].leave(group), people[2].block()
    await departure
    await club.wait()
    await people[1].join(group)
    await people[1].tap(lobby, "Join")
    await people[2].dm("/mafia")

    await departure.deliver()
    await block.deliver()

    assert len((await club.table(group)).players) == 3 and await club.table(people[2].chat)


async def test_a_lobby_that_overtook_the_news_of_an_upgrade_is_closed(club):
    group, people = await club.group(5, kind="group")
    name = await club.game("mafia", group, people)
    upgrade = group.upgrade()
    await people[0].say(group, "/pirats")
    await upgrade
    assert (await club.table(group)).id == name
    assert await club.store.due.count(Queue.TABLES) == 1


@rough
async def test_a_closed_general_topic_does_not_hold_up_pins_elsewhere(club):
    group, people = await club.group(2, kind="forum", bot=None)
    await group.close_topic(None)
    await group.add_bot()
    await group.promote_bot()
    await club.wait()
    lobby = await club.lobby("pirats", group, people, group.topic("Games"))
    await club.wait()
    assert lobby.pinned
