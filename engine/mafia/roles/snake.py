"""The Snake picks with the den, and makes one of its members look like a citizen for the night."""

from engine.game import Seat
from engine.mafia.role_parts import CRIMINALS, Ability, Card, Chooser, Effect, Night, Targets, Turn


class Cover(Ability):
    name = "cover"
    turn = Turn.PROTECTION - 10

    def may_target(self, chooser: Chooser, seat: Seat) -> bool:
        return seat in chooser.den

    def resolve(self, night: Night, actor: Seat, targets: Targets) -> str:
        night.disguise(targets[0], "citizen")
        return Effect.DONE


CARD = Card(CRIMINALS, (Cover(),), edition=4)
