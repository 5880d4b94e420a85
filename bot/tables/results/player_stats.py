"""Counting a result into each player's statistics."""

from bot.community.people import Career, Person, Tally
from bot.runtime.logs import log
from bot.store.codec import Unreadable
from bot.store.transaction import Transaction
from bot.tables.model.table import Table
from bot.tables.results.scoring import Scores
from engine.game import Seat, SeatResult


async def count(tx: Transaction, table: Table, scores: Scores) -> dict[str, list[Seat]]:
    """Updates the statistics. Returns the seats that earned each achievement for the first time."""
    earned: dict[str, list[Seat]] = {}
    for seat in scores.counted:
        user = table.humans[seat]
        try:
            person = await tx.load(Person, user) or Person(table.players[seat].language)
        except Unreadable:
            log.error("a person's statistics are unreadable, and are left as they are")
            continue
        career = person.careers.setdefault(table.game, Career(Tally()))
        result = scores.results[seat]
        for feat in result.feats:
            if feat not in career.feats:
                earned.setdefault(feat, []).append(seat)
        _add(career, result)
        person.note_group(table.chat)
        tx.save(user, person)
    return earned


def _add(career: Career, result: SeatResult) -> None:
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
    if result.score is not None and (career.best_score is None or result.score > career.best_score):
        career.best_score = result.score
    career.feats += [feat for feat in result.feats if feat not in career.feats]
