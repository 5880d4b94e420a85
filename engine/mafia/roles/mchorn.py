"""Officer McHorn expels a player."""

from engine.mafia.role_parts import TOWN, Card, Expel, Slot

CARD = Card(TOWN, (Expel(least_suspicion=0.45),), slot=Slot.OFFICER, edition=1)
