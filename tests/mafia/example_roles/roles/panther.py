"""A lone killer: the Panther expels a player each night, and wins as one of the last two."""

from engine.mafia.role_parts import Card, Expel, HeadCount, Side, Turn


class Hunter(Side):
    name = "panther"
    hostile = True

    def ends_game(self, left: HeadCount) -> bool:
        return left.others <= 1


class Hunt(Expel):
    turn = Turn.DEN + 10


CARD = Card(Hunter(), (Hunt(),))
