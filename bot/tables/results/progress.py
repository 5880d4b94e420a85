"""What a result changes for each person, and the lines that tell them.

The lines are part of a caption, so people who gained the same thing share a line.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from markupsafe import Markup

from bot.community import careers
from bot.screens.scene import Scene
from bot.store.transaction import Transaction
from bot.tables.model.table import Table
from bot.tables.results import player_stats, ratings
from bot.tables.results.player_stats import Advance
from bot.tables.results.ratings import Change
from bot.tables.results.scoring import Scores
from bot.wording.texts import Texts, lines, paragraphs
from engine.game import Seat

MOST_DESCRIBED, SMALL_COMPANY = 2, 7
"""With more new achievements than this, or more people, the achievements are only named."""
MOST_UNFOLDED = 12
"""A longer list of lines is folded into a quotation that opens with a tap."""
FEWEST_CALLED_EVERYONE = 4


class Gains(NamedTuple):
    advances: Mapping[Seat, Advance]
    changes: Mapping[Seat, Change]
    """Empty if the game is not rated."""
    unearned: bool = False
    """Somebody's win is left out of their career, because their opponents forfeited."""


async def count(tx: Transaction, table: Table, scores: Scores) -> Gains:
    advances = await player_stats.count(tx, table, scores)
    rated = table.venue.is_rated and scores.counted
    changes = await ratings.rate(tx, table, scores) if rated else {}
    return Gains(advances, changes, scores.has_unearned_win)


def told(scene: Scene, table: Table, gains: Gains) -> Markup:
    news = [*_levels(scene, table, gains.advances), *_achievements(scene, table, gains.advances)]
    unearned = scene.t("career-unearned") if gains.unearned else None
    return paragraphs(_standings(scene, gains.changes), lines(_folded(news), unearned))


def _standings(scene: Scene, changes: Mapping[Seat, Change]) -> Markup | None:
    if not changes:
        return None
    ordered = sorted(changes.items(), key=lambda entry: entry[1].place)
    season = ordered[0][1].season
    heading = scene.t("career-ratings-season" if season > 1 else "career-ratings", season=season)
    return lines(heading, _folded([_standing(scene.t, scene.names[s], c) for s, c in ordered]))


def _standing(t: Texts, name: str, change: Change) -> Markup:
    line = t(
        "career-rating",
        place=str(change.place),
        name=name,
        points=str(change.points),
        change=f"{change.gained:+}".replace("-", "\N{MINUS SIGN}"),
    )
    arrow = "↑" if change.climbed > 0 else "↓"
    return line + f" {arrow}{abs(change.climbed)}" if change.climbed else line


def _levels(scene: Scene, table: Table, advances: Mapping[Seat, Advance]) -> Iterator[Markup]:
    reached = defaultdict(list)
    for seat, (old, new, _) in advances.items():
        if new > old:
            reached[new, careers.title_key(new) != careers.title_key(old)].append(seat)
    for (level, titled), seats in sorted(reached.items(), reverse=True):
        yield scene.t(
            "career-new-title" if titled else "career-new-level",
            level=level,
            title=scene.t(careers.title_key(level)),
            names=_names(scene, table, seats),
        )


def _achievements(scene: Scene, table: Table, advances: Mapping[Seat, Advance]) -> Iterator[Markup]:
    earners = {
        f"{table.game}-feat-{feat}": seats
        for feat in table.registered.game.feats
        if (seats := [seat for seat, each in advances.items() if feat in each.achievements])
    }
    t, described = scene.t, len(earners) <= MOST_DESCRIBED and len(advances) <= SMALL_COMPANY
    for key, seats in earners.items():
        line = t("career-new-feat", feat=t(key), names=_names(scene, table, seats))
        yield Markup("{} — <i>{}</i>").format(line, t(f"{key}-about")) if described else line


def _names(scene: Scene, table: Table, seats: Collection[Seat]) -> Markup:
    everyone = len(seats) == len(table.players) >= FEWEST_CALLED_EVERYONE
    return scene.t("career-everyone") if everyone else scene.listed(seats)


def _folded(rows: list[Markup]) -> Markup:
    if len(rows) <= MOST_UNFOLDED:
        return lines(*rows)
    return Markup("<blockquote expandable>{}</blockquote>").format(lines(*rows))
