"""The Bear guards a player: the first attempt on them that night expels him instead."""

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


class Shield(Ability):
    name = "shield"
    turn = Turn.PROTECTION + 10
    guards = True

    def resolve(self, night: Night, actor: Seat, targets: Targets) -> str:
        night.guard(targets[0], Guard("shielded", instead=actor, credit=actor))
        return Effect.DONE

    def worth(self, beliefs: Beliefs, targets: Targets) -> float | None:
        """He guards the player whom the town can least afford to lose."""
        return beliefs.importance(targets[0])


CARD = Card(TOWN, (Shield(),), strength=2, edition=4)
