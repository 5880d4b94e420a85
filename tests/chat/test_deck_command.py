"""`/deck`: setting a deck, building one by buttons, and each side's chances."""

import asyncio

import pytest

from bot.community.groups import Group
from bot.community.settings import Settings
from bot.selfplay import chances, estimator, playing
from bot.selfplay.playing import SeatOutcome

TOWN_WINS_OF_TEN = {1: 9, 2: 5, 3: 1}
"""By the number of bandits."""


def made_up_slice(rules, plan, first):
    """Stands in for self-play, so that no test depends on how computers play."""
    wins = TOWN_WINS_OF_TEN.get(plan.options["deck"].count("bandit"), 5)
    return [
        [
            SeatOutcome({"team": ("town",)}, n < wins),
            SeatOutcome({"team": ("criminals",)}, n >= wins),
        ]
        for n in range(10)
    ]


@pytest.fixture
def made_up(club, monkeypatch):
    monkeypatch.setattr(playing, "play_slice", made_up_slice)
    monkeypatch.setattr(chances, "FULL", chances.Effort(100, 100, 10))


@pytest.fixture
def gate(made_up, monkeypatch):
    """Holds every estimate back until it is set."""
    opened, estimate = asyncio.Event(), chances.estimate

    async def held(play, question):
        found = await estimate(play, question)
        await opened.wait()
        return found

    monkeypatch.setattr(chances, "estimate", held)
    return opened


async def settle(club):
    await asyncio.gather(*club.app.services.estimator.tasks)
    await club.wait(3)


async def ask(club, person, chat, words=""):
    await club.say(person, chat, f"/deck {words}")
    return chat.bot_messages[-1]


async def stored(club, chat):
    return Settings((await club.store.read(Group, chat.id)).settings).stored("mafia.o.deck")


@pytest.mark.helpers
async def test_chances_come_from_self_play_in_a_process_that_then_ends(club):
    group, [admin] = await club.group(1)
    page = await ask(club, admin, group, "judy, tiger, bandit")
    await settle(club)
    assert all(text in page.text for text in ("with 8 players", "Tiger", "±", "self-play"))
    assert club.app.services.estimator._pool.helpers[0].process is None


async def test_the_answer_comes_at_once_and_the_chances_by_an_edit(club, gate):
    group, [admin, member] = await club.group(2)
    page = await ask(club, admin, group, "Джуди,\n2 бандита")
    assert "Judy, Bandit" in page.text and "Working out" in page.text
    gate.set()
    await settle(club)
    assert "Criminals 50%\u00a0±\u00a010" in page.text and "Lopsided" not in page.text
    await member.tap(page, "For 12")
    await settle(club)
    await club.wait(90)
    assert group.bot_messages == [page] and "with 12 players" in page.text


async def test_a_lopsided_deck_gets_a_suggestion_that_an_admin_can_take_once(club, made_up):
    group, [admin, member] = await club.group(2)
    page = await ask(club, admin, group, "judy, 3 bandit")
    await settle(club)
    assert "favour of: Criminals" in page.text and "take out Bandit" in page.text
    take = page.button("Take the suggestion").data
    await admin.tap(page, "Leave it")
    await club.wait(3)
    assert "take out" not in page.text and page.button("Big city")
    assert "admins" in (await member.tap(page, data=take)).text
    await admin.tap(page, data=take)
    assert "have changed" in (await admin.tap(page, data=take)).text
    assert await stored(club, group) == "judy,bandit,bandit"


async def test_no_change_is_suggested_unless_self_play_bears_it_out(club, made_up, monkeypatch):
    for bandits in range(9):
        monkeypatch.setitem(TOWN_WINS_OF_TEN, bandits, 9)
    [person] = await club.people(1)
    page = await ask(club, person, person.chat, "judy, bandit")
    await settle(club)
    assert "no simple change" in page.text


async def test_a_late_estimate_does_not_overwrite_a_newer_page(club, gate):
    group, [admin] = await club.group(1)
    page = await ask(club, admin, group, "judy, 2 bandit")
    await admin.tap(page, "Edit your own")
    await club.wait(3)
    gate.set()
    await settle(club)
    assert "Tick the roles" in page.text


async def test_a_restart_does_not_leave_the_message_counting(club, gate):
    group, [admin] = await club.group(1)
    page = await ask(club, admin, group)
    await club.app.services.estimator.close()
    await club.wait(61)
    assert "Working out" not in page.text
    gate.set()
    await admin.tap(page, "Work out")
    await settle(club)
    assert "self-play" in page.text


async def test_only_so_many_chats_are_counted_for_at_once(club, gate, monkeypatch):
    monkeypatch.setattr(estimator, "MOST_AT_ONCE", 1)
    first, second = await club.people(2)
    assert "Working out" in (await ask(club, first, first.chat)).text
    assert "not been worked out" in (await ask(club, second, second.chat)).text


async def test_a_deck_that_cannot_be_played_is_refused_and_the_old_one_stays(club, made_up):
    group, [admin, member] = await club.group(2)
    await admin.say(group, "/deck классика")
    assert "Cadet needs an officer" in (await ask(club, admin, group, "cadet, bandit")).text
    assert "admins" in (await ask(club, member, group, "chaos")).text
    assert "Classic for 12 players" in (await ask(club, member, group, "12")).text


async def test_a_deck_is_built_by_buttons_and_quick_taps_all_count(club, made_up):
    group, [admin] = await club.group(1)
    page = await ask(club, admin, group)
    for labels in (["Build your own"], ["Judy", "Yax", "Rivals"]):
        for label in labels:
            await admin.tap(page, label)
        await club.wait(3)
    assert "no enemy" in (await admin.tap(page, "Save")).text
    for label in ("➕ Bandit", "➕ Bandit", "Save"):
        await admin.tap(page, label)
    await settle(club)
    assert await stored(club, group) == "judy,yax,bandit,bandit" and "self-play" in page.text


async def test_an_open_lobby_gives_the_size_and_sends_the_builder_to_private(club, made_up):
    group, people = await club.group(6)
    await club.lobby("mafia", group, people)
    page = await ask(club, people[0], group, "classic")
    await settle(club)
    assert "with 6 players" in page.text
    await people[0].follow((await people[0].tap(page, "Build your own")).url)
    await club.wait(3)
    assert "Tick the roles" in people[0].chat.bot_messages[-1].text
