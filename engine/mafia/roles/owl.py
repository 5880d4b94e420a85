"""The Owl keeps a player talking all night, so their ability and their pick do nothing."""

from collections.abc import Mapping

from engine.game import Seat
from engine.mafia.role_parts import (
    TOWN,
    Ability,
    Beliefs,
    Card,
    Chooser,
    Effect,
    Night,
    Recollection,
    Slot,
    Targets,
    Turn,
)

FAILS_ANYWAY = 0.15
"""About this share of attempts to expel a player fail without her."""


class Hold(Ability):
    name = "hold"
    turn = Turn.PROTECTION - 20
    testimony = "detained"

    def may_target(self, chooser: Chooser, seat: Seat) -> bool:
        return seat != chooser.seat and seat not in chooser.last_targets

    def resolve(self, night: Night, actor: Seat, targets: Targets) -> str:
        night.cancel(targets[0], "held")
        night.tell(targets[0], "held")
        return Effect.DONE

    def worth(self, beliefs: Beliefs, targets: Targets) -> float | None:
        """She holds her chief suspect, and takes care not to hold a useful town role."""
        [target] = targets
        may_be_useful = beliefs.claimed(target) is not Slot.CITIZEN
        return beliefs.suspicion[target] - may_be_useful * (1 - beliefs.suspicion[target])

    def infer(self, night: Recollection) -> Mapping[Seat, float]:
        """Holding an enemy who has no partner stops their attempt."""
        if len(night.expelled) >= night.attackers:
            return {night.targets[0]: max(1 - night.acting_alone, 0.05)}
        return {night.targets[0]: 1 + night.acting_alone * (1 / FAILS_ANYWAY - 1)}


CARD = Card(TOWN, (Hold(),), strength=5, edition=4)
