"""If the Skunk is voted out, he names a player who leaves too."""

from engine.mafia.role_parts import TOWN, Card

CARD = Card(TOWN, takes_along=True, strength=5, edition=4)
