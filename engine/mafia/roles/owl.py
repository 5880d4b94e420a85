"""The Owl keeps a player talking all night, so their ability and their pick do nothing."""

from engine.game import Seat
from engine.mafia.role_parts import TOWN, Ability, Card, Chooser, Effect, Night, Targets, Turn


class Hold(Ability):
    name = "hold"
    turn = Turn.PROTECTION - 20

    def may_target(self, chooser: Chooser, seat: Seat) -> bool:
        return seat != chooser.seat and seat not in chooser.last_targets

    def resolve(self, night: Night, actor: Seat, targets: Targets) -> str:
        night.cancel(targets[0], "held")
        night.tell(targets[0], "held")
        return Effect.DONE


CARD = Card(TOWN, (Hold(),), edition=4)
