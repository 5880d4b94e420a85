"""The Peacock wins if he is voted out. The game goes on without him."""

from engine.mafia.role_parts import Card, Exit, Side


class Peacock(Side):
    name = "peacock"

    def has_won(self, ending: str, exit: Exit | None) -> bool:
        return exit is Exit.VOTE


CARD = Card(Peacock(), strength=-3, edition=4)
