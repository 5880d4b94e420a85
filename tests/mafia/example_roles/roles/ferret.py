"""A lawyer: the Ferret picks with the den, and makes one of its members look like a citizen."""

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


class Alibi(Ability):
    name = "alibi"
    turn = Turn.PROTECTION - 5

    def may_target(self, chooser: Chooser, seat: Seat) -> bool:
        return seat in chooser.den

    def resolve(self, night: Night, actor: Seat, targets: Targets) -> str:
        night.disguise(targets[0], "citizen")
        return Effect.DONE

    def worth(self, beliefs: Beliefs, targets: Targets) -> float | None:
        return beliefs.suspicion[targets[0]]


# With an edition, she is dealt by default from that edition on.
CARD = Card(CRIMINALS, (Alibi(),), edition=100)
