"""The Crow picks with the den, and learns the role of one player outside it."""

from engine.game import Seat
from engine.mafia.role_parts import CRIMINALS, Beliefs, Card, Check, Chooser, Slot, Targets, Turn


class Spy(Check):
    turn = Turn.COMPARISON + 10

    def may_target(self, chooser: Chooser, seat: Seat) -> bool:
        return seat not in chooser.den

    def worth(self, beliefs: Beliefs, targets: Targets) -> float | None:
        """She looks for the officer, and for a rival, among those who have claimed no role."""
        [target] = targets
        if beliefs.is_identified(target):
            return None
        return beliefs.rivalry(target) + (beliefs.claimed(target) is Slot.CITIZEN)


CARD = Card(CRIMINALS, (Spy(),), edition=4)
