"""Abilities that several roles have."""

from engine.game import Seat
from engine.mafia.role_parts.ability import Ability, Finds, Targets, Turn
from engine.mafia.role_parts.beliefs import Beliefs
from engine.mafia.role_parts.night import Effect, Night


class Check(Ability):
    """Learn a player's role."""

    name = "check"
    turn: int = Turn.POLICE
    finds = Finds.ROLE

    def resolve(self, night: Night, actor: Seat, targets: Targets) -> str:
        night.show_role(actor, of=targets[0])
        return Effect.DONE

    def worth(self, beliefs: Beliefs, targets: Targets) -> float | None:
        """A check tells most about the player whose side is least certain."""
        [target] = targets
        return None if beliefs.is_identified(target) else -abs(beliefs.suspicion[target] - 0.5)


class Expel(Ability):
    """Expel a player."""

    name = "expel"
    turn: int = Turn.POLICE
    expels = True

    def __init__(self, least_suspicion: float = 0.5) -> None:
        """A computer player on the town's side expels nobody whom it suspects less than this."""
        self.least_suspicion = least_suspicion

    def resolve(self, night: Night, actor: Seat, targets: Targets) -> str:
        return night.expel(targets[0])

    def worth(self, beliefs: Beliefs, targets: Targets) -> float | None:
        sure = beliefs.side.hostile or beliefs.suspicion[targets[0]] >= self.least_suspicion
        return super().worth(beliefs, targets) if sure else None
