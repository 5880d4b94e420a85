"""CPU time and size of every kind of picture, drawn in the order of a helper's first evening."""

import time

from msgspec.structs import replace

from bot.delivery import drawing_jobs
from bot.runtime.pool import Helper
from bot.screens.mafia.pictures.specs import Nightfall, RoleCard
from bot.wording.texts import LANGUAGES
from engine.mafia.roles import Role
from tests.bench.figures import Row, percentile
from tests.chat.profiles import full_profile
from tests.mafia.chronicles import NAMES, chronicle_pictures
from tests.mafia.test_pictures import FULLEST, papers
from tests.pirats.chat import Chat
from tests.pirats.table import random_game

GAMES = 5
MOST_MS, MOST_KB = 60, 150


async def measure(quick):
    seeds = range(1 if quick else GAMES)
    kinds = {
        "role cards and nightfall": [
            spec.picture()
            for language in LANGUAGES
            for spec in (*(RoleCard(language, role) for role in Role), Nightfall(language))
        ],
        **{f"papers, {size} players": _papers(size, seeds) for size in (5, 24)},
        "the fullest paper": [
            replace(FULLEST, left=[f"{n}{name}" for name in FULLEST.left]).picture()
            for n in range(9)
        ],
        **{f"chronicle, {size} players": _chronicles(size, seeds) for size in (5, 24)},
        "the fullest profile": [
            full_profile(language, name).picture() for language in LANGUAGES for name in NAMES
        ],
        **{f"Pirats board, {size} players": _boards(size, seeds) for size in (2, 5)},
    }
    helper = Helper(niceness=0, limit=30)
    try:
        await helper.run(drawing_jobs.load)
        start = Row("the helper's start, before any game", f"{await _cpu(helper):.0f} ms")
        return [start, *[row for each in kinds.items() for row in await _draw(helper, *each)]]
    finally:
        await helper.close()


async def _cpu(helper):
    return await helper.run(time.process_time) * 1000


def _papers(players, seeds):
    return [
        paper.picture()
        for seed in seeds
        for _, paper in papers(seed, players, LANGUAGES[seed % len(LANGUAGES)], deck="city")
    ]


def _chronicles(players, seeds):
    """Each game has new names, which the helper has not drawn before."""
    return [
        page
        for seed in seeds
        for page in chronicle_pictures(
            players,
            LANGUAGES[seed % len(LANGUAGES)],
            [f"{seed}{name}" for name in NAMES],
            seed,
            deck="city",
        )
    ]


def _boards(players, seeds):
    steps = (step for seed in seeds for step in random_game(players, seed))
    return [Chat(step.state, language="ru").panel.picture for step in steps]


async def _draw(helper, kind, pictures):
    times, sizes = [], []
    for picture in pictures:
        started = await _cpu(helper)
        jpeg = await helper.run(drawing_jobs.draw, picture.game, picture.spec)
        times.append(await _cpu(helper) - started)
        sizes.append(len(jpeg) / 1000)
    later = f"{max(times[1:]):.0f} ms" if times[1:] else "no more"
    return [
        _row(f"{kind} (n={len(times)})", times, MOST_MS, "ms"),
        Row("  the first, and the most after it", f"{times[0]:.0f} ms, {later}"),
        _row("  size", sizes, MOST_KB, "KB"),
    ]


def _row(name, values, limit, unit):
    figure = f"median {percentile(values, 50):.0f} {unit}, most {max(values):.0f} {unit}"
    return Row(name, figure, f"at most {limit} {unit}", max(values) <= limit)
