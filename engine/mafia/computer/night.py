"""A computer player's moves at night: the den's pick, and the best use of its ability."""

from functools import partial

from engine.game import Seat
from engine.mafia.computer import den
from engine.mafia.computer.mind import Mind
from engine.mafia.moves import Act, Choice, Move, Sleep


def move(mind: Mind) -> Move | None:
    if mind.den and (pick := den.pick(mind, partial(den.victim, mind), den.certain_target(mind))):
        return pick
    victim = next((picked.target for picked in mind.me.picks if picked.seat == mind.seat), None)
    made = mind.me.choice
    # An ability is wasted on the player whom the den expels, so that choice is made again.
    if made is not None and not (isinstance(made, Act) and victim in made.targets):
        return None
    choice = _best_choice(mind, victim)
    return choice if choice in mind.legal else None


def _best_choice(mind: Mind, den_victim: Seat | None) -> Choice:
    acts = [move for move in mind.legal if isinstance(move, Act) and den_victim not in move.targets]
    for ability in sorted(mind.me.role.card.abilities, key=lambda ability: not ability.expels):
        scores = {
            act: worth
            for act in acts
            if act.ability == ability.name
            # Nobody expels the newcomer, so they need no guard either.
            and not ((ability.expels or ability.guards) and mind.newcomer in act.targets)
            and (worth := ability.worth(mind, act.targets)) is not None
        }
        if scores:
            return mind.best(scores, scores.__getitem__)
    return Sleep()
