"""Ten-player Mafia games in groups that share 30 messages a second.

Tables start evenly over one round, the next two rounds are measured, and a game that ends is
followed by another. Under TIME_SCALE the limits shrink with the timers, and figures are in game
seconds: the bot's own delays count for more than they would in real time.
"""

import asyncio
import time
from collections import Counter
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from tests.bench import history, mafia_players
from tests.bench.figures import Row, delays
from tests.bench.mafia_players import ROUND
from tests.bench.traffic import Traffic, in_background
from tests.rig import Rig
from tests.rig.text_matching import wording

TARGET = 220
MOST_LATE = 3
MOST_STALE = 10
BUDGET = 30
TAIL = 45
"""Seconds that play continues after the measured period, so that its last moves are shown."""
KINDS = ("send", "edit", "delete")


class Played(NamedTuple):
    rows: list[Row]
    staleness: list[float]
    traffic: Traffic
    began: float
    ended: float


async def measure(quick):
    played = await play(TARGET, quick)
    return [*played.rows, delays("a panel is stale", played.staleness, 95, MOST_STALE)]


async def play(target, quick, **players):
    """Plays `target` games at once. `players` goes to `mafia_players.keep_playing`."""
    games, scale, seconds = (target // 16, 0.15, ROUND) if quick else (target, 0.5, 2 * ROUND)
    async with Rig(scale) as rig:
        traffic, span = Traffic(rig), rig.clock.span
        tables = (
            mafia_players.keep_playing(rig, n, n * ROUND / games, **players) for n in range(games)
        )
        async with in_background(tables):
            await asyncio.sleep(span(ROUND))
            began = time.time()
            await asyncio.sleep(span(seconds))
            ended = time.time()
            await asyncio.sleep(span(TAIL))
        histories = await history.read(rig, rig.player_groups)
        refused = sum(call.status == 429 for call in rig.telegram.refused)

    steps = history.within(histories, began, ended)
    playing = len({table.chat for table, _ in steps})
    shown = [each for chat in traffic.shown.values() for each in chat]
    declined = sum(wording("bot-busy") in each.text for each in shown)
    pictures = sum(call.method == "sendPhoto" for call in traffic.between(began, ended))
    nights = [len(step.state.in_game) for _, step in steps if opens(step, "n")]
    dawns = ([step.at for step in course if opens(step, "d")] for _, course in histories)
    lengths = [(end - start) / scale for times in dawns for start, end in pairwise(times)]
    calls = Counter(map(kind_of, traffic.between(began, ended)))
    spent = sum(number for (kind, _), number in calls.items() if kind in ("send", "edit"))

    def a_round(place):
        return ", ".join(f"{calls[k, place] / len(nights):.1f} {k}s" for k in (*KINDS, "other"))

    rows = [
        Row(f"games, at TIME_SCALE={scale}", str(playing), f"at least {target}", playing >= target),
        Row("new lobbies declined", str(declined), "none", not declined),
        Row(
            "rounds", f"{len(nights)} of {fmean(lengths):.0f} s; {fmean(nights):.1f} awake at night"
        ),
        Row("messages a round", f"{spent / len(nights):.1f}"),
        Row("  calls to the group", a_round("group")),
        Row("  calls to private chats", a_round("private")),
        Row("  pictures sent", f"{pictures / len(nights):.1f}", "some", pictures > 0),
        Row("share of the budget used", f"{spent / seconds / BUDGET:.0%}"),
        Row("answers of 429", str(refused), "none", not refused),
        delays("a prompt is late", [*lateness(traffic, steps)], 95, MOST_LATE),
    ]
    return Played(rows, history.staleness(traffic, histories, began, ended), traffic, began, ended)


def opens(step, letters):
    """Whether the step begins a phase of one of these kinds: d discussion, v vote, n night."""
    return bool(step.opens) and step.opens[0] in letters


def lateness(traffic, steps):
    for table, step in steps:
        chats = []
        if opens(step, "dv"):  # in a room, only players who can move get buttons
            chats = history.chats_of(table, table.registered.game.phase(step.state).awaited)
        if opens(step, "n"):
            chats = [table.humans[seat] for seat in step.state.in_game]
        prompt = table.id, step.opens
        for chat in chats:
            yield traffic.wait(chat, step.at, lambda shown, prompt=prompt: shown.prompt == prompt)


def kind_of(call):
    kind = next((kind for kind in KINDS if call.method.startswith(kind)), "other")
    return kind, "private" if (call.chat or 0) > 0 else "group"
