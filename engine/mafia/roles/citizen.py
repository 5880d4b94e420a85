"""A citizen talks and votes by day, and sleeps through the night."""

from engine.mafia.role_parts import TOWN, Card, Slot

CARD = Card(TOWN, slot=Slot.CITIZEN, edition=1)
