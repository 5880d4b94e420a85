"""Levels, titles and achievements, derived from a person's results.

None of it is stored but the achievements, so statistics from before there were levels count in
full, and only what a game changes is announced.
"""

from math import isqrt

from bot.community.people import Career, Person, Tally
from bot.games import GAMES
from engine.game import Milestone

PER_GAME, PER_WIN = 10, 10
"""The experience for a game, and what a win adds to it."""
TITLES = (1, 3, 5, 8, 11, 15, 20, 25, 32, 40, 50)
"""The levels that bring a title. Its text is `career-title-LEVEL`."""


def experience(person: Person) -> int:
    totals = (career.earned.total for career in person.careers.values())
    return sum(PER_GAME * total.games + PER_WIN * total.wins for total in totals)


def threshold(level: int) -> int:
    """Returns the experience at which a level begins. Each takes one game more than the last."""
    return PER_GAME * level * (level - 1) // 2


def level_of(person: Person) -> int:
    """Returns the highest level whose `threshold` the person has reached."""
    return (1 + isqrt(1 + 8 * (experience(person) // PER_GAME))) // 2


def title_key(level: int) -> str:
    return f"career-title-{max(first for first in TITLES if first <= level)}"


def achievements(game: str, career: Career) -> list[str]:
    """Returns the achievements that the person has in this game, the newest last."""
    rules = GAMES[game].game
    reached = [
        name
        for name, milestone in rules.milestones.items()
        if name not in career.feats and progress(milestone, career) >= milestone.goal
    ]
    return [*reached, *(name for name in career.feats if name in rules.feats)]


def progress(milestone: Milestone, career: Career) -> int:
    """Returns the count that has to reach the milestone's goal."""
    earned = career.earned
    tally = earned.teams.get(milestone.team, Tally()) if milestone.team else earned.total
    roles = [earned.roles.get(role, Tally()) for role in milestone.roles or earned.roles]
    return {
        "games": tally.games,
        "wins": tally.wins,
        "streak": earned.best_streak,
        "roles_played": sum(role.games > 0 for role in roles),
        "roles_won": sum(role.wins > 0 for role in roles),
    }[milestone.counts]
