"""The chronicle under a result: its pages, its text and the record."""

import pytest

from bot.screens.mafia.chronicle import pages
from bot.store.keys import Kind
from bot.tables.model.table import Table
from bot.tables.results import finish
from bot.telegram.messages import Message
from engine.mafia.roles import Role
from tests.chat.club import result
from tests.chat.players import holding, vote_out

TEXT, MORE, RECORD = "Text chronicle", "How it went", "Game record"


@pytest.fixture(autouse=True)
def short_pages(monkeypatch):
    """Gives even a game of one day a second page."""
    monkeypatch.setattr(pages, "TALLEST", 500)


async def won(club, group, people, thread=None):
    """Plays a game of five in which the criminal is voted out at once. Returns the result."""
    await club.game("mafia", group, people, thread)
    [bandit] = await holding(club, group, people, Role.BANDIT, Role.MR_BIG, thread=thread)
    await vote_out(club, group, people, bandit, thread)
    await club.wait(65)
    return result(group, thread)


async def opened(club, person, message, button, chat):
    """Taps the button, follows the link if that is the answer, and returns the newest message."""
    if url := (await person.tap(message, button)).url:
        await person.follow(url)
    await club.wait(4)
    return chat.bot_messages[-1]


async def test_the_pages_open_beside_the_result_and_turn_in_place(club):
    group, people = await club.group(5, kind="forum")
    topic = group.topic("Games")
    ann, final = people[0], await won(club, group, people, thread=topic)
    before = final.text, final.buttons, final.photo
    assert final.photo and group.bot_messages[-1] is final
    assert not any(RECORD in button.text for button in final.buttons)

    page = await opened(club, ann, final, MORE, group)
    second = page.photo
    assert "page 2 of 2" in page.text and page.thread == topic and second
    assert await opened(club, ann, page, "Back", group) is page
    assert "page 1 of 2" in page.text and page.photo != second

    words = await opened(club, ann, final, TEXT, group)
    assert "was voted out" in words.text and "🏆" not in words.text
    assert (await opened(club, ann, words, RECORD, group)).document
    assert (final.text, final.buttons, final.photo) == before

    posted = len(group.bot_messages)
    assert (await opened(club, ann, final, TEXT, ann.chat)).text == words.text
    assert len(group.bot_messages) == posted


async def test_a_busy_group_reads_in_private_where_only_players_get_the_record(club):
    group, people = await club.group(6)
    *players, onlooker = people
    await club.configure(group, pictures="off")
    final = await won(club, group, players)
    assert not final.photo and not any(MORE in button.text for button in final.buttons)
    await club.lobby("mafia", group, players[:1])
    await club.wait(5)
    posted = len(group.bot_messages)

    words = await opened(club, onlooker, final, TEXT, onlooker.chat)
    assert "The town wins" in words.text
    assert "Only those who played" in (await onlooker.tap(words, RECORD)).text
    bob = players[1]
    words = await opened(club, bob, final, TEXT, bob.chat)
    assert (await opened(club, bob, words, RECORD, bob.chat)).document
    assert len(group.bot_messages) == posted


async def test_a_rooms_chronicle_is_in_each_language_and_forgets_and_expires(club):
    people = await club.people(4)
    ann, bob, *_ = people
    zoya = club.telegram.person("Зоя", language_code="ru")
    await club.room([*people, zoya], "mafia")
    await club.say(ann, ann.chat, "/go")
    name = (await club.table(ann.chat)).id
    await club.say(ann, ann.chat, "/stop")
    final = zoya.chat.find(button="Хроника")
    await club.say(bob, bob.chat, "/forget")
    await bob.tap(bob.chat.bot_messages[-1], data="f:yes")

    words = await opened(club, zoya, final, "Хроника", zoya.chat)
    assert "Игра остановлена" in words.text and "Ann" in words.text and "Bob" not in words.text
    assert "is gone" in await club.say(bob, bob.chat, f"/start log_{name}_text_0_open")
    assert "Who was who" in await club.say(ann, ann.chat, f"/start log_{name}_text_99_open")
    await club.store.redis.delete(club.store.keys(Kind.RECORD, name))
    assert "уже нет" in (await zoya.tap(final, "Хроника")).text


@pytest.mark.faulty
async def test_a_fault_in_the_chronicle_does_not_lose_the_result(club, monkeypatch):
    monkeypatch.setattr(pages, "pages", None)
    group, people = await club.group(5)
    final = await won(club, group, people)
    assert "The town wins" in final.text and not final.photo
    assert (await opened(club, people[0], final, RECORD, group)).document


async def test_a_game_that_was_closed_unfinished_has_no_chronicle(club):
    group, people = await club.group(5)
    name = await club.game("mafia", group, people)

    async def close(tx):
        await finish.close(tx, await tx.load(Table, name), lambda table: Message("Closed"))

    await club.store.change(close)
    assert "is gone" in await club.say(people[0], people[0].chat, f"/start log_{name}_text_0_open")
