"""The Tiger expels a player each night, and wins alone, as one of the last two."""

from engine.mafia.role_parts import Beliefs, Card, Expel, HeadCount, Side, Targets, Turn

THREAT_WEIGHT = 0.01
"""It is small beside the random part of a score, so that threat decides only close cases."""


class Tiger(Side):
    name = "tiger"
    hostile = True

    def ends_game(self, left: HeadCount) -> bool:
        return left.others <= 1


class Hunt(Expel):
    turn = Turn.DEN + 10

    def worth(self, beliefs: Beliefs, targets: Targets) -> float | None:
        """He avoids being predictable: the obvious target is guarded, watched or the den's."""
        [target] = targets
        return -1.0 if beliefs.is_guarded(target) else THREAT_WEIGHT * beliefs.threat(target)


CARD = Card(Tiger(), (Hunt(),), edition=4)
