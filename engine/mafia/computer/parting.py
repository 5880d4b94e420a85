"""A computer player's choice of whom to take along when it has been voted out."""

from engine.mafia.computer import manners
from engine.mafia.computer.mind import Mind
from engine.mafia.moves import TakeAlong

SURE_ENOUGH = 0.5
"""Below this suspicion it takes nobody, if a mistake would lose a game that is not yet lost."""


def move(mind: Mind) -> TakeAlong:
    targets = [seat for seat in mind.me.may_take if not manners.spares(mind, seat)]
    if not targets:
        return TakeAlong()
    target = mind.best(targets, mind.hostility.__getitem__)
    # The town will lose a player tonight, so it needs a lead of two to see another vote.
    lead = len(mind.view.in_game) - 2 * len(mind.census.enemies_left)
    risky = lead == 2 and mind.suspicion[target] < SURE_ENOUGH
    return TakeAlong(None if risky else target)
