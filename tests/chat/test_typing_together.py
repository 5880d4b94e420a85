"""Typed talk where it meets other people and other features. Lines are given as labels."""

import pytest

from engine.mafia.moves import Accuse, Ready, Wish
from engine.mafia.roles import Role
from tests.chat.test_hearing import (
    by_labels,  # noqa: F401
    deal,
    mixed_game,
    said,
    solo_game,
)

pytestmark = pytest.mark.usefixtures("by_labels")


@pytest.fixture
def language():
    return "ru"


async def test_a_message_whose_start_is_refused_is_still_a_message_of_its_own(club):
    group, ann, _ = await mixed_game(club)
    await ann.say(group, "-2")
    await ann.say(group, "-2 -3 -4")
    assert [line.continues for line in await said(club, group)] == [False, False, True]


async def test_at_the_limit_a_line_still_makes_its_writer_ready(club, monkeypatch):
    monkeypatch.setattr("engine.mafia.line_limit.LINES_A_DAY_ALONE", 1)
    ann = await solo_game(club)
    await club.say(ann, ann.chat, "-2")
    told = await club.say(ann, ann.chat, "ready +me")
    assert "не учли" in told and "вы готовы" in told
    assert await said(club, ann.chat) == [Accuse(2, typed=True), Ready()]


async def test_a_group_gets_only_so_many_answers_and_the_rest_come_in_private(club):
    group, ann, bob = await mixed_game(club)
    bot = f"@{club.app.services.bot_name.upper()}"
    assert "Нечего" in (await club.say(ann, group, f"undo {bot}")).title()
    assert await club.say(ann, group, "undo") == ""
    for intent, person in zip(("alive", "deck", "time", "out"), [ann, bob] * 2, strict=True):
        await person.say(group, f"{intent} {bot}")
    await ann.say(group, f"~-3 {bot}")
    await club.wait(30)
    assert group.find("В игре:") and not group.find("под подозрением")
    await ann.tap(ann.chat.find("под подозрением"), "Да")
    assert await said(club, group) == [Accuse(3, typed=True)]


async def test_a_question_back_in_a_group_is_answered_once(club):
    group, ann, _ = await mixed_game(club)
    await club.say(ann, group, f"~=nick @{club.app.services.bot_name}")
    question = club.panel(group, button="Да")
    assert "Принято" in (await ann.tap(question, "Да")).text
    assert "уже закрыт" in (await ann.tap(question, "Да")).text


async def test_a_reply_to_the_bot_is_not_for_a_player_whom_its_message_ends_with(club):
    group, ann, _ = await mixed_game(club)
    await club.say(ann, group, "/status")
    notice = group.bot_messages[-1]
    notice.text = "Последнее слово берёт Боря"
    await ann.say(group, "-you", reply_to=notice)
    assert await said(club, group) == []


async def test_the_only_player_is_left_to_answer_an_onlookers_sticker(club):
    group, (ann, bob) = await club.group(2, bot="admin")
    await club.lobby("mafia", group, [ann])
    for text in "/addbot 6", "/go":
        await club.say(ann, group, text)
    sticker = (await bob.say(group, "noise")).message
    sticker.text = ""
    await ann.say(group, "laugh", reply_to=sticker)
    assert await said(club, group) == []


async def test_of_two_tables_in_a_group_the_talk_is_for_mafia(club):
    group, (ann, bob) = await club.group(2, bot="admin")
    for text in "/pirats slow", "/addbot 2", "/go":
        await club.say(ann, group, text)
    await club.lobby("mafia", group, [ann, bob])
    for text in "/addbot 6", "/go":
        await club.say(ann, group, text)
    assert (await club.table(group, game="pirats")).steps and await club.phase(group) == "d1"
    assert await club.say(ann, group, "stuck") == ""
    await ann.say(group, "ready -2")
    assert await said(club, group) == [Accuse(2, typed=True)]


async def test_a_paused_room_answers_each_in_their_language_and_hears_no_statement(club):
    [ann] = await club.people(1)
    bob = club.telegram.person("Bob", language_code="en")
    await bob.start()
    await club.room([ann, bob], "mafia")
    for text in "/addbot 5", "/go", "/pause":
        await club.say(ann, ann.chat, text)
    assert (await club.table(ann.chat)).paused
    assert "Still playing:" in await club.say(bob, bob.chat, "alive")
    assert "В игре:" in await club.say(ann, ann.chat, "alive")
    assert await club.say(ann, ann.chat, "-2") == ""
    hello = ann.chat.find("Bob:")
    assert await club.say(ann, ann.chat, "-you", reply_to=hello) == ""
    assert "на паузе" in await club.say(ann, ann.chat, "suspect @2")
    assert await said(club, ann.chat) == []


async def test_in_a_den_of_two_a_choice_and_a_question_are_both_answered_in_private(
    club, monkeypatch
):
    deal(monkeypatch, Role.BANDIT, Role.NICK, night=True)
    group, ann, bob = await mixed_game(club)
    state, shown = (await club.position(group)).state, [m.text for m in group.bot_messages]
    victim = next(seat for seat in state.in_game if seat not in state.den)
    told = await club.say(ann, ann.chat, f"alive -{victim}")
    assert "В игре:" in told and "предлагаете логову" in told
    assert club.panel(ann.chat, button="Выбор в логове") and not bob.chat.find("В игре:")
    assert await said(club, group) == [Wish(victim)]
    assert [m.text for m in group.bot_messages] == shown
