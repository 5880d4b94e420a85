"""Chief Bogo either learns a player's role or expels a player."""

from engine.mafia.role_parts import TOWN, Card, Check, Expel, Slot

# He can check first, so a computer playing him waits to be surer than McHorn does.
CARD = Card(TOWN, (Check(), Expel(least_suspicion=0.65)), slot=Slot.OFFICER, strength=9, edition=1)
