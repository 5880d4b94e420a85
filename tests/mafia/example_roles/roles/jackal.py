"""A criminal who can also expel alone: once in a game, before anyone else acts."""

from engine.game import Seat
from engine.mafia.role_parts import CRIMINALS, Card, Chooser, Expel, Turn


class Ambush(Expel):
    name = "ambush"  # a name of its own gives it an icon that differs from the den's pick
    turn = Turn.PROTECTION - 20
    uses = 1

    def may_target(self, chooser: Chooser, seat: Seat) -> bool:
        return seat not in chooser.den


CARD = Card(CRIMINALS, (Ambush(),))
