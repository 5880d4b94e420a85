"""How much later cards and prompts come with pictures than in text, at a table of 24.

Each run has a freshly started bot, which has drawn nothing and knows no file_id, and the same deal.
"""

import asyncio
import math

from tests.bench import history
from tests.bench.crowd import lateness, opens
from tests.bench.figures import Row
from tests.bench.traffic import Traffic, in_background
from tests.rig import Rig

PLAYERS = 24
SECONDS, TAIL = 300, 10
LOBBY = 10
"""Seconds that a table of 24 takes to gather, at the very least."""
STAGGER = 15
THINKING = (5, 25)
LIMIT = 1.0
PROMPTS = {"a discussion's panel": "d", "a vote's panel": "v", "a night prompt": "n"}


async def measure(quick):
    lobbies = LOBBY, 0
    runs = [(pictures, lobby) for lobby in lobbies for pictures in ("off", "on")]
    plays = (_play(*run, number * STAGGER, quick) for number, run in enumerate(runs))
    played, rows = dict(zip(runs, await asyncio.gather(*plays), strict=True)), []
    for lobby in lobbies:
        (text, _), (delays, photos) = played["off", lobby], played["on", lobby]
        target = (f"all {PLAYERS}", photos == PLAYERS) if lobby else ()
        rows.append(Row(f"dealt {lobby} s after first use: cards drawn", str(photos), *target))
        for kind, waits in delays.items():
            plain, rich = (max(each, default=math.nan) for each in (text[kind], waits))
            figure = f"{rich:.2f} s, in text {plain:.2f} s (n={len(waits)})"
            rows.append(Row(f"  {kind}, worst", figure, f"{LIMIT} s more", rich - plain <= LIMIT))
    return rows


async def _play(pictures, lobby, start, quick):
    """Returns the delays of each kind of message in seconds, and how many cards had a picture."""
    await asyncio.sleep(0 if quick else start)
    async with Rig(0.1 if quick else 1, patch=_fix_the_deal) as rig:
        traffic, cards, photos = Traffic(rig), {}, set()

        def note_card(change):
            if change.message.text.startswith("Your role"):
                cards.setdefault(change.message.chat.id, rig.clock.now())
                photos.update([change.message.chat.id] if change.message.photo else [])

        rig.telegram.listeners.append(note_card)
        settings = {"pictures": pictures, "mafia.o.deck": "city"}
        players = await rig.add_players("mafia", PLAYERS, think=THINKING, settings=settings)
        await asyncio.sleep(lobby)
        async with in_background([players.play()]):
            await asyncio.sleep(rig.clock.span(SECONDS))
            ended = rig.clock.now()
            await asyncio.sleep(rig.clock.span(TAIL))
        steps = history.within(await history.read(rig, [players]), 0, ended)
        dealt = steps[0][1].at
        waits = [
            (cards.get(each.id, math.inf) - dealt) / rig.clock.scale for each in players.people
        ]
        delays = {"a role card": waits} | {
            kind: [*lateness(traffic, [each for each in steps if opens(each[1], letter)])]
            for kind, letter in PROMPTS.items()
        }
        return delays, len(photos)


def _fix_the_deal(package):
    source = package / "bot/tables/play/match.py"
    before, _, after = source.read_text().partition("secrets.randbits(63)")
    assert after, "the seed is no longer drawn there"
    source.write_text(f"{before}1{after}")
