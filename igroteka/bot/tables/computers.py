"""Computer players' turns. They think outside the table's lock, so nobody is kept waiting."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import Any

from igroteka.bot.games import GAMES
from igroteka.bot.pool import Pool
from igroteka.bot.store.codec import decode
from igroteka.bot.store.store import Store
from igroteka.bot.store.transaction import Transaction
from igroteka.bot.tables import record
from igroteka.bot.tables.match import Match
from igroteka.bot.tables.table import Stage, Table
from igroteka.engine.agents import Level, next_move, play_out
from igroteka.engine.game import Input, Refusal, Seat

STAND_IN = Level.HARD
"""Plays for a person who is absent."""


async def move(store: Store, pool: Pool, seen: Table) -> None:
    levels = {seat: player.level or STAND_IN for seat, player in enumerate(seen.players)}
    entries = (await store.record(seen.id))[: seen.steps]
    question = seen.game, bytes(seen.state), entries, f"{seen.seed}:{seen.steps}"
    if pool.busy:
        actions = think(*question, dict.fromkeys(levels, Level.EASY))
    else:
        actions = await pool.run(think, *question, levels)

    async def play(tx: Transaction) -> None:
        table = await tx.load(Table, seen.id)
        if not table or table.stage is not Stage.PLAYING or table.timing.began != seen.timing.began:
            return
        match = Match(tx, table)
        # Someone may have moved meanwhile. Then a move may be too late, and it is thought anew.
        table.thinks = None if table.steps == seen.steps else tx.now
        with suppress(Refusal):
            for action in actions:
                match.apply(action)
        await match.save()

    await store.change(play)


def think(
    name: str, packed: bytes, entries: Sequence[bytes], seed: str, levels: Mapping[Seat, Level]
) -> list[Input[Any]]:
    """One move or none; or the rest of the game, when no person can take part in it."""
    hosted = GAMES[name]
    game, state = hosted.game, decode(packed, hosted.game.state_type)
    situation = game, hosted.agent, levels, state, record.history(game, entries), Random(seed)
    if game.phase(state).unattended:
        return [action for action, _ in play_out(*situation)]
    play = next_move(*situation)
    return [play] if play else []
