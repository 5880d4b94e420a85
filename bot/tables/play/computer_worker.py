"""Computer players' search, run in a helper process. It imports little, to keep those small."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from bot.games import GAMES
from bot.store.codec import decode
from bot.tables.model import record
from engine.agents import Knowledge, Level, Temper, next_move, play_out
from engine.game import Input, Seat, visible


def think(
    name: str,
    packed: bytes,
    entries: Sequence[bytes],
    seed: str,
    levels: Mapping[Seat, Level],
    tempers: Mapping[Seat, Temper],
) -> list[Input[Any]]:
    """Returns the next computer move, if any, or all the rest if no person can take part."""
    registered = GAMES[name]
    game, state = registered.game, decode(packed, registered.game.state_type)
    situation = game, registered.agent, levels, state, record.history(game, entries), Random(seed)
    if game.phase(state).unattended:
        return [action for action, _ in play_out(*situation, tempers=tempers)]
    play = next_move(*situation, tempers=tempers)
    return [play] if play else []


def suggest(name: str, packed: bytes, entries: Sequence[bytes], seat: Seat) -> Any:
    """Returns the move that the best computer player would make in this seat, or None."""
    registered, game = GAMES[name], GAMES[name].game
    state, heard = decode(packed, game.state_type), visible(record.history(game, entries), seat)
    knowledge = Knowledge(seat, game.view(state, seat), heard, game.legal_moves(state, seat))
    return registered.agent(Level.HARD, knowledge, Random(len(entries)))
