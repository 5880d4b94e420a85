"""Estimates, in points, of what tokens, cards and figures are worth in an unfinished game."""

from msgspec import Struct

from engine.game import Seat
from engine.pirats.pieces import (
    ALL_BONUSES,
    ALL_BOOTY,
    CAPTAIN,
    HAND_LIMIT,
    SHORE,
    TOKENS,
    Booty,
    Colour,
    Group,
    Species,
)
from engine.pirats.state import Board, Pier, State

CARD = 1.0
BOOTY_A_SAILING = 2.2
SAILINGS_AFTER_SUPPLY = 3
"""Roughly how many more sailings there are after the supply's last treasure has been laid."""
COMMAND = (0.0, 0.15, 0.3, 0.7, 1.0)
"""The chance that a ship's foremost figure sails as its captain, indexed by the figure's berth."""
PATIENCE = 0.7
"""The factor by which expected booty is discounted while the ship has no captain."""

_BONUS = [TOKENS[colour].bonus for colour in Colour]
_BONUS_ODDS = [TOKENS[colour].bonuses / len(ALL_BONUSES) for colour in Colour]
_BOOTY_ODDS = [len(TOKENS[colour].booty) / len(ALL_BOOTY) for colour in Colour]


class Taste(Struct, frozen=True):
    """What tokens are worth to one player, given the tokens that they hold and can expect."""

    booty_held: list[Colour]
    bonuses_held: tuple[Colour, ...]
    sailings: float
    """The expected number of remaining sailings, divided by the number of players."""

    def booty(self, booty: Booty) -> float:
        colour = booty.colour
        bonuses = self.bonuses_held.count(colour) + self.sailings * _BONUS_ODDS[colour]
        return booty.value + _BONUS[colour] * bonuses

    def bonus(self, colour: Colour | None) -> float:
        if colour is None:
            return 0.0
        to_come = self.sailings * BOOTY_A_SAILING * _BOOTY_ODDS[colour]
        return _BONUS[colour] * (self.booty_held.count(colour) + to_come)

    def shares(self, group: Group) -> list[float]:
        """Returns the value of each booty token in the group, highest first."""
        return sorted(map(self.booty, group.booty), reverse=True)


def taste_of(board: Board, seat: Seat, supply_size: int) -> Taste:
    player = board.players[seat]
    sailings = 0 if board.finale is not None else supply_size + SAILINGS_AFTER_SUPPLY / 2
    colours = [booty.colour for booty in player.booty]
    return Taste(colours, player.bonuses, sailings / len(board.players))


def prospects(state: State) -> list[float]:
    """Returns each seat's points so far plus those expected from its tokens, figures and cards."""
    board = state.board
    tastes = [taste_of(board, seat, len(state.supply)) for seat in range(len(board.players))]
    points = [
        sum(map(taste.booty, player.booty)) + _promise_of_bonuses(taste)
        for taste, player in zip(tastes, board.players, strict=True)
    ]
    if board.ending is None:
        for seat, hand in enumerate(state.hands):
            points[seat] += CARD * min(sum(hand), HAND_LIMIT)
        for pier in board.piers:
            for seat, haul in _hauls(board, pier, tastes):
                points[seat] += haul
    return points


def _promise_of_bonuses(taste: Taste) -> float:
    to_come = taste.sailings * BOOTY_A_SAILING
    return sum(_BONUS[colour] * to_come * _BOOTY_ODDS[colour] for colour in taste.bonuses_held)


def _hauls(board: Board, pier: Pier, tastes: list[Taste]) -> list[tuple[Seat, float]]:
    """Returns the owner of each figure aboard, with the points expected from its next sailing."""
    if pier.near is None:
        return []
    hauls: list[tuple[Seat, float]] = []
    left, bonus = list(pier.near.booty), pier.near.bonus
    certainty = PATIENCE if pier.at(CAPTAIN) is None else 1.0
    for berth in range(CAPTAIN, SHORE, -1):
        if (figure := pier.at(berth)) is None:
            continue
        taste = tastes[figure.owner]
        left.sort(key=taste.booty, reverse=True)
        handful = 2 if board.acts_as(figure, Species.RAT) else 1
        booty = certainty * sum(map(taste.booty, left[:handful]))
        hauls.append((figure.owner, booty + COMMAND[berth] * taste.bonus(bonus)))
        left, bonus = left[handful:], None
    return hauls
