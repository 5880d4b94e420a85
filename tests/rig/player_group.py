"""Simulated people who open a lobby, start a game and play it to the end."""

import asyncio
import math
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from random import Random

from redis.exceptions import RedisError

from bot.playground.standin import Person, Receipt, Update
from bot.tables import lookup
from tests.rig import mafia, pirats
from tests.rig.text_matching import says, wording

RESEND_AFTER = 5
"""Real seconds after which the command is sent again if no lobby has opened."""
STRATEGIES = {"mafia": mafia, "pirats": pirats}


@dataclass(slots=True)
class Tap:
    person: Person
    data: str
    update: Update
    receipt: Receipt | None = None


@dataclass(slots=True)
class TypedLine:
    table: str
    person: Person
    words: str
    """They end with a number that no other line of this group has."""
    typed: float
    handled: float = math.inf
    """When the bot accepted the update."""


@dataclass(frozen=True, slots=True)
class Prompt:
    """A message's game buttons, as one person saw them."""

    players: "PlayerGroup"
    person: Person
    rng: Random
    message: object
    text: str
    buttons: dict
    """By action."""

    @property
    def is_slow(self):
        return wording("pace-slow") in self.text

    def actions(self, *verbs):
        return [action for action in self.buttons if action.startswith(verbs)]

    async def press(self, action):
        """Taps the action's button, and returns the toast."""
        return await self.players.tap(self.person, self.message, self.buttons[action].data)


class PlayerGroup:
    def __init__(
        self,
        rig,
        game,
        group,
        people,
        seed,
        *,
        computers=0,
        think=(1, 5),
        room=False,
        solo=False,
        slow=False,
        deck="",
        talk=0,
    ):
        """With `room` or `solo`, they play in their private chats and `group` is unused.

        `talk` is the chance that a person types a line before they answer a prompt.
        """
        self.game = game
        self.room = room
        self.solo = solo
        words = ("room" * room, game, "slow" * slow, deck, str(computers) * solo)
        self._command = " ".join(filter(None, words))
        self.group = group
        self.people = people
        self.think = think
        self.tables = []
        """The ids of the games that have begun."""
        self.finished = set()
        self.taps = []
        self.lines = []
        self._talk = talk
        self._line_numbers = count(1)
        self._rig = rig
        self._seed = seed
        self._computers = computers
        self._lobbies = {}
        """By table: its lobby or, as a solo game has none, its first panel."""
        self._offers = {}
        """By table: the message that offers a lone player who is out the result."""
        self._panels = defaultdict(dict)
        """By chat and id: the messages that have had game buttons."""
        self._news = {reader: asyncio.Event() for reader in (self, *people)}

    async def play(self):
        table = await self.gather()
        await self.finish(table)
        return table

    async def gather(self):
        """Opens a lobby, fills it and starts the game. Returns the table's id."""
        while True:
            known = len(self._lobbies)
            while len(self._lobbies) == known:
                await self._open()
                with suppress(TimeoutError):
                    async with asyncio.timeout(RESEND_AFTER):
                        await self._until(lambda known=known: len(self._lobbies) > known)
            table, lobby = [*self._lobbies.items()][-1]
            if self.solo or await self._fill(table, lobby):
                self.tables.append(table)
                return table

    async def finish(self, table):
        """Plays until the result is posted."""
        async with asyncio.TaskGroup() as group:
            tasks = [
                group.create_task(self._answer_prompts(person, table)) for person in self.people
            ]
            await self._until(lambda: table in self.finished or table in self._offers)
            if table not in self.finished:
                await self.tap(self.people[0], self._offers[table], f"result:{table}")
                await self._until(lambda: table in self.finished)
            for task in tasks:
                task.cancel()

    async def tap(self, person, message, data):
        tap = Tap(person, data, person.tap(message, data=data))
        self.taps.append(tap)
        tap.receipt = await self._rig.deliver(tap.update)
        return tap.receipt.text

    def notice(self, change):
        message = change.message
        for button in message.buttons if change.kind in ("sent", "edited") else ():
            match (button.data or "").split(":"):
                case ["l", table, _]:
                    if message.chat in (self.group, self.people[0].chat):
                        self._lobbies[table] = message
                case ["x" | "log", table, *_]:  # a result offers its record or its chronicle
                    self.finished.add(table)
                case ["result", table]:
                    self._offers[table] = message
                case ["g", table, *_]:
                    if self.solo:
                        self._lobbies.setdefault(table, message)
                    self._panels[message.chat][message.id] = message
        for event in self._news.values():
            event.set()

    async def _until(self, condition):
        while not condition():
            self._news[self].clear()
            await self._news[self].wait()

    async def _open(self):
        """Sends the opening command, unless a private table is open: it could open a second."""
        opener, private = self.people[0], self.room or self.solo
        with suppress(RedisError, TimeoutError):
            if not (private and await lookup.tables_of(self._rig.store, opener.id)):
                chat = opener.chat if private else self.group
                await self._rig.deliver(opener.say(chat, f"/{self._command}"))

    async def _join(self, guest, table, lobby):
        if self.room:
            await self._rig.deliver(guest.start(f"j_{table}"))
        else:
            await self.tap(guest, lobby, f"l:{table}:join")

    async def _fill(self, table, lobby):
        """Joins everyone and starts the game. Returns False if the lobby closed first."""
        opener, *guests = self.people
        for _ in range(self._computers):
            await self.tap(opener, lobby, f"l:{table}:addbot")
        while True:
            await asyncio.gather(*(self._join(guest, table, lobby) for guest in guests))
            toast = await self.tap(opener, lobby, f"l:{table}:go")
            if says(toast, "toast-go", "lobby-started-already", "lobby-gone"):
                return not says(toast, "lobby-gone")
            await self._pause(Random(self._seed))

    async def _answer_prompts(self, person, table):
        rng = Random(f"{self._seed}:{person.name}:{len(self.tables)}")
        strategy, news, answered = STRATEGIES[self.game], self._news[person], set()
        while True:
            news.clear()
            for chat in (self.group, person.chat):
                phase, prompt = self._prompt(person, rng, chat, table)
                if prompt and phase not in answered and strategy.concerns(prompt):
                    await self._pause(rng)
                    if self._talk and rng.random() < self._talk:
                        await self._type(table, person, strategy.remark(prompt))
                    if await strategy.answer(prompt):
                        answered.add(phase)
                    news.set()
            await news.wait()

    async def _type(self, table, person, remark):
        if remark:
            words = f"{remark} (line {next(self._line_numbers)})"
            self.lines.append(line := TypedLine(table, person, words, self._rig.clock.now()))
            await self._rig.deliver(person.dm(words))
            line.handled = self._rig.clock.now()

    def _prompt(self, person, rng, chat, table):
        """Returns the phase and prompt of the newest message with this table's buttons."""
        panels = self._panels[chat]
        while panels:
            message = panels[max(panels)]
            shown = () if message.deleted else message.buttons
            if ours := [b for b in shown if (b.data or "").startswith(f"g:{table}:")]:
                buttons = {button.data.split(":")[3]: button for button in ours}
                prompt = Prompt(self, person, rng, message, message.text, buttons)
                return ours[0].data.split(":")[2], prompt
            del panels[message.id]
        return None, None

    async def _pause(self, rng):
        await asyncio.sleep(self._rig.clock.span(rng.uniform(*self.think)))
