"""Clawhauser learns a player's role, and arrests a criminal for as long as he is in the game."""

from engine.game import Seat
from engine.mafia.role_parts import (
    CRIMINALS,
    TOWN,
    Beliefs,
    Card,
    Check,
    Effect,
    Night,
    Slot,
    Targets,
)


class CheckAndArrest(Check):
    def resolve(self, night: Night, actor: Seat, targets: Targets) -> str:
        [target] = targets
        night.show_role(actor, of=target)
        free = not (night.is_gone(target) or night.is_arrested(target))
        return Effect.ARREST if free and night.side(target) is CRIMINALS else Effect.DONE

    def worth(self, beliefs: Beliefs, targets: Targets) -> float | None:
        """An arrest is worth more than information, so he checks his chief suspect."""
        [target] = targets
        return None if beliefs.is_identified(target) else beliefs.suspicion[target]


CARD = Card(TOWN, (CheckAndArrest(),), slot=Slot.OFFICER, strength=11, edition=1)
