"""Telegram calls for a round of ten-player Mafia, counted on the test clock.

The players of `mafia_players` play at one table: first on an idle bot, then on one paced as if it
were as busy as in `crowd`. A game's lobby, cards and result are averaged over its rounds.
"""

import heapq
import random
from collections import Counter
from contextlib import AsyncExitStack
from itertools import count
from tempfile import TemporaryDirectory
from unittest.mock import patch

from bot.delivery.pacing import CROWDED, Pacer
from tests.bench import mafia_players
from tests.bench.crowd import KINDS, kind_of
from tests.bench.figures import Row
from tests.bench.traffic import Call, every_picture, prompt_of
from tests.chat.club import Club
from tests.rig.player_group import Prompt

TARGET = 38
GAMES = 12


async def measure(quick):
    rows = []
    for name, load in (("quiet", 0), ("crowded", CROWDED)):
        calls, nights = await _count(1 if quick else GAMES, load)
        total = calls.total() / nights
        target = (f"at most {TARGET}", total <= TARGET) if load else ()
        rows.append(Row(f"API calls a round, {name}", f"{total:.1f} (n={nights})", *target))
        for place in ("group", "private"):
            kinds = (f"{calls[kind, place] / nights:.1f} {kind}s" for kind in (*KINDS, "other"))
            rows.append(Row(f"  {place}", ", ".join(kinds)))
    return rows


async def _count(games, load):
    def pacer(clock, group, **_):
        return Pacer(clock, group, load)

    club, calls, nights = Club(None, "en"), Counter(), 0
    async with club.telegram, AsyncExitStack() as stack:
        stack.enter_context(patch("secrets.randbits", random.Random(0).getrandbits))
        stack.enter_context(patch("bot.delivery.sender.Pacer", pacer))
        stack.enter_context(every_picture())
        await club.start(data_dir=stack.enter_context(TemporaryDirectory()))
        stack.push_async_callback(club.stop)
        for seed in range(games):
            group, people = await club.group(10, bot="admin")
            await club.wait(70)
            before = len(club.telegram.calls)
            nights += await TimedGame(club, group, people, random.Random(seed)).play()
            made = (Call(c.at, c.method, c.chat_id) for c in [*club.telegram.calls][before:])
            calls.update(kind_of(call) for call in made if call.chat)
    return calls, nights


class TimedGame:
    """One game, in which each prompt is answered when `mafia_players` would answer it."""

    def __init__(self, club, group, people, rng):
        self._club, self._group, self._people, self._rng = club, group, people, rng
        self._seen, self._due, self._order = set(), [], count()

    async def play(self):
        """Plays the game, and returns its number of nights."""
        club = self._club
        await club.game("mafia", self._group, self._people)
        while await club.table(self._group):
            self._read(self._group, self._people)
            for person in self._people:
                self._read(person.chat, [person])
            while self._due and self._due[0][0] <= club.clock.time:
                await heapq.heappop(self._due)[2]()
            await club.wait(1)
        await club.wait(70)
        return len({phase for (_, phase), _ in self._seen if phase.startswith("n")})

    async def tap(self, person, message, data):
        return (await person.tap(message, data=data)).text

    def _read(self, chat, readers):
        for message in chat.bot_messages[-4:]:
            if (key := prompt_of(message)) and (key, chat) not in self._seen:
                self._seen.add((key, chat))
                for person in readers:
                    buttons = mafia_players.moves_on(message)
                    prompt = Prompt(self, person, self._rng, message, message.text, buttons)
                    for delay, act in mafia_players.plan(prompt):
                        due = self._club.clock.time + delay, next(self._order), act
                        heapq.heappush(self._due, due)
