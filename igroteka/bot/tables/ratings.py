"""A group's OpenSkill rating for each game. Only people are rated, and only against people."""

import math
from collections import defaultdict
from statistics import fmean

from openskill.models import PlackettLuce, PlackettLuceRating

from igroteka.bot.groups import Rating, Ratings
from igroteka.bot.logs import log
from igroteka.bot.store.codec import Unreadable
from igroteka.bot.store.transaction import Transaction
from igroteka.bot.tables.table import Table
from igroteka.engine.game import Outcome, SeatResult

_MODEL = PlackettLuce()


def points(rating: Rating) -> int:
    """A cautious estimate of skill, on a scale where a newcomer has 1000."""
    return round(1000 + 20 * (rating.mu - 3 * rating.sigma))


async def rate(tx: Transaction, table: Table, outcome: Outcome) -> None:
    sides = defaultdict(list)
    for seat in table.humans:
        result = outcome.results[seat]
        sides[result.team or seat, result.won].append(seat)
    if len(sides) < 2:
        return

    try:
        ratings = await tx.load(Ratings, table.chat) or Ratings()
    except Unreadable:
        log.error("a group's ratings are unreadable, and are left as they are")
        return
    known = ratings.games.setdefault(table.game, {})
    old = {
        seat: known.get(user) or Rating("", _MODEL.mu, _MODEL.sigma)
        for seat, user in table.humans.items()
    }
    for seats in sides.values():
        rivals = [side for side in sides.values() if side is not seats]
        merits = [_merit(outcome.results[side[0]]) for side in (seats, *rivals)]
        ranks = [float(sum(other > merit for other in merits)) for merit in merits]
        for seat in seats:
            # Each side counts as its average player: by the rules, a small team is no weaker.
            teams = [[_average([old[s] for s in side])] for side in ([seat], *rivals)]
            new = _MODEL.rate(teams, ranks=ranks)[0][0]
            games, wins = old[seat].games + 1, old[seat].wins + outcome.results[seat].won
            name = table.players[seat].name
            known[table.humans[seat]] = Rating(name, new.mu, new.sigma, games, wins)
    tx.save(table.chat, ratings)


def _merit(result: SeatResult) -> tuple[bool, float]:
    return result.won, -math.inf if result.score is None else result.score


def _average(side: list[Rating]) -> PlackettLuceRating:
    return _MODEL.rating(fmean(r.mu for r in side), fmean(r.sigma for r in side))
