"""CPU for a Mafia tap, over 40 connections, beside an empty aiogram bot that gets the same taps.

Both answer in the webhook's response. Every player of every game nominates once. The figure with
edits is measured under Telegram's real limits until every panel is up to date, so several taps
share an edit. The bots alternate for a few rounds, as a machine's speed drifts, and each figure is
a median.
"""

from contextlib import AsyncExitStack
from statistics import median

import msgspec

from tests.bench import baselines
from tests.bench.cloned_games import PLAYERS, ClonedGames
from tests.bench.figures import Row
from tests.bench.machine import cpu_seconds
from tests.conformance import aiogram_env
from tests.rig import Rig

TARGET = 0.5


async def measure(quick):
    pins, games = aiogram_env.install(), 40 if quick else 200
    taps = games * PLAYERS
    async with Rig(scale=1) as rig, AsyncExitStack() as stack:
        clones = ClonedGames(rig)
        await clones.open()
        await clones.grow(games)
        others = [
            await stack.enter_async_context(baselines.running(variant, rig))
            for variant in baselines.VARIANTS
        ]
        async with clones.edits_held():
            for url in [None, *(other.url for other in others)]:
                await clones.tap_burst(games, url)
            rounds = [await _round(clones, others, taps) for _ in range(1 if quick else 7)]
        await clones.settle()
        before = _edits(clones)
        whole, _ = await clones.cost(taps, settle=True)
        edits = (_edits(clones) - before) / taps
        sample = clones.tap().payloads[0]

    ours, redis, stock, tuned = map(median, zip(*rounds, strict=True))
    ratios = sorted(each[0] / each[3] for each in rounds)
    message = sample["callback_query"]["message"]
    buttons = sum(map(len, message["reply_markup"]["inline_keyboard"]))
    size = len(msgspec.json.encode(sample)) / 1000
    return [
        Row("games, rounds, accepted taps in each", f"{games}, {len(rounds)}, {taps}"),
        Row("a tap", f"{size:.1f} KB, {len(message['entities'])} entities, {buttons} buttons"),
        Row("Igroteka, without edits", f"{ours:.2f} ms"),
        _ratio(f"{pins[0]}, as it comes", ours, stock),
        _ratio("with our event loop, JSON and collector", ours, tuned),
        Row("  best and worst round", f"{ratios[0]:.2f}, {ratios[-1]:.2f} of it"),
        Row("Redis's own CPU", f"{redis:.2f} ms"),
        Row(f"Igroteka, with {edits:.2f} edits a tap", f"{whole:.2f} ms"),
    ]


async def _round(clones, others, taps):
    """Returns the CPU milliseconds per tap of the bot, of Redis and of each baseline."""
    return *await clones.cost(taps), *[await _baseline(other, clones, taps) for other in others]


async def _baseline(baseline, clones, taps):
    before = cpu_seconds(baseline.pid)
    await clones.tap_burst(taps, baseline.url)
    return (cpu_seconds(baseline.pid) - before) * 1000 / taps


def _edits(clones):
    return sum(game.panel.edits for game in clones.games)


def _ratio(name, ours, theirs):
    figure = f"{theirs:.2f} ms; ours is {ours / theirs:.2f} of it"
    return Row(name, figure, f"at most {TARGET}", ours <= theirs * TARGET)
