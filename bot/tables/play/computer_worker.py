"""Computer players' search, run in a helper process.

The caller passes the game and its agent. Importing the registry would load every screen as well,
which would nearly double the helper's memory.
"""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from bot.store.codec import decode
from bot.tables.model import record
from engine.agents import Agent, Knowledge, Level, Temper, next_move, play_out
from engine.game import Game, Input, Seat, visible


def think(
    game: Game[Any, Any, Any, Any],
    agent: Agent[Any, Any, Any],
    packed: bytes,
    entries: Sequence[bytes],
    seed: str,
    levels: Mapping[Seat, Level],
    tempers: Mapping[Seat, Temper],
) -> list[Input[Any]]:
    """Returns the next computer move, if any, or all the rest if no person can take part."""
    state = decode(packed, game.state_type)
    situation = game, agent, levels, state, record.history(game, entries), Random(seed)
    if game.phase(state).unattended:
        return [action for action, _ in play_out(*situation, tempers=tempers)]
    play = next_move(*situation, tempers=tempers)
    return [play] if play else []


def suggest(
    game: Game[Any, Any, Any, Any],
    agent: Agent[Any, Any, Any],
    packed: bytes,
    entries: Sequence[bytes],
    seat: Seat,
) -> Any:
    """Returns the move that the best computer player would make in this seat, or None."""
    state, heard = decode(packed, game.state_type), visible(record.history(game, entries), seat)
    knowledge = Knowledge(seat, game.view(state, seat), heard, game.legal_moves(state, seat))
    return agent(Level.HARD, knowledge, Random(len(entries)))
