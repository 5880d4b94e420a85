"""Ranks a group's players over a period, for `/top`, `/stats`, profiles and results."""

from bisect import bisect_left
from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias

from bot.community.groups import Rating, Ratings
from bot.store.keys import DAY

Period: TypeAlias = Literal["week", "month", "season", "all"]
DAYS: dict[Period, int] = {"week": 7, "month": 30}
"""Periods are counted back from today, so that they need no time zone or first weekday."""
FIRST_POINTS = 1000


class Place(NamedTuple):
    user: int
    name: str
    games: int
    wins: int
    points: int | None = None
    """None for a week or a month, which are ranked by wins."""
    number: int = 0
    """The place itself, from 1. Equal results share one."""


def points(rating: Rating) -> int:
    """Returns a conservative estimate of skill, on a scale where a newcomer has `FIRST_POINTS`."""
    return round(FIRST_POINTS + 20 * (rating.mu - 3 * rating.sigma))


def periods(ratings: Ratings) -> tuple[Period, ...]:
    """Returns the periods to offer. The first season equals all time, so it is left out."""
    return ("week", "month", "season", "all") if ratings.season > 1 else ("week", "month", "all")


def ranking(ratings: Ratings, game: str, period: Period, now: float) -> list[Place]:
    """Returns the players of a game in that period, the best first."""
    seasonal = period == "season" and ratings.season > 1
    known = (ratings.seasonal if seasonal else ratings.games).get(game, {})
    if period not in DAYS:
        rated = [Place(user, r.name, r.games, r.wins, points(r)) for user, r in known.items()]
        return _numbered(rated, lambda place: (-(place.points or 0),))
    places = []
    for user, rating in known.items():
        if days := _within(rating.days, DAYS[period], now).values():
            places.append(Place(user, rating.name, *map(sum, zip(*days, strict=True))))
    return _numbered(places, lambda place: (-place.wins, place.games))


def _numbered(places: list[Place], order: Callable[[Place], tuple[int, ...]]) -> list[Place]:
    keys = sorted(map(order, places))
    return [
        place._replace(number=bisect_left(keys, order(place)) + 1)
        for place in sorted(places, key=order)
    ]


def in_season(ratings: Ratings, game: str) -> dict[int, tuple[int, int]]:
    """Returns each person's place and points, as a plain `/top` gives them."""
    ranked = ranking(ratings, game, "season", now=0)
    return {place.user: (place.number, place.points or 0) for place in ranked}


def games_and_wins(ratings: Ratings, game: str, user: int) -> tuple[int, int]:
    """Returns a person's totals in the group, rated or not."""
    games, wins = ratings.unrated.get(game, {}).get(user, (0, 0))
    rating = ratings.games.get(game, {}).get(user)
    return (games + rating.games, wins + rating.wins) if rating else (games, wins)


def note_day(rating: Rating, won: bool, now: float) -> None:
    """Counts a game in today's tally, and drops the tallies that are over a month old."""
    today = int(now // DAY)
    games, wins = rating.days.get(today, (0, 0))
    rating.days = _within(rating.days, DAYS["month"], now) | {today: (games + 1, wins + won)}


def _within(days: dict[int, tuple[int, int]], count: int, now: float) -> dict[int, tuple[int, int]]:
    return {day: tally for day, tally in days.items() if day > now // DAY - count}
