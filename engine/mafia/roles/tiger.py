"""The Tiger expels a player each night, and wins alone, as one of the last two."""

from engine.mafia.role_parts import Beliefs, Card, Expel, HeadCount, Side, Targets, Turn

HARMLESS_SHARE = 0.1
"""He leaves the criminals to the town while they are no more than this share of the others."""


class Tiger(Side):
    name = "tiger"
    hostile = True

    def ends_game(self, left: HeadCount) -> bool:
        return left.others <= 1


class Hunt(Expel):
    turn = Turn.DEN + 10

    def worth(self, beliefs: Beliefs, targets: Targets) -> float | None:
        """He cannot outlast a whole den, so the larger it is, the more he hunts its members."""
        [target] = targets
        if beliefs.is_guarded(target):
            return -1.0
        danger = max(0.0, beliefs.rivals_share - HARMLESS_SHARE)
        return beliefs.threat(target) + 20 * danger * beliefs.rivalry(target)


CARD = Card(Tiger(), (Hunt(),), edition=4)
