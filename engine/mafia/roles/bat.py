"""The Bat learns who came to a player that night, but not why."""

from engine.game import Seat
from engine.mafia.role_parts import TOWN, Ability, Card, Effect, Finds, Night, Targets, Turn


class Watch(Ability):
    name = "watch"
    turn = Turn.LEAD + 10  # last, because she sees only the visits of earlier turns
    finds = Finds.OTHER

    def resolve(self, night: Night, actor: Seat, targets: Targets) -> str:
        night.tell(actor, "visitors", *night.visitors(targets[0]), subject=targets[0])
        return Effect.DONE


CARD = Card(TOWN, (Watch(),), edition=4)
