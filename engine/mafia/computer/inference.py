"""A computer player's own evidence from nights that gave it no role and no comparison."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.game import Seat
from engine.mafia.computer import census
from engine.mafia.events import Chose, Dawn, Event, Learned, Out
from engine.mafia.moves import Act, Ground
from engine.mafia.role_parts import Recollection
from engine.mafia.roles import Role
from engine.mafia.view import Secrets, View

WITNESSES = frozenset(r for r in Role if any(ability.testimony for ability in r.card.abilities))
"""The roles that have anything to infer."""
_RELEVANT = frozenset({Chose, Dawn, Out})


class Inference(NamedTuple):
    suspect: Seat
    ratio: float
    """How many times likelier that night was if the suspect is hostile."""
    ground: Ground
    night: Recollection


def infer(view: View, me: Secrets, events: Sequence[Event]) -> Iterator[Inference]:
    """Yields what the role's abilities make of each night on which they were used."""
    shown: list[Out] = []
    act = None
    for event in [event for event in events if type(event) in _RELEVANT]:
        match event:
            case Out(role=Role()):
                shown.append(event)
            case Chose(choice=choice):
                act = choice if isinstance(choice, Act) else None
            case Dawn() if act:
                ability = me.role.abilities[act.ability]
                night = _recall(view, me, act, event, shown)
                for suspect, ratio in ability.infer(night).items():
                    yield Inference(suspect, ratio, Ground(str(ability.testimony)), night)
                act = None


def _recall(view: View, me: Secrets, act: Act, dawn: Dawn, shown: list[Out]) -> Recollection:
    learned = (found for found in me.findings if isinstance(found, Learned))
    told = [seat for found in learned if found.night == dawn.day - 1 for seat in found.about]
    roles = [out.role for out in shown if out.role]
    turned = sum(out.was is not None for out in shown)
    counted = census.take(len(view.residents), view.deck, view.pool, roles, turned)
    left = Counter(counted.enemies_left)
    alone = [*left.values()].count(1) / left.total()
    return Recollection(act.targets, tuple(told), dawn.expelled, len(left), alone)
