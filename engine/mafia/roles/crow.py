"""The Crow picks with the den, and learns the role of one player outside it."""

from engine.game import Seat
from engine.mafia.role_parts import CRIMINALS, Card, Check, Chooser, Turn


class Spy(Check):
    turn = Turn.COMPARISON + 10

    def may_target(self, chooser: Chooser, seat: Seat) -> bool:
        return seat not in chooser.den


CARD = Card(CRIMINALS, (Spy(),), edition=4)
