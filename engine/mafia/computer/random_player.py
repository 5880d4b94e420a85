"""The "random" level, a baseline for the others.

It says nothing unasked and moves at random, except that it agrees with the den on a victim.
"""

from engine.mafia.computer import den
from engine.mafia.computer.mind import Mind
from engine.mafia.moves import Act, Move, Nominate, Ready, Sleep, Spare, TakeAlong, Vote
from engine.mafia.state import AT_NIGHT, Stage


def move(mind: Mind) -> Move | None:
    view = mind.view
    if view.stage is Stage.DISCUSSION:
        if mind.seat in view.ready:
            return None
        return Ready() if mind.seat in view.nominations else _any(mind, Nominate)
    if view.stage not in AT_NIGHT:
        return _any(mind, Vote, Spare, TakeAlong) or mind.legal[0]
    if pick := den.pick(mind, mind.rng.choice):
        return pick
    return _any(mind, Act, Sleep) if mind.me.choice is None else None


def _any(mind: Mind, *kinds: type[Move]) -> Move | None:
    moves = [move for move in mind.legal if isinstance(move, kinds)]
    return mind.rng.choice(moves) if moves else None
