"""Yax keeps another player from being expelled tonight, even if he is expelled himself."""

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


class Protect(Ability):
    name = "protect"
    turn = Turn.PROTECTION
    guards = True

    def resolve(self, night: Night, actor: Seat, targets: Targets) -> str:
        night.guard(targets[0], Guard("blocked", credit=actor))
        return Effect.DONE

    def worth(self, beliefs: Beliefs, targets: Targets) -> float | None:
        """He protects a player whom he trusts, above all one who claims a useful role."""
        return beliefs.importance(targets[0])


CARD = Card(TOWN, (Protect(),), strength=13, edition=1)
