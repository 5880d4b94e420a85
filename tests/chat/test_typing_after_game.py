"""What a lone player types after the game, or while watching the rest. Lines are labels."""

import pytest

from tests.chat.club import result
from tests.chat.test_hearing import by_labels  # noqa: F401
from tests.chat.test_watching import SKIP, first_seat, out_alone, results, vote_out  # noqa: F401

pytestmark = pytest.mark.usefixtures("by_labels")


async def test_a_watcher_is_told_the_roles_but_not_the_ending_until_the_result(club):
    ann, name = await out_alone(club)
    assert "watch the rest" in await club.say(ann, ann.chat, "-2")
    roles = await club.say(ann, ann.chat, "suspect")
    assert roles.count("Bandit") == 2 and roles.count("(") == 1 and not result(ann.chat)
    assert "Thank you" in await club.say(ann, ann.chat, "bye")
    await ann.tap(ann.chat.bot_messages[-1], SKIP)
    await club.wait(4)

    told = await club.say(ann, ann.chat, "suspect")
    assert told.count("Bandit") == 2 and "Winners" in told and len(results(ann.chat)) == 1
    assert "Tap the button" in await club.say(ann, ann.chat, "again")
    await ann.tap(ann.chat.bot_messages[-1], "again")
    await club.wait(6)
    assert (await club.table(ann.chat)).id != name
    assert "Bandit" not in await club.say(ann, ann.chat, "alive")


@pytest.mark.parametrize("game", ["mafia", "pirats"])
async def test_a_stopped_game_is_answered_for_an_hour(club, game):
    [ann] = await club.people(1)
    await club.say(ann, ann.chat, f"/{game}")
    await club.say(ann, ann.chat, "/stop")
    assert "The game is over" in await club.say(ann, ann.chat, "noise")
    assert "stopped" in await club.say(ann, ann.chat, "summary")
    assert "rules" in await club.say(ann, ann.chat, "rules")
    await club.skip(3600)
    assert "not in a game" in await club.say(ann, ann.chat, "again")


async def test_the_only_person_in_a_room_is_answered_too(club):
    [ann] = await club.people(1)
    await club.room([ann], "mafia")
    await ann.dm("/addbot 7 easy")
    await ann.dm("/go")
    await vote_out(club, ann.chat)
    assert "Who is really who" in await club.say(ann, ann.chat, "suspect")


async def test_a_watcher_who_asks_of_their_exit_sees_no_roles_and_may_skip_in_words(club):
    ann, _ = await out_alone(club)
    for labels in ("why ?me", "out-night", "goal", "summary"):
        told = await club.say(ann, ann.chat, labels)
        assert "voted out" in told and "If your team wins" in told and "Bandit" not in told
        await club.wait(4)
    assert not result(ann.chat)
    await club.say(ann, ann.chat, "skip")
    await club.wait(4)
    assert len(results(ann.chat)) == 1
    assert "Winners" not in await club.say(ann, ann.chat, "out ?me")
