"""Chooses a game's awards among those that were earned by the rules in `award_rules.py`.

An award has the texts `mafia-award-NAME`, `mafia-award-NAME-icon` and `mafia-award-NAME-why`. The
last gets the number of times that it was earned as `$count`.
"""

from collections import Counter
from typing import NamedTuple

from bot.screens.mafia import sides
from bot.screens.mafia.chronicle.award_rules import RULES
from bot.screens.mafia.chronicle.history import History
from bot.wording.texts import Texts
from engine.game import Seat

MOST = 3
PERSON_BONUS = 4
"""Added to the weight of a person's award, so that it usually beats a computer player's."""
REPEAT_BONUS, MOST_REPEATS = 1.5, 3
SAME_SIDE_PENALTY = 2.5
"""Taken from an award's weight for each one that its side has been given already."""


class Award(NamedTuple):
    name: str
    seat: Seat
    times: int

    def worded(self, t: Texts) -> tuple[str, str, str]:
        """Returns its icon, its title and its reason, as plain text."""
        key = f"mafia-award-{self.name}"
        return t.plain(f"{key}-icon"), t.plain(key), t.plain(f"{key}-why", count=self.times)


def earned(history: History) -> list[Award]:
    """Returns every award that the game supports.

    There are none in a game without a result, or for a player who forfeited.
    """
    view = history.view
    if not view.ending or view.ending.is_void:
        return []
    forfeited = {seat for seat, each in enumerate(view.residents) if each.out and each.out.forfeits}
    return [
        Award(name, seat, times)
        for name, rule in RULES.items()
        for seat, times in Counter(rule.earners(history)).items()
        if times >= rule.least and seat not in forfeited
    ]


def given(history: History) -> list[Award]:
    """Returns the best few of the earned awards. No player and no award is among them twice."""
    left, chosen = earned(history), list[Award]()

    def weight(award: Award) -> float:
        rule, side = RULES[award.name], sides.group(history.role(award.seat))
        rivals = sum(sides.group(history.role(other.seat)) == side for other in chosen)
        return (
            rule.weight
            + REPEAT_BONUS * min(award.times / rule.least - 1, MOST_REPEATS)
            + PERSON_BONUS * (not history.view.residents[award.seat].computer)
            - SAME_SIDE_PENALTY * rivals
        )

    while left and len(chosen) < MOST:
        chosen.append(best := max(left, key=weight))
        left = [each for each in left if each.name != best.name and each.seat != best.seat]
    return chosen
