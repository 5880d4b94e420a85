"""The computer player of Zootopia Mafia."""

from collections.abc import Mapping
from random import Random

from engine.agents import Knowledge, Level
from engine.mafia.computer import day, night, parting, random_player, replies, reply_order
from engine.mafia.computer.mind import Mind
from engine.mafia.events import Event
from engine.mafia.moves import Move
from engine.mafia.state import AT_NIGHT, DISCUSSION, VOTING, Stage
from engine.mafia.view import View

__all__ = ["choose", "traits"]


def choose(level: Level, knowledge: Knowledge[View, Move, Event], rng: Random) -> Move | None:
    view = knowledge.view
    if not knowledge.legal or view.me is None:
        return None
    if view.stage in VOTING and view.me.ballot:
        return None  # it keeps to its vote, even where votes can change
    events, legal = knowledge.events, knowledge.legal
    mind = Mind(level, view, view.me, events, legal, rng, knowledge.temper, knowledge.public)
    talking = view.stage is DISCUSSION
    if talking and mind.people and (due := reply_order.next_due(view, events)):
        # The others wait, so that the reply is the very next move.
        return replies.reply(mind, due) if due.speaker == mind.seat else None
    if level is Level.RANDOM:
        return random_player.move(mind)
    if talking:
        return day.discuss(mind)
    if view.stage in VOTING:
        return day.vote(mind)
    if view.stage is Stage.PARTING:
        return parting.move(mind)
    return night.move(mind) if view.stage in AT_NIGHT else None


def traits(view: View) -> Mapping[str, tuple[str, ...]]:
    """Returns the viewer's team and role, by which `simulate` groups win rates."""
    if view.me is None:
        return {}
    return {"team": (view.me.role.side.name,), "role": ((view.me.was or view.me.role).value,)}
