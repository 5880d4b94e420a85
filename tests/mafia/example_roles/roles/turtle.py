"""A role with a side of its own: the Turtle wins by being in the game when it ends."""

from engine.mafia.role_parts import Card, Exit, Side


class Survivor(Side):
    name = "turtle"

    def has_won(self, ending: str, exit: Exit | None) -> bool:
        return exit is None


CARD = Card(Survivor())
