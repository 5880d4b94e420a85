"""What a result changes for each person, and the lines that tell them."""

from collections.abc import Mapping

from markupsafe import Markup

from bot.screens.scene import Scene
from bot.store.transaction import Transaction
from bot.tables.model.table import Table
from bot.tables.results import player_stats, ratings
from bot.tables.results.scoring import Scores
from bot.wording.texts import lines
from engine.game import Seat


async def count(tx: Transaction, table: Table, scores: Scores) -> Mapping[str, list[Seat]]:
    earned = await player_stats.count(tx, table, scores)
    if table.venue.is_rated and scores.counted:
        await ratings.rate(tx, table, scores)
    return earned


def told(scene: Scene, table: Table, earned: Mapping[str, list[Seat]]) -> Markup:
    t, game = scene.t, table.game
    return lines(
        *(
            t(
                "result-feat",
                name=scene.listed(seats),
                feat=t(f"{game}-feat-{feat}"),
                about=t(f"{game}-feat-{feat}-about"),
            )
            for feat, seats in earned.items()
        )
    )
