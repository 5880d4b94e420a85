"""Everything that a module in `roles` may import. docs/extending.md has the recipe for a role."""

from engine.mafia.role_parts.ability import Ability, Chooser, Finds, Mark, Targets, Turn
from engine.mafia.role_parts.beliefs import Beliefs, Recollection
from engine.mafia.role_parts.card import Card
from engine.mafia.role_parts.common_abilities import Check, Expel
from engine.mafia.role_parts.night import Effect, Guard, Night
from engine.mafia.role_parts.side import CRIMINALS, TOWN, Exit, HeadCount, Side, Slot

__all__ = [
    "CRIMINALS",
    "TOWN",
    "Ability",
    "Beliefs",
    "Card",
    "Check",
    "Chooser",
    "Effect",
    "Exit",
    "Expel",
    "Finds",
    "Guard",
    "HeadCount",
    "Mark",
    "Night",
    "Recollection",
    "Side",
    "Slot",
    "Targets",
    "Turn",
]
