"""The Cadet knows the officer and gets their findings. Once they are out, he checks roles."""

from engine.game import Seat
from engine.mafia.role_parts import TOWN, Card, Check, Chooser, Night, Slot, Turn


class CheckAsSuccessor(Check):
    turn = Turn.POLICE + 10

    def is_usable(self, chooser: Chooser) -> bool:
        return chooser.succeeds


def follow_the_officer(night: Night, seat: Seat) -> None:
    night.share_checks(seat)


CARD = Card(
    TOWN,
    (CheckAsSuccessor(),),
    passive=follow_the_officer,
    knows=Slot.OFFICER,
    strength=15,
    edition=4,
)
