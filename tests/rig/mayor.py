"""A simulated mayor, who hosts games on the mayor's phone and enters the moves at random."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from random import Random

from redis.exceptions import RedisError

from bot.mayor import model
from bot.playground.standin import Person
from bot.screens.mafia.phone.layout import TICK
from bot.screens.phone import AGAIN, SHOW
from engine.mafia.roles import Role
from engine.mafia.script.cues import CARDS, NEXT, NOBODY

PLAYERS = "Ann, Bob, Cleo, Dan, Eve, Fred, Gina, Hugh"
ENTRIES = {CARDS, NEXT, NOBODY, *Role}
"""The actions that make an entry, besides the seats' numbers."""
NEXT_SHARE = 0.4
PATIENCE = 10
"""Real seconds after which the mayor asks again for a screen that has not come."""


@dataclass(slots=True)
class HostedGame:
    person: Person
    entries: list[str] = field(default_factory=list)


class Mayor:
    def __init__(self, rig, deck, seed, think):
        self.think = think
        self.games = []
        self._rig = rig
        self._deck = deck
        self._rng = Random(seed)
        self._seen = set()
        self._screens = asyncio.Queue()
        rig.telegram.listeners.append(self._notice)

    async def play(self):
        """Hosts one game, as a new person, because the bot keeps only a person's latest game."""
        self.games.append(game := HostedGame(self._rig.telegram.person("Leodore")))
        await self._open(game.person)
        message, buttons = await self._next_screen(partial(self._open, game.person))
        while AGAIN not in buttons:
            await asyncio.sleep(self._rig.clock.span(self._rng.uniform(*self.think)))
            action = self._choose(buttons)
            game.entries.append(action)
            screen = buttons[action].data.removesuffix(action)
            await self._tap(message, screen + action)
            message, buttons = await self._next_screen(partial(self._tap, message, screen + SHOW))

    async def _open(self, person):
        """Sends the command, unless the game is open: that would replace it."""
        with suppress(RedisError, TimeoutError):
            if not await self._rig.store.read(model.Mayor, person.id):
                await self._rig.deliver(person.dm(f"/mayor {self._deck} {PLAYERS}"))

    async def _tap(self, message, data):
        await self._rig.deliver(self.games[-1].person.tap(message, data=data))

    def _choose(self, buttons):
        unticked = (action for action in buttons if not buttons[action].text.startswith(TICK))
        offered = [action for action in unticked if action.isdigit() or action in ENTRIES]
        goes_on = NEXT in offered and self._rng.random() < NEXT_SHARE
        return NEXT if goes_on else self._rng.choice(offered)

    async def _next_screen(self, ask_again):
        while True:
            try:
                return await asyncio.wait_for(self._screens.get(), PATIENCE)
            except TimeoutError:
                await ask_again()

    def _notice(self, change):
        """Queues each screen once. No two are alike, as the buttons hold the screen's number."""
        message = change.message
        if not (self.games and message.chat is self.games[-1].person.chat):
            return
        ours = [button for button in message.buttons if (button.data or "").startswith("m:")]
        if ours and message.keyboard not in self._seen:
            self._seen.add(message.keyboard)
            self._screens.put_nowait((message, {b.data.split(":")[3]: b for b in ours}))
