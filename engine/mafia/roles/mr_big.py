"""Mr. Big picks with the den, and also bars a player from the next day's vote."""

from engine.game import Seat
from engine.mafia.role_parts import CRIMINALS, Ability, Card, Chooser, Mark, Turn


class Bar(Ability):
    name = "bar"
    turn = Turn.BAR
    mark = Mark.BARRED

    def may_target(self, chooser: Chooser, seat: Seat) -> bool:
        """He may bar himself too."""
        return True


CARD = Card(CRIMINALS, (Bar(),), leads_den=True, strength=-7, edition=1)
