"""Computer players' turns. The search runs outside the table's lock, so it delays no tap."""

from contextlib import suppress

from bot.runtime.pool import Pool
from bot.screens import cast
from bot.store.store import Store
from bot.store.transaction import Transaction
from bot.tables.model.player import characters
from bot.tables.model.table import Running
from bot.tables.play.computer_worker import think
from bot.tables.play.match import Match
from bot.tables.transact import SYSTEM, Actor, act
from engine.agents import Level
from engine.game import Refusal

STAND_IN = Level.HARD
"""The level of the computer that plays for an absent person."""
MAX_LATENESS = 3.0
"""A move that is this many seconds late is made without a search, so that the backlog clears."""


async def move(store: Store, pool: Pool, seen: Running) -> None:
    """Chooses a move from the table as it was read (`seen`), and applies it if still valid."""
    levels = {seat: player.level or STAND_IN for seat, player in enumerate(seen.players)}
    tempers = {seat: cast.TEMPERS[each] for seat, each in characters(seen.players).items()}
    entries = await store.record(seen.id, 0, seen.steps)
    registered, seed = seen.registered, f"{seen.setup.seed}:{seen.steps}"
    question = registered.game, registered.agent, bytes(seen.state), entries, seed
    async with pool.turn() as helper:
        late = store.clock.now() - (seen.thinks or 0) > MAX_LATENESS
        quick = dict.fromkeys(levels, Level.EASY)
        actions = await helper.run(think, *question, quick if late else levels, tempers)

    async def play(tx: Transaction, table: Running, actor: Actor) -> None:
        if table.pause or table.timing.began != seen.timing.began:
            return
        match = Match(tx, table)
        # If someone has moved meanwhile, this move may be refused, so another search is due at
        # once.
        table.thinks = None if table.steps == seen.steps else tx.now
        with suppress(Refusal):
            for action in actions:
                match.apply(action)
        await match.save()

    await act(store, SYSTEM, seen.id, Running, play)
