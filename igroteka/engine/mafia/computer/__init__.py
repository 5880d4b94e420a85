"""The computer player of Zootopia Mafia."""

from collections.abc import Mapping
from random import Random

from igroteka.engine.agents import Knowledge, Level
from igroteka.engine.mafia.computer import chance, day, night
from igroteka.engine.mafia.computer.mind import Mind
from igroteka.engine.mafia.events import Event
from igroteka.engine.mafia.moves import Move
from igroteka.engine.mafia.state import DARK, VOTING, Stage
from igroteka.engine.mafia.view import View

__all__ = ["choose", "traits"]


def choose(level: Level, knowledge: Knowledge[View, Move, Event], rng: Random) -> Move | None:
    view = knowledge.view
    if not knowledge.legal or view.me is None:
        return None
    mind = Mind(level, view, view.me, knowledge.events, knowledge.legal, rng)
    if level is Level.RANDOM:
        return chance.move(mind)
    if view.stage is Stage.DISCUSSION:
        return day.discuss(mind)
    if view.stage in VOTING:
        return day.vote(mind)
    return night.move(mind) if view.stage in DARK else None


def traits(view: View) -> Mapping[str, tuple[str, ...]]:
    """What the viewer was dealt, for win rates."""
    if view.me is None:
        return {}
    return {"team": (view.me.role.team.value,), "role": (view.me.role.value,)}
