"""An ability with no target and one use: once in a game, the Gopher hides for the night."""

from engine.game import Seat
from engine.mafia.role_parts import TOWN, Ability, Card, Effect, Guard, Night, Targets, Turn


class Burrow(Ability):
    name = "burrow"
    turn = Turn.PROTECTION
    on_self = True
    uses = 1

    def resolve(self, night: Night, actor: Seat, targets: Targets) -> str:
        night.guard(actor, Guard("underground"))
        return Effect.DONE


CARD = Card(TOWN, (Burrow(),))
