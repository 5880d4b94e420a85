"""A group's OpenSkill rating for each game. Only people are rated, and only against people."""

import math
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace
from openskill.models import PlackettLuce, PlackettLuceRating

from bot.community import standings
from bot.community.groups import Rating, Ratings
from bot.store.transaction import Transaction
from bot.tables.model.player import Player
from bot.tables.model.table import Table
from bot.tables.results.scoring import Scores
from bot.wording import names
from engine.game import Seat, SeatResult

_MODEL = PlackettLuce()


class Change(NamedTuple):
    """A person's line of the season's standings after a game, and how it has changed."""

    season: int
    place: int
    points: int
    gained: int
    climbed: int
    """How many places they have gone up. It is 0 for one who had no place."""


async def rate(tx: Transaction, table: Table, scores: Scores) -> dict[Seat, Change]:
    """Updates the ratings, and returns the change for each seat that was rated."""
    ratings = await tx.load(Ratings, table.chat) or Ratings()
    before = standings.in_season(ratings, table.game)
    rated = [seat for seat in scores.counted if scores.opponents(seat)]
    for seat in scores.counted:
        if seat not in rated:
            user, unrated = table.humans[seat], ratings.unrated.setdefault(table.game, {})
            games, wins = unrated.get(user, (0, 0))
            unrated[user] = games + 1, wins + scores.results[seat].won
    if rated:
        known = ratings.games.setdefault(table.game, {})
        _update(known, table, scores, rated)
        for seat in rated:
            user = table.humans[seat]
            known[user].name = known[user].name or _name(known, user, table.players[seat])
            standings.note_day(known[user], scores.results[seat].won, tx.now)
        if ratings.season > 1:
            seasonal = ratings.seasonal.setdefault(table.game, {})
            _update(seasonal, table, scores, rated)
            for user in (table.humans[seat] for seat in rated):
                seasonal[user].name = known[user].name
    tx.save(table.chat, ratings)

    after, changes = standings.in_season(ratings, table.game), {}
    for seat in rated:
        place, points = after[table.humans[seat]]
        old_place, old_points = before.get(table.humans[seat], (place, standings.FIRST_POINTS))
        gained, climbed = points - old_points, old_place - place
        changes[seat] = Change(ratings.season, place, points, gained, climbed)
    return changes


def _name(known: dict[int, Rating], user: int, player: Player) -> str:
    """Returns a name that is unique in the standings, and not only at this table."""
    taken = [rating.name for each, rating in known.items() if each != user]
    username = names.display_name([player.username], "")
    return names.distinct(player.name, taken, [username] if username else [])


def _update(known: dict[int, Rating], table: Table, scores: Scores, rated: list[Seat]) -> None:
    old = {
        seat: known.get(user) or Rating("", _MODEL.mu, _MODEL.sigma)
        for seat, user in table.humans.items()
    }
    for seat in rated:
        sides = [[seat], *scores.opponents(seat)]
        merits = [_merit(scores.results[side[0]]) for side in sides]
        left = seat in scores.left
        ranks = [1.0, 0.0] if left else [float(sum(x > merit for x in merits)) for merit in merits]
        # Each side counts as its average player: by the rules, a small team is no weaker.
        teams = [[_average([old[each] for each in side])] for side in sides]
        new = _MODEL.rate(teams, ranks=ranks)[0][0]
        games, wins = old[seat].games + 1, old[seat].wins + scores.results[seat].won
        # Points rise as sigma falls, and leaving says nothing of a player's skill.
        sigma = old[seat].sigma if left else new.sigma
        known[table.humans[seat]] = replace(
            old[seat], mu=new.mu, sigma=sigma, games=games, wins=wins
        )


def _merit(result: SeatResult) -> tuple[bool, float]:
    return result.won, -math.inf if result.score is None else result.score


def _average(side: list[Rating]) -> PlackettLuceRating:
    return _MODEL.rating(fmean(r.mu for r in side), fmean(r.sigma for r in side))
