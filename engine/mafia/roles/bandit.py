"""A bandit picks, with the den, a player to expel."""

from engine.mafia.role_parts import CRIMINALS, Card, Slot

CARD = Card(CRIMINALS, slot=Slot.BANDIT, edition=1)
