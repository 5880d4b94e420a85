"""The Tiger expels a player each night, and wins alone, as one of the last two."""

from engine.mafia.role_parts import Card, Expel, HeadCount, Side, Turn


class Tiger(Side):
    name = "tiger"
    hostile = True

    def ends_game(self, left: HeadCount) -> bool:
        return left.others <= 1


class Hunt(Expel):
    turn = Turn.DEN + 10


CARD = Card(Tiger(), (Hunt(),), edition=4)
