"""Flash learns whether two players are on the same team."""

from engine.game import Seat
from engine.mafia.role_parts import (
    TOWN,
    Ability,
    Beliefs,
    Card,
    Effect,
    Finds,
    Night,
    Targets,
    Turn,
)


class Compare(Ability):
    name = "compare"
    turn = Turn.COMPARISON
    targets = 2
    finds = Finds.SAME_SIDE

    def resolve(self, night: Night, actor: Seat, targets: Targets) -> str:
        night.show_same_side(actor, *targets)
        return Effect.DONE

    def worth(self, beliefs: Beliefs, targets: Targets) -> float | None:
        """An answer that could go either way tells most, above all if one side is known."""
        if beliefs.has_compared(*targets):
            return None
        one, other = beliefs.suspicion[targets[0]], beliefs.suspicion[targets[1]]
        chance_apart = one * (1 - other) + other * (1 - one)
        return abs(one - other) / 4 - abs(chance_apart - 0.5)


CARD = Card(TOWN, (Compare(),), strength=11, edition=1)
