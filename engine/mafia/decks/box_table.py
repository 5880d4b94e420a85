"""How many roles of each kind the box deck has, by the number of players."""

from typing import NamedTuple


class Shape(NamedTuple):
    """The places in one deck. It also has one officer, and citizens fill the seats left over."""

    celebrities: int
    bandits: int
    bosses: int


DECKS = {
    1: {
        5: Shape(celebrities=0, bandits=1, bosses=0),
        6: Shape(celebrities=0, bandits=1, bosses=0),
        7: Shape(celebrities=0, bandits=2, bosses=0),
        8: Shape(celebrities=1, bandits=2, bosses=0),
        9: Shape(celebrities=1, bandits=2, bosses=0),
        10: Shape(celebrities=2, bandits=2, bosses=1),
        11: Shape(celebrities=1, bandits=2, bosses=1),
        12: Shape(celebrities=2, bandits=2, bosses=1),
        13: Shape(celebrities=2, bandits=3, bosses=1),
        14: Shape(celebrities=2, bandits=3, bosses=1),
        15: Shape(celebrities=3, bandits=3, bosses=1),
        16: Shape(celebrities=4, bandits=3, bosses=1),
    },
    # Up to 16 players the printed game has enough cards. Larger decks add citizens and bandits.
    2: {
        5: Shape(celebrities=1, bandits=1, bosses=0),
        6: Shape(celebrities=1, bandits=1, bosses=0),
        7: Shape(celebrities=3, bandits=2, bosses=0),
        8: Shape(celebrities=3, bandits=1, bosses=1),
        9: Shape(celebrities=3, bandits=2, bosses=0),
        10: Shape(celebrities=3, bandits=2, bosses=1),
        11: Shape(celebrities=4, bandits=2, bosses=1),
        12: Shape(celebrities=4, bandits=3, bosses=1),
        13: Shape(celebrities=4, bandits=2, bosses=1),
        14: Shape(celebrities=3, bandits=3, bosses=1),
        15: Shape(celebrities=4, bandits=3, bosses=1),
        16: Shape(celebrities=4, bandits=3, bosses=1),
        17: Shape(celebrities=4, bandits=3, bosses=1),
        18: Shape(celebrities=4, bandits=4, bosses=1),
        19: Shape(celebrities=4, bandits=5, bosses=0),
        20: Shape(celebrities=4, bandits=4, bosses=1),
        21: Shape(celebrities=4, bandits=4, bosses=1),
        22: Shape(celebrities=4, bandits=4, bosses=1),
        23: Shape(celebrities=4, bandits=4, bosses=1),
        24: Shape(celebrities=4, bandits=4, bosses=1),
    },
    # Mr. Big is one of any two criminals, and there are at least two citizens.
    4: {
        5: Shape(celebrities=1, bandits=1, bosses=0),
        6: Shape(celebrities=1, bandits=1, bosses=0),
        7: Shape(celebrities=1, bandits=0, bosses=1),
        8: Shape(celebrities=3, bandits=1, bosses=1),
        9: Shape(celebrities=3, bandits=1, bosses=1),
        10: Shape(celebrities=2, bandits=1, bosses=1),
        11: Shape(celebrities=4, bandits=2, bosses=1),
        12: Shape(celebrities=3, bandits=2, bosses=1),
        13: Shape(celebrities=4, bandits=2, bosses=1),
        14: Shape(celebrities=3, bandits=2, bosses=1),
        15: Shape(celebrities=4, bandits=3, bosses=1),
        16: Shape(celebrities=4, bandits=3, bosses=1),
        17: Shape(celebrities=4, bandits=3, bosses=1),
        18: Shape(celebrities=4, bandits=4, bosses=1),
        19: Shape(celebrities=4, bandits=4, bosses=1),
        20: Shape(celebrities=4, bandits=4, bosses=1),
        21: Shape(celebrities=4, bandits=4, bosses=1),
        22: Shape(celebrities=4, bandits=4, bosses=1),
        23: Shape(celebrities=4, bandits=4, bosses=1),
        24: Shape(celebrities=4, bandits=4, bosses=1),
    },
}
"""By the first edition that uses each table, and then by the number of players.

Stored games are replayed from their seeds, so never change a released table: add one for a new
edition.
"""
