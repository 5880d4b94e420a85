"""One person cannot stall a game, or use up the rate limit that its table needs."""

import pytest

from bot.playground.standin import Fault
from tests.chat.players import offered, press


async def pirats(club, group, people, thread=None):
    await club.configure(group, pirats__o__board="text")
    await club.game("pirats", group, people, thread)
    await club.wait(60)


async def worst_lag(club, group, people, nuisance, thread=None):
    """Returns the longest delay in seconds before the board shows a move, at one move every 8 s."""
    lags = []
    for _ in range(14):
        mover = people[(await club.position(group, thread)).state.board.ask.seat]
        buttons, began = offered(club, group, thread), club.clock.now()
        drops = [action for action in buttons if action.startswith("drop")]
        tries = [["undo", *[drop] * 2, "discard"] for drop in drops] or [["deck", "deck"]]
        for action in [action for actions in tries for action in actions]:
            await mover.tap(*buttons[action])
        phase = await club.phase(group, thread)
        while not any(f":{phase}:" in button.data for _, button in club.moves(group, thread)):
            await nuisance()
            await club.wait(1)
        lags.append(club.clock.now() - began)
        while club.clock.now() < began + 8:
            await nuisance()
            await club.wait(1)
    return max(lags)


async def test_a_stream_of_commands_does_not_freeze_the_board(club):
    group, [onlooker, *people] = await club.group(3)
    await pirats(club, group, people)

    async def ask():
        await onlooker.say(group, f"/rules {club.rng.randint(5, 16)}")

    assert await worst_lag(club, group, people, ask) <= 10


async def test_opening_lobbies_over_and_over_is_slowed(club):
    group, [person] = await club.group(1)
    await club.say(person, group, "/help")
    message, answers = group.bot_messages[0], []
    for _ in range(7):
        answers.append((await person.tap(message, data="a:pirats")).text)
        await person.say(group, "/leave")
    assert answers.count("You have a seat!") == 5 and "too often" in answers[-1]


async def test_leaving_and_coming_back_neither_stops_the_clock_nor_costs_notices(club):
    group, people = await club.group(2)
    await pirats(club, group, people)
    board = (await club.position(group)).state.board
    mover, before = people[board.ask.seat], len(group.bot_messages)
    for _ in range(8):
        await mover.say(group, "/leave")
        await mover.say(group, "/join")
        await club.wait(12)
    assert (await club.position(group)).state.board.turn > board.turn
    assert len([message for message in group.bot_messages[before:] if not message.reply_to]) <= 1


async def test_a_removed_opener_cannot_stop_the_game(club):
    group, [admin, opener, *others] = await club.group(4)
    await club.configure(group, stop="opener", pirats__o__board="text")
    await club.game("pirats", group, [opener, *others])
    await admin.say(group, "/kick", reply_to=(await opener.say(group, "/status")).message)
    await opener.say(group, "/stop")
    assert await club.table(group)


async def test_a_429_on_a_deletion_delays_no_prompt(club):
    group, people = await club.group(5, bot="admin")
    await club.game("mafia", group, people)
    await club.reach(group, "n1")
    club.telegram.fail_next("deleteMessage", Fault("flood", retry_after=200))
    await people[0].say(group, "psst")
    await club.reach(group, "d2")
    assert "Day 2" in club.panel(group).text


@pytest.mark.rough
async def test_a_deleted_ballot_comes_back_before_anyone_is_idle(club):
    group, people = await club.group(5)
    await club.game("mafia", group, people)
    await club.reach(group, "v1")
    group.delete(club.panel(group))
    await club.until(lambda: "abstain" in offered(club, group))
    assert "abstain" in (await press(club, people[0], group, "abstain")).text.lower()
