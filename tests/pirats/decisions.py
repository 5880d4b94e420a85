"""One position for each kind of decision, with player A to decide."""

from tests.pirats.table import Table


def _someone_elses_sailing(drawing):
    return Table(drawing).draw().take("fries1")


DECISIONS = {
    "action": lambda: Table(A="ff"),
    "second action": lambda: Table(A="ff").go("weasel", "fish", 1),
    "narrow second action": lambda: Table(A="ff", by_the_book=False).go("weasel", "fish", 1),
    "discard": lambda: Table(A="ffffcc").draw(),
    "captain's booty": lambda: Table("fish . . B:snail A:snail"),
    "crew's booty": lambda: _someone_elses_sailing("fish . . A:snail B:snail"),
    "toad": lambda: _someone_elses_sailing("fish . . A:toad B:snail"),
    "rat's second token": lambda: Table("fish . . . A:rat").take("fries1"),
    "last sailing": lambda: Table(
        "cat . . . A:snail | cans0 cans0 cans0 +dolls | - \n fish A:weasel . . .", supply=[]
    ),
}
