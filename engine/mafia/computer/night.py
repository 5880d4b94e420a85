"""A computer player's moves at night: the den's pick, and the best use of its ability."""

from functools import partial

from engine.game import Seat
from engine.mafia.computer import den
from engine.mafia.computer.mind import Mind
from engine.mafia.moves import Act, Choice, Move, Sleep


def move(mind: Mind) -> Move | None:
    if mind.den and (pick := den.pick(mind, partial(den.victim, mind), den.certain_target(mind))):
        return pick
    if not mind.me.role.abilities:
        return Sleep() if Sleep() in mind.legal else None
    victim = next((picked.target for picked in mind.me.picks if picked.seat == mind.seat), None)
    made = mind.me.choice
    # An ability is wasted on the player whom the den expels, so that choice is made again.
    if made is not None and not (isinstance(made, Act) and victim in made.targets):
        return None
    choice = _best_choice(mind, victim)
    return choice if choice in mind.legal else None


def _best_choice(mind: Mind, den_victim: Seat | None) -> Choice:
    acts = [(move, move.targets) for move in mind.legal if type(move) is Act]
    for ability in sorted(mind.me.role.card.abilities, key=lambda ability: not ability.expels):
        # Nobody expels the newcomer, so they need no guard either.
        newcomer = mind.newcomer if ability.expels or ability.guards else None
        scores = {
            act: worth
            for act, targets in acts
            if act.ability == ability.name
            and den_victim not in targets
            and newcomer not in targets
            and (worth := ability.worth(mind, targets)) is not None
        }
        if scores:
            return mind.best(scores, scores.__getitem__)
    return Sleep()
