"""The first screen's Play buttons, with the real bot behind them."""

import aiohttp
import pytest

from bot.playground.demo import playground
from bot.playground.fast_clock import FastClock
from tests.playground.test_games import moves

TIMEOUT = 30


class Demo:
    def __init__(self, site, telegram, clock):
        self.site, self.telegram, self.clock = site, telegram, clock
        self.alex = next(user for user in telegram.users.values() if user.name == "Alex")
        *_, self.group = telegram.chats.values()

    async def play(self, game, person=None):
        """Presses Play and waits for the game. Returns the commands typed in the group."""
        after = max(self.group.by_id)
        player = person or self.alex
        await self.site.post("/do", json={"do": "play", "person": player.id, "game": game})

        def since():
            return [message for message in self.group.messages if message.id > after]

        def begun():
            return any(map(moves, since()))

        await self.telegram.until(begun, TIMEOUT)
        return [message.text.split()[0] for message in since() if not message.from_bot]


@pytest.fixture
async def demo():
    clock = FastClock()
    clock.set_speed(5)
    async with playground(0, clock) as (url, telegram), aiohttp.ClientSession(url) as site:
        await site.post("/do", json={"do": "enter", "language": "en"})
        yield Demo(site, telegram, clock)


@pytest.mark.long
async def test_play_works_after_forget_after_a_closed_game_and_many_times_in_a_row(demo):
    alex = demo.alex
    await alex.dm("/forget")
    await alex.tap(await alex.chat.wait_for(button="Erase"), "Erase")
    assert await demo.play("mafia") == ["/mafia", "/addbot", "/go"]

    await alex.say(demo.group, "/stop")
    assert await demo.play("mafia") == ["/mafia", "/addbot", "/go"]

    member = next(user for user in demo.telegram.users.values() if user.name == "Maria")
    for person in (alex, member, alex, alex):
        assert await demo.play("mafia", person) == ["/stop", "/mafia", "/addbot", "/go"]

    await alex.say(demo.group, "/pirats")
    assert await demo.play("pirats") == ["/stop", "/stop", "/pirats", "/addbot", "/go"]
    await demo.telegram.until(
        lambda: all(message.photo for message in demo.group.messages if moves(message)), TIMEOUT
    )
