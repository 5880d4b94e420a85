"""Judy Hopps learns a player's role. Her vote counts twice, in secret."""

from engine.mafia.role_parts import TOWN, Card, Check, Slot

CARD = Card(TOWN, (Check(),), slot=Slot.OFFICER, votes=2, strength=11, edition=1)
