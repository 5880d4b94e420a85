"""A blocker: the Hippo sits in a player's doorway, so their choice that night does nothing."""

from engine.game import Seat
from engine.mafia.role_parts import TOWN, Ability, Card, Chooser, Effect, Night, Targets, Turn


class Detain(Ability):
    name = "detain"
    turn = Turn.PROTECTION - 10

    def may_target(self, chooser: Chooser, seat: Seat) -> bool:
        """Not the same player two nights running."""
        return seat != chooser.seat and seat not in chooser.last_targets

    def resolve(self, night: Night, actor: Seat, targets: Targets) -> str:
        night.cancel(targets[0], "detained")
        night.tell(targets[0], "detained")
        return Effect.DONE


CARD = Card(TOWN, (Detain(),))
