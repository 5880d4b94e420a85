"""Ten-player Mafia games that share 30 messages a second.

Groups start evenly over one round, the next two rounds are measured, and a game that ends is
followed by another. Under TIME_SCALE the limits shrink with the timers, and figures are in game
seconds: the bot's own delays count for more than they would in real time.
"""

import asyncio
import time
from collections import Counter
from itertools import pairwise
from statistics import fmean

from bot.delivery.pacing import JAMMED_CLOSE
from bot.tables.model.venue import ROOM
from engine.game import PUBLIC
from tests.bench import history, mafia_players
from tests.bench.figures import Row, delays
from tests.bench.mafia_players import ROUND
from tests.bench.traffic import Traffic, in_background
from tests.rig import Rig

TARGET = 160
BUDGET = 30
TAIL = 25
"""Seconds that play continues after the measured period, so that its last moves are shown."""
KINDS = ("send", "edit", "delete")


async def measure(quick):
    games, scale, seconds = (12, 0.15, ROUND) if quick else (TARGET, 0.5, 2 * ROUND)
    async with Rig(scale) as rig:
        traffic, span = Traffic(rig), rig.clock.span
        groups = (mafia_players.keep_playing(rig, n, n * ROUND / games) for n in range(games))
        async with in_background(groups):
            await asyncio.sleep(span(ROUND))
            began = time.time()
            await asyncio.sleep(span(seconds))
            ended = time.time()
            await asyncio.sleep(span(TAIL))
        histories = await history.read(rig, rig.player_groups)
        refused = sum(call.status == 429 for call in rig.telegram.refused)

    steps = history.within(histories, began, ended)
    playing = len({table.chat for table, _ in steps})
    nights = [len(step.state.in_game) for _, step in steps if opens(step, "n")]
    dawns = ([step.at for step in course if opens(step, "d")] for _, course in histories)
    lengths = [(end - start) / scale for times in dawns for start, end in pairwise(times)]
    early = ended - span(JAMMED_CLOSE)
    calls = Counter(map(kind_of, traffic.between(began, ended)))
    spent = sum(number for (kind, _), number in calls.items() if kind in ("send", "edit"))

    def a_round(place):
        return ", ".join(f"{calls[k, place] / len(nights):.1f} {k}s" for k in (*KINDS, "other"))

    return [
        Row(f"games, at TIME_SCALE={scale}", str(playing), f"at least {TARGET}", playing >= TARGET),
        Row(
            "rounds", f"{len(nights)} of {fmean(lengths):.0f} s; {fmean(nights):.1f} awake at night"
        ),
        Row("answers of 429", str(refused), "none", not refused),
        delays("a prompt is late", [*lateness(traffic, steps)], 95, 3),
        delays("a panel is stale", history.staleness(traffic, histories, began, ended), 95, 20),
        delays(
            "a night prompt keeps its keys", [*stale_buttons(traffic, histories, began, early)], 95
        ),
        Row("API calls a round", f"{calls.total() / len(nights):.1f}"),
        Row("  in the group", a_round("group")),
        Row("  in private", a_round("private")),
        Row("share of the budget used", f"{spent / seconds / BUDGET:.0%}"),
    ]


def opens(step, letters):
    """Whether the step begins a phase of one of these kinds: d discussion, v vote, n night."""
    return bool(step.opens) and step.opens[0] in letters


def lateness(traffic, steps):
    for table, step in steps:
        chats = [chat for chat, _ in table.addresses(PUBLIC)] if opens(step, "dv") else []
        if chats and table.venue is ROOM:  # there, only players who can move get buttons
            chats = [table.humans[seat] for seat in table.registered.game.phase(step.state).awaited]
        if opens(step, "n"):
            chats = [table.humans[seat] for seat in step.state.in_game]
        prompt = table.id, step.opens
        for chat in chats:
            yield traffic.wait(chat, step.at, lambda shown, prompt=prompt: shown.prompt == prompt)


def stale_buttons(traffic, histories, began, ended):
    for table, course in histories:
        for night, dawn in pairwise(step for step in course if step.opens):
            if opens(night, "n") and began <= dawn.at < ended:
                for chat in (table.humans[seat] for seat in night.state.in_game):
                    yield traffic.wait(chat, dawn.at, lambda shown: not (shown.new or shown.prompt))


def kind_of(call):
    kind = next((kind for kind in KINDS if call.method.startswith(kind)), "other")
    return kind, "private" if (call.chat or 0) > 0 else "group"
