"""The Bat learns who came to a player that night, but not why."""

from collections.abc import Mapping

from engine.game import Seat
from engine.mafia.role_parts import (
    TOWN,
    Ability,
    Beliefs,
    Card,
    Effect,
    Finds,
    Night,
    Recollection,
    Targets,
    Turn,
)


class Watch(Ability):
    name = "watch"
    turn = Turn.LEAD + 10  # last, because she sees only the visits of earlier turns
    finds = Finds.OTHER
    testimony = "seen"

    def resolve(self, night: Night, actor: Seat, targets: Targets) -> str:
        night.tell(actor, "visitors", *night.visitors(targets[0]), subject=targets[0])
        return Effect.DONE

    def worth(self, beliefs: Beliefs, targets: Targets) -> float | None:
        """She watches the player whom the town's enemies have most reason to expel."""
        return beliefs.threat(targets[0])

    def infer(self, night: Recollection) -> Mapping[Seat, float]:
        """One of the visitors to an expelled player did it. Other visits are mostly the town's."""
        if night.targets[0] not in night.expelled:
            return dict.fromkeys(night.told, 0.6)
        return {seat: 30 if len(night.told) == 1 else 10 / len(night.told) for seat in night.told}


CARD = Card(TOWN, (Watch(),), strength=14, edition=4)
