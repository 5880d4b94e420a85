"""CPU for a Mafia tap, over 40 connections, beside stock bots that get the same taps.

Every player of every game nominates once. With edits, the count runs under Telegram's real limits
until every panel is fresh, so several taps share an edit: the fewer, the slower the machine.
"""

import msgspec

from tests.bench import baselines
from tests.bench.figures import Row
from tests.bench.hall import PLAYERS, Hall
from tests.bench.machine import cpu_seconds
from tests.rig import Rig


async def measure(quick):
    pins, games = baselines.install(), 40 if quick else 500
    taps = games * PLAYERS
    async with Rig(scale=1) as rig:
        hall = Hall(rig)
        await hall.open()
        await hall.grow(games)
        async with hall.edits_held():
            await hall.storm(games)
            bare, redis = await hall.cost(taps)
        edits = -_edits(hall)
        whole, _ = await hall.cost(taps, settle=True)
        edits += _edits(hall)
        sample = hall.tap().payloads[0]
        stock, aiogram = [await _baseline(name, rig, hall, taps // 2) for name in baselines.SCRIPTS]

    message = sample["callback_query"]["message"]
    buttons = sum(map(len, message["reply_markup"]["inline_keyboard"]))
    size = len(msgspec.json.encode(sample)) / 1000
    return [
        Row("games, accepted taps", f"{games}, {taps}"),
        Row("a tap", f"{size:.1f} KB, {len(message['entities'])} entities, {buttons} buttons"),
        Row("baselines", ", ".join(pins)),
        Row("run_webhook, answering by an API call", f"{stock:.2f} ms"),
        Row("aiogram, answering by an API call", f"{aiogram:.2f} ms"),
        _ratio("without edits, to run_webhook", bare, stock, 5),
        _ratio("without edits, to aiogram", bare, aiogram, 2),
        _ratio(f"with {edits / taps:.2f} edits a tap, to run_webhook", whole, stock, 3),
        Row("one edit, by the difference", f"{(whole - bare) * taps / edits:.2f} ms"),
        Row("Redis's own CPU, without edits", f"{redis:.2f} ms"),
    ]


async def _baseline(name, rig, hall, taps):
    async with baselines.running(name, rig) as baseline:
        await hall.storm(taps // 10, baseline.url)
        before = cpu_seconds(baseline.pid)
        await hall.storm(taps, baseline.url)
        return (cpu_seconds(baseline.pid) - before) * 1000 / taps


def _edits(hall):
    return sum(game.panel.edits for game in hall.games)


def _ratio(name, ours, theirs, parts):
    target = f"at most 1/{parts} ({theirs / parts:.2f} ms)"
    return Row(name, f"{ours:.2f} ms, {ours / theirs:.2f} of it", target, ours <= theirs / parts)
