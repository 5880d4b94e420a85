"""The Snake picks with the den, and makes one of its members look like a citizen for the night."""

from engine.game import Seat
from engine.mafia.role_parts import (
    CRIMINALS,
    Ability,
    Beliefs,
    Card,
    Chooser,
    Effect,
    Night,
    Targets,
    Turn,
)

EXPOSED = 0.9


class Cover(Ability):
    name = "cover"
    turn = Turn.PROTECTION - 10
    disguises = True

    def may_target(self, chooser: Chooser, seat: Seat) -> bool:
        return seat in chooser.den

    def resolve(self, night: Night, actor: Seat, targets: Targets) -> str:
        night.disguise(targets[0], "citizen")
        return Effect.DONE

    def worth(self, beliefs: Beliefs, targets: Targets) -> float | None:
        """The officer checks a suspect, but not one who has been exposed already."""
        chance = beliefs.public_suspicion[targets[0]]
        return chance if chance < EXPOSED else 0.0


CARD = Card(CRIMINALS, (Cover(),), strength=-10, edition=4)
