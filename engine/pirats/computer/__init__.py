"""The computer player of Sewer Pirats."""

from collections.abc import Mapping
from random import Random

from engine.agents import Knowledge, Level
from engine.game import PUBLIC
from engine.pirats.computer import heuristic, search
from engine.pirats.events import Event
from engine.pirats.moves import Move
from engine.pirats.view import View

__all__ = ["choose", "traits"]


def choose(level: Level, knowledge: Knowledge[View, Move, Event], rng: Random) -> Move | None:
    view, legal = knowledge.view, knowledge.legal
    if not legal or view.hand is None:
        return None
    if len(legal) == 1:
        return legal[0]
    if level is Level.RANDOM:
        return rng.choice(legal)
    if level is Level.EASY:
        return heuristic.ranked(view.board, view.hand, view.supply_size, legal)[0]
    return search.best_move(knowledge, view.hand, rng)


def traits(view: View) -> Mapping[str, tuple[str, ...]]:
    """Returns the viewer's species and place in the turn order, for self-play's win rates."""
    if view.viewer is PUBLIC:
        return {}
    return {
        "species": tuple(species.value for species in view.board.players[view.viewer].crew),
        "turn": (str(view.board.order.index(view.viewer) + 1),),
    }
