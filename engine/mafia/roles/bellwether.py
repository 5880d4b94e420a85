"""Bellwether picks a player who votes as she does the next day."""

from engine.mafia.role_parts import TOWN, Ability, Beliefs, Card, Mark, Targets, Turn


class Lead(Ability):
    name = "lead"
    turn = Turn.LEAD
    mark = Mark.LED

    def worth(self, beliefs: Beliefs, targets: Targets) -> float | None:
        """An arrested player has no vote to take over."""
        return None if beliefs.is_arrested(targets[0]) else super().worth(beliefs, targets)


CARD = Card(TOWN, (Lead(),), strength=4, edition=1)
