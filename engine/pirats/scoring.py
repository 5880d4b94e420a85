"""Points, winners and achievements."""

from collections.abc import Collection

from msgspec import Struct

from engine.game import Outcome, Seat, SeatResult
from engine.pirats.events import Ending
from engine.pirats.pieces import TOKENS, Booty, Colour
from engine.pirats.state import Board, Feat, Player

TAXMAN_TOLLS = 3
CANNERY_POINTS = 20


class Haul(Struct, frozen=True):
    """A player's tokens of one colour."""

    colour: Colour
    values: tuple[int, ...]
    bonuses: int

    @property
    def extra(self) -> int:
        """The points that the bonuses add to each booty token."""
        return TOKENS[self.colour].bonus * self.bonuses

    @property
    def points(self) -> int:
        return sum(self.values) + self.extra * len(self.values)


def hauls(player: Player) -> list[Haul]:
    """Returns a haul for each colour of which the player has a token. Their points sum to the
    score."""
    every = (
        Haul(
            colour,
            tuple(sorted(booty.value for booty in player.booty if booty.colour is colour)),
            player.bonuses.count(colour),
        )
        for colour in Colour
    )
    return [haul for haul in every if haul.values or haul.bonuses]


def worth(player: Player, booty: Booty) -> int:
    """Returns the token's points for this player, with the bonuses that they hold now."""
    return booty.value + TOKENS[booty.colour].bonus * player.bonuses.count(booty.colour)


def score(player: Player) -> int:
    return sum(worth(player, booty) for booty in player.booty)


def winners(board: Board, away: tuple[Seat, ...]) -> list[Seat]:
    """Returns the top-scoring seats that are not away, or none unless the game ended by scoring."""
    if board.ending is not Ending.SCORED:
        return []
    scores = {seat: score(board.players[seat]) for seat in board.order if seat not in away}
    return [seat for seat, points in scores.items() if points == max(scores.values())]


def feats(player: Player) -> tuple[str, ...]:
    points = {haul.colour: haul.points for haul in hauls(player)}
    earned = dict.fromkeys(player.feats, True) | {
        Feat.TAXMAN: player.tolls >= TAXMAN_TOLLS,
        Feat.GOURMET: all(points.get(colour) for colour in Colour),
        Feat.CANNERY: points.get(Colour.CANS, 0) >= CANNERY_POINTS,
    }
    return tuple(feat.value for feat in Feat if earned.get(feat))


def outcome(board: Board, away: tuple[Seat, ...], idle: Collection[Seat]) -> Outcome:
    best = winners(board, away)

    def result(seat: Seat, player: Player) -> SeatResult:
        if seat in away:
            return SeatResult(won=False)
        return SeatResult(seat in best, score=score(player), feats=feats(player), idle=seat in idle)

    return Outcome(tuple(result(seat, player) for seat, player in enumerate(board.players)))
