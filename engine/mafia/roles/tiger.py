"""The Tiger expels a player each night, and wins alone, as one of the last two."""

from engine.mafia.role_parts import Beliefs, Card, Expel, HeadCount, Side, Targets, Turn

EVEN_SHARE = 0.3
"""If criminals are this share of the others, they and the town are about equally strong."""


class Tiger(Side):
    name = "tiger"
    hostile = True

    def ends_game(self, left: HeadCount) -> bool:
        return left.others <= 1


class Hunt(Expel):
    turn = Turn.DEN + 10

    def worth(self, beliefs: Beliefs, targets: Targets) -> float | None:
        """He weakens the stronger side, so that the two go on fighting each other."""
        lead = beliefs.rivals_share - EVEN_SHARE
        return beliefs.threat(targets[0]) + 10 * max(lead, 0) * beliefs.rivalry(targets[0])


CARD = Card(Tiger(), (Hunt(),), edition=4)
