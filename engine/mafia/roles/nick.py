"""Nick Wilde plays for the town, but passes for a bandit and picks with the den."""

from engine.mafia.role_parts import TOWN, Card

# A lone criminal would know that the only other member of the den is Nick.
CARD = Card(TOWN, undercover=True, min_criminals=2, strength=6, edition=1)
