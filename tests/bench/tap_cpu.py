"""CPU for a Mafia tap, over 40 connections, beside stock bots that get the same taps.

Every player of every game nominates once. With edits, the count runs under Telegram's real limits
until every panel is fresh, so several taps share an edit. The bots take turns for a few rounds,
as a machine's speed drifts, and each figure is the median of its rounds.
"""

from contextlib import AsyncExitStack
from statistics import median
from typing import NamedTuple

import msgspec

from tests.bench import baselines
from tests.bench.figures import Row
from tests.bench.hall import PLAYERS, Hall
from tests.bench.machine import cpu_seconds
from tests.rig import Rig


class Round(NamedTuple):
    """Milliseconds a tap."""

    bare: float
    redis: float
    whole: float
    stock: float
    aiogram: float
    edits: float
    """How many a tap."""


async def measure(quick):
    pins, games = baselines.install(), 40 if quick else 500
    taps = games * PLAYERS
    async with Rig(scale=1) as rig, AsyncExitStack() as stack:
        hall = Hall(rig)
        await hall.open()
        await hall.grow(games)
        others = [
            await stack.enter_async_context(baselines.running(n, rig)) for n in baselines.SCRIPTS
        ]
        for url in [None, *(other.url for other in others)]:
            await hall.storm(games, url)
        rounds = [await _round(hall, others, taps) for _ in range(1 if quick else 5)]
        sample = hall.tap().payloads[0]

    bare, redis, whole, stock, aiogram, edits = map(median, zip(*rounds, strict=True))
    message = sample["callback_query"]["message"]
    buttons = sum(map(len, message["reply_markup"]["inline_keyboard"]))
    size = len(msgspec.json.encode(sample)) / 1000
    ratios = sorted(each.bare / each.stock for each in rounds)
    return [
        Row("games, rounds, accepted taps in each", f"{games}, {len(rounds)}, {taps}"),
        Row("a tap", f"{size:.1f} KB, {len(message['entities'])} entities, {buttons} buttons"),
        Row("baselines", ", ".join(pins)),
        Row("run_webhook, answering by an API call", f"{stock:.2f} ms"),
        Row("aiogram, answering by an API call", f"{aiogram:.2f} ms"),
        _ratio("without edits, to run_webhook", bare, stock, 5),
        Row("  best and worst round", f"{ratios[0]:.2f}, {ratios[-1]:.2f} of it"),
        _ratio("without edits, to aiogram", bare, aiogram, 2),
        _ratio(f"with {edits:.2f} edits a tap, to run_webhook", whole, stock, 3),
        Row("one edit, by the difference", f"{(whole - bare) / edits:.2f} ms"),
        Row("Redis's own CPU, without edits", f"{redis:.2f} ms"),
    ]


async def _round(hall, others, taps):
    async with hall.edits_held():
        bare, redis = await hall.cost(taps)
    before = _edits(hall)
    whole, _ = await hall.cost(taps, settle=True)
    theirs = [await _baseline(other, hall, taps // 2) for other in others]
    return Round(bare, redis, whole, *theirs, (_edits(hall) - before) / taps)


async def _baseline(baseline, hall, taps):
    before = cpu_seconds(baseline.pid)
    await hall.storm(taps, baseline.url)
    return (cpu_seconds(baseline.pid) - before) * 1000 / taps


def _edits(hall):
    return sum(game.panel.edits for game in hall.games)


def _ratio(name, ours, theirs, parts):
    target = f"at most 1/{parts} ({theirs / parts:.2f} ms)"
    return Row(name, f"{ours:.2f} ms, {ours / theirs:.2f} of it", target, ours <= theirs / parts)
