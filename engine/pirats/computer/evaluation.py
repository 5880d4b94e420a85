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

CARD_VALUE = 1.0
BOOTY_PER_SAILING = 2.2
SAILINGS_AFTER_SUPPLY = 3
"""Roughly how many more sailings there are after the supply's last treasure has been laid."""
CAPTAIN_CHANCE = (0.0, 0.15, 0.3, 0.7, 1.0)
"""The chance that a ship's foremost figure sails as its captain, indexed by the figure's berth."""
NO_CAPTAIN_DISCOUNT = 0.7
"""The factor by which expected booty is discounted while the ship has no captain."""

_BONUS = [TOKENS[colour].bonus for colour in Colour]
_BONUS_ODDS = [TOKENS[colour].bonuses / len(ALL_BONUSES) for colour in Colour]
_BOOTY_ODDS = [len(TOKENS[colour].booty) / len(ALL_BOOTY) for colour in Colour]


class TokenValues(Struct, frozen=True):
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
        to_come = self.sailings * BOOTY_PER_SAILING * _BOOTY_ODDS[colour]
        return _BONUS[colour] * (self.booty_held.count(colour) + to_come)

    def booty_values(self, group: Group) -> list[float]:
        """Returns the value of each booty token in the group, highest first."""
        return sorted(map(self.booty, group.booty), reverse=True)


def token_values(board: Board, seat: Seat, supply_size: int) -> TokenValues:
    player = board.players[seat]
    sailings = 0 if board.finale is not None else supply_size + SAILINGS_AFTER_SUPPLY / 2
    colours = [booty.colour for booty in player.booty]
    return TokenValues(colours, player.bonuses, sailings / len(board.players))


def expected_scores(state: State) -> list[float]:
    """Returns each seat's points so far plus those expected from its tokens, figures and cards."""
    board = state.board
    values_by_seat = [
        token_values(board, seat, len(state.supply)) for seat in range(len(board.players))
    ]
    points = [
        sum(map(values.booty, player.booty)) + _expected_from_bonuses(values)
        for values, player in zip(values_by_seat, board.players, strict=True)
    ]
    if board.ending is None:
        for seat, hand in enumerate(state.hands):
            points[seat] += CARD_VALUE * min(sum(hand), HAND_LIMIT)
        for pier in board.piers:
            for seat, gain in _expected_from_sailing(board, pier, values_by_seat):
                points[seat] += gain
    return points


def _expected_from_bonuses(values: TokenValues) -> float:
    to_come = values.sailings * BOOTY_PER_SAILING
    return sum(_BONUS[colour] * to_come * _BOOTY_ODDS[colour] for colour in values.bonuses_held)


def _expected_from_sailing(
    board: Board, pier: Pier, values_by_seat: list[TokenValues]
) -> list[tuple[Seat, float]]:
    """Returns the owner of each figure aboard, with the points expected from its next sailing."""
    if pier.near is None:
        return []
    expected: list[tuple[Seat, float]] = []
    left, bonus = list(pier.near.booty), pier.near.bonus
    certainty = NO_CAPTAIN_DISCOUNT if pier.at(CAPTAIN) is None else 1.0
    for berth in range(CAPTAIN, SHORE, -1):
        if (figure := pier.at(berth)) is None:
            continue
        values = values_by_seat[figure.owner]
        left.sort(key=values.booty, reverse=True)
        pick_count = 2 if board.acts_as(figure, Species.RAT) else 1
        booty = certainty * sum(map(values.booty, left[:pick_count]))
        expected.append((figure.owner, booty + CAPTAIN_CHANCE[berth] * values.bonus(bonus)))
        left, bonus = left[pick_count:], None
    return expected
