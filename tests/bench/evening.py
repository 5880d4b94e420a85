"""Consecutive games of Mafia at a full table, in a large group that never stops talking.

It runs on the test clock, on which a call to Telegram takes no time. So the delays come only from
the rate limits and the bot's pacing, and are the same on any machine.
"""

import argparse
import asyncio
import heapq
import sys
import tempfile
from collections import Counter
from itertools import count
from pathlib import Path

from structlog.testing import capture_logs

from bot.games import GAMES
from bot.tables.model.position import Position
from bot.tables.model.table import Lobby, Running
from engine.game import PUBLIC
from tests.bench import machine
from tests.bench.figures import Row, delays, percentile, table
from tests.bench.traffic import every_picture
from tests.chat.club import Club
from tests.golden.transcript import Transcript

SEATS = GAMES["mafia"].game.max_players
CHATTER = ("ну и кто?", "давайте быстрее", "я за чаем", "ахаха", "это было подозрительно", "го ещё")
COMMANDS = ("/next", "/top", "/top неделя", "/stats", "/status", "/rules", "/help")
COMMAND_SHARE = 0.005
PROMPT_WITHIN = 5
DEEPEST = 35
"""The most messages allowed below the live panel. The manual says "about 30"."""


class Evening:
    def __init__(self, club, group, crowd, seats, rate):
        self.club, self.group, self.crowd, self.seats, self.rate = club, group, crowd, seats, rate
        self.rng, self.clock = club.rng, club.clock
        self.keen = crowd[1 : 1 + 2 * seats]
        self.results, self.sizes, self.depths, self.written = [], [], [], 0
        self.panels = {}
        """Each chat's newest message with a game's or a lobby's buttons."""
        self.due = {}
        """For each private prompt and role card, when its phase began."""
        self.delivered = {}
        self.asked, self.answered = {}, {}
        self.began, self.posted = [], []
        """When each phase began, and when each panel was posted in the group."""
        self._plans, self._order, self._phase = [], count(), None
        self._below = set()
        """The messages sent in the group since its newest panel, and not deleted."""
        club.telegram.listeners.append(self._see)

    async def play(self, games):
        await self.group.owner.say(self.group, "/mafia")
        while len(self.results) < games:
            await self._follow_table()
            while self._plans and self._plans[0][0] <= self.clock.time:
                _, _, act, arguments = heapq.heappop(self._plans)
                await act(*arguments)
            await self._talk()
            await self.club.wait(1 / self.rate)
        self._plans.clear()
        await self.club.wait(30)

    @property
    def delays(self):
        return [self.delivered.get(key, float("inf")) - began for key, began in self.due.items()]

    @property
    def group_delays(self):
        return [next(at for at in self.posted if at >= began) - began for began in self.began]

    def _soon(self, earliest, latest, act, *arguments):
        at = self.clock.time + self.rng.uniform(earliest, latest)
        heapq.heappush(self._plans, (at, next(self._order), act, arguments))

    async def _follow_table(self):
        """Reads the stored table, only to learn what is due.

        Players act on the buttons they see.
        """
        live = await self.club.table(self.group)
        if isinstance(live, Running):
            self.depths.append(len(self._below))
        if live is None or self._phase == (phase := (live.id, live.timing.phase)):
            return
        first, self._phase = not self._phase or self._phase[1] == "lobby", phase
        if isinstance(live, Lobby):
            for person in self.keen:
                self._soon(3, 40, self._join, person)
                self._soon(100, 170, self._join, person)
            return
        if live.knows_phase(PUBLIC):
            self.began.append(live.timing.began)
        awaited = Position(live).awaited
        self.sizes += [len(live.humans)] * first
        for seat, user in live.humans.items():
            if first:
                self.due[user, live.id, "card"] = live.timing.began
            if live.panel_of(seat) and seat in awaited:
                self.due[(user, *phase)] = live.timing.began
            self._soon(5, 0.6 * live.timing.seconds, self._move, self.club.telegram.users[user])

    def _see(self, change):
        message, now = change.message, self.clock.time
        chat = message.chat
        if change.kind == "deleted":
            self._below.discard(message)
        elif change.kind == "sent" and chat is self.group:
            is_panel = "<tg-time" in message.html
            self._below = set() if is_panel else self._below | {message}
            self.posted += [now] * is_panel
        if not message.from_bot or change.kind not in ("sent", "edited"):
            return
        moves = [b.data.split(":") for b in message.buttons if (b.data or "")[:2] in ("g:", "l:")]
        if moves and (change.kind == "sent" or chat is not self.group):
            self.panels[chat] = message
        if chat is self.group:
            self.answered.setdefault(message.reply_to, now)
            if change.kind == "sent" and "🏆" in message.text:
                self.results.append(message)
                self._soon(10, 20, self._again, message)
        elif moves and moves[0][0] == "l":
            self._soon(3, 70, chat.user.tap, message, message.buttons[0])
        elif moves:
            self.delivered.setdefault((chat.id, *moves[0][1:3]), now)
        elif "Ваша роль" in message.text:
            self.delivered.setdefault((chat.id, self._phase[0], "card"), now)

    async def _talk(self):
        person = self.rng.choice(self.keen if self.rng.random() < 0.6 else self.crowd)
        asks = self.rng.random() < COMMAND_SHARE
        said = await person.say(self.group, self.rng.choice(COMMANDS if asks else CHATTER))
        self.written += 1
        if asks and said.message.text != "/status":
            self.asked[said.message] = self.clock.time

    async def _again(self, result):
        await self.rng.choice(self.keen).tap(result, result.buttons[0])

    async def _join(self, person):
        panel = self.panels[self.group]
        if panel.buttons and panel.buttons[0].data.startswith("l:"):
            await person.tap(panel, panel.buttons[0])

    async def _move(self, person):
        """Makes a move. Choices favour the first target, as with random ones no game would end."""
        for chat in (person.chat, self.group):
            panel = self.panels.get(chat)
            prefix = "g:{}:{}:".format(*self._phase)
            offered = {
                button.data.removeprefix(prefix): button
                for button in (panel.buttons if panel else ())
                if (button.data or "").startswith(prefix)
            }
            aimed = [b for a, b in offered.items() if a[-1].isdigit() and person.name != b.text]
            if "ready" in offered:
                chosen = [self.rng.choice(aimed[:4]), offered["ready"]]
            elif any(action.startswith("compare") for action in offered):
                chosen = self.rng.sample(aimed, 2)
            else:
                agrees = self.rng.random() < 0.7 if chat is self.group else "nobody" in offered
                leaning = aimed[:1] if agrees else aimed
                chosen = self.rng.sample(leaning or [*offered.values()], bool(offered))
            for button in chosen:
                await person.tap(panel, button)
            if chosen:
                return


async def run_evening(club, games, seats=SEATS, people=300, rate=3, **settings):
    crowd = await club.people(people, started=False)
    for number, person in enumerate(crowd):
        person.last_name = "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЭЮЯ"[number // 16 % 27] + "ных"
    for person in crowd[: 1 + 2 * seats]:
        await person.start()
    group = club.telegram.group("Мафия по пятницам", *crowd, bot="admin")
    await club.configure(group, mafia__cap=seats, **settings)
    evening = Evening(club, group, crowd, seats, rate)
    await evening.play(games)
    return evening


def figures(evening):
    refused, answered = evening.club.telegram.refused, evening.answered
    floods = sum(call.status == 429 for call in refused)
    others = Counter(call.description[:40] for call in refused if call.status != 429)
    waits = [answered[command] - at for command, at in evening.asked.items() if command in answered]
    minutes, depths = evening.written / evening.rate / 60, evening.depths
    deep = f"p95 {percentile(depths, 95)}, worst {max(depths)}"
    full = set(evening.sizes) == {evening.seats}
    return [
        Row("players in each game", str(evening.sizes), str(evening.seats), full),
        Row("messages written", f"{evening.written} in {minutes:.0f} min"),
        Row("answers of 429", str(floods), "none", not floods),
        *(Row("refused", f"{times} × {why}") for why, times in others.items()),
        delays("a private prompt or card is late", evening.delays, 100, PROMPT_WITHIN),
        delays("a group's prompt is late", evening.group_delays, 100, PROMPT_WITHIN),
        Row("messages under the live panel", deep, f"at most {DEEPEST}", max(depths) <= DEEPEST),
        Row("commands with a reply of their own", f"{len(waits)} of {len(evening.asked)}"),
        Row("such a reply waits", f"p95 {percentile(waits, 95):.0f} s"),
    ]


async def measure(quick, games=3, transcript=None, **settings):
    with tempfile.TemporaryDirectory() as folder, capture_logs(), every_picture():
        redis, url = await _redis(Path(folder))
        club = Club(url, "ru")
        try:
            async with club.telegram:
                recording = Transcript(club.telegram) if transcript else None
                await club.start()
                evening = await run_evening(
                    club, 1 if quick else games, 8 if quick else SEATS, **settings
                )
                await club.stop()
        finally:
            redis.terminate()
            await redis.wait()
    if transcript:
        await asyncio.to_thread(transcript.write_text, str(recording), encoding="utf-8")
    return figures(evening)


async def _redis(folder):
    options = ["--port", "0", "--unixsocket", str(folder / "socket"), "--save", ""]
    server = await asyncio.create_subprocess_exec(
        machine.REDIS, *options, cwd=folder, stdout=asyncio.subprocess.DEVNULL
    )
    while not (folder / "socket").exists() and server.returncode is None:  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    return server, f"unix://{folder / 'socket'}"


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench.evening", description=__doc__)
    parser.add_argument("--games", type=int, default=3)
    parser.add_argument("--hush", choices=("players", "everyone", "off"), default="players")
    parser.add_argument("--transcript", type=Path, help="write every chat to this file")
    rows = asyncio.run(measure(False, **vars(parser.parse_args())))
    print(table({"evening": rows}))
    return int(any(row.met is False for row in rows))


if __name__ == "__main__":
    sys.exit(main())
