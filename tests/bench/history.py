"""Finds when each move was made and each phase began, by replaying the games' records."""

import math
from typing import NamedTuple

from bot.store.codec import unpack
from bot.tables.model.record import entry_type
from bot.tables.model.table import Table
from bot.tables.model.venue import ROOM
from engine.game import Play
from engine.mafia.moves import Abstain, Nominate, Spare, Vote

ROUNDING = 0.05
"""Records keep tenths of a second. Assuming the earliest time can only overstate a delay."""
BALLOTS = Vote | Spare | Abstain


class Step(NamedTuple):
    at: float
    move: object | None
    by_computer: bool
    opens: str | None
    """The id of the phase that the step began: "" if it ended the game, None if neither."""
    state: object


class History(NamedTuple):
    table: Table
    steps: list[Step]


async def read(rig, player_groups):
    return [await _replay(rig.store, name) for players in player_groups for name in players.tables]


def within(histories, began, ended):
    return [(h.table, step) for h in histories for step in h.steps if began <= step.at < ended]


def staleness(traffic, histories, began, ended):
    """Returns the wait from each nomination or ballot until its panel is shown again, or replaced.

    In a room, it gives a wait for each player who is still in the game.
    """
    waits = []
    for table, steps in histories:
        closes = math.inf
        for step in reversed(steps):
            if step.opens is not None:
                closes = step.at
            elif isinstance(step.move, Nominate | BALLOTS) and began <= step.at < ended:
                prompt = table.id, table.registered.game.phase(step.state).id
                for chat in chats_of(table, step.state.in_game):
                    waits.append(_next_showing(traffic, chat, prompt, step.at, closes))
    return waits


def chats_of(table, seats):
    """Returns the chats in which these players read the table's public messages."""
    return [table.humans[seat] for seat in seats] if table.venue is ROOM else [table.chat]


def _next_showing(traffic, chat, prompt, since, closes):
    panels = {shown.id for shown in traffic.shown[chat] if shown.prompt == prompt}
    return traffic.wait(chat, since, lambda shown: shown.id in panels or shown.at >= closes)


async def _replay(store, name):
    table = await store.read(Table, name)
    game, state, phase, steps = table.registered.game, None, None, []
    for packed in await store.record(name):
        entry = unpack(packed, entry_type(game))
        action = entry.input
        state = (game.apply(state, action) if action else game.start(table.setup)).state
        was, phase = phase, "" if game.outcome(state) else game.phase(state).id
        move = (action.move, action.by_computer) if isinstance(action, Play) else (None, False)
        at = table.opened + entry.at - ROUNDING
        steps.append(Step(at, *move, None if phase == was else phase, state))
    return History(table, steps)
