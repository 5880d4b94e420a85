"""Counting a result into each player's statistics and career."""

from copy import deepcopy
from typing import NamedTuple

from msgspec.structs import replace

from bot.community import careers
from bot.community.people import Career, Person, Tally
from bot.store.transaction import Transaction
from bot.tables.model.table import Table
from bot.tables.results.scoring import Scores
from engine.game import Seat, SeatResult


class Advance(NamedTuple):
    """What a game has added to a person's career."""

    old_level: int
    level: int
    achievements: list[str]


async def count(tx: Transaction, table: Table, scores: Scores) -> dict[Seat, Advance]:
    advances = {}
    for seat, user in table.humans.items():
        person = await tx.load(Person, user) or Person(table.players[seat].language)
        if seat in scores.counted:
            advances[seat] = add(person, table.game, scores.results[seat], scores.earned.get(seat))
            person.note_group(table.chat)
            tx.save(user, person)
        elif (career := person.careers.get(table.game)) and career.earned.streak:
            _kept_apart(career).streak = 0  # or stopping every lost game would keep a streak going
            tx.save(user, person)
    return advances


def add(person: Person, game: str, result: SeatResult, earned: SeatResult | None) -> Advance:
    """Counts `result` into the statistics, and `earned`, if there is one, into the career."""
    career = person.careers.setdefault(game, Career(Tally()))
    old_level, had = careers.level_of(person), careers.achievements(game, career)
    if earned is None:
        _kept_apart(career).streak = 0
    elif career.without_forfeits or earned.won != result.won:
        _tally(_kept_apart(career), earned)
    _tally(career, result)
    if result.score is not None and (career.best_score is None or result.score > career.best_score):
        career.best_score = result.score

    held = (*(earned.feats if earned else ()), *careers.achievements(game, career))
    new = [name for name in dict.fromkeys(held) if name not in had]
    career.feats += new
    return Advance(old_level, careers.level_of(person), new)


def _kept_apart(career: Career) -> Career:
    """Returns `career.earned`, after making it a copy if it was the statistics themselves."""
    if career.without_forfeits is None:
        career.without_forfeits = deepcopy(replace(career, best_score=None, feats=[]))
    return career.without_forfeits


def _tally(career: Career, result: SeatResult) -> None:
    tallies = [career.total]
    if result.team:
        tallies.append(career.teams.setdefault(result.team, Tally()))
    if result.role:
        tallies.append(career.roles.setdefault(result.role, Tally()))
    for tally in tallies:
        tally.games += 1
        tally.wins += result.won
    career.streak = career.streak + 1 if result.won else 0
    career.best_streak = max(career.best_streak, career.streak)
