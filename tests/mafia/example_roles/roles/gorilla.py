"""A bodyguard: the first attempt on the player whom the Gorilla escorts expels him instead."""

from engine.game import Seat
from engine.mafia.role_parts import (
    TOWN,
    Ability,
    Beliefs,
    Card,
    Effect,
    Guard,
    Night,
    Targets,
    Turn,
)


class Escort(Ability):
    name = "escort"
    turn = Turn.PROTECTION + 10
    guards = True

    def resolve(self, night: Night, actor: Seat, targets: Targets) -> str:
        night.guard(targets[0], Guard("escorted", instead=actor))
        return Effect.DONE

    def worth(self, beliefs: Beliefs, targets: Targets) -> float | None:
        """He escorts the player whom the den has most reason to expel."""
        return beliefs.threat(targets[0])


CARD = Card(TOWN, (Escort(),))
