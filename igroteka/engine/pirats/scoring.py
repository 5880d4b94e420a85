"""Points, winners and achievements."""

from igroteka.engine.game import Outcome, Seat, SeatResult
from igroteka.engine.pirats.pieces import TOKENS, Booty, Colour
from igroteka.engine.pirats.state import Board, Feat, Player

TAXMAN_TOLLS = 3
CANNERY_POINTS = 20


def worth(player: Player, booty: Booty) -> int:
    """What this token is worth to this player, with the bonuses they have now."""
    return booty.value + TOKENS[booty.colour].bonus * player.bonuses.count(booty.colour)


def colour_score(player: Player, colour: Colour) -> int:
    return sum(worth(player, booty) for booty in player.booty if booty.colour is colour)


def score(player: Player) -> int:
    return sum(worth(player, booty) for booty in player.booty)


def winners(board: Board, away: tuple[Seat, ...]) -> list[Seat]:
    """The best of those still at the table."""
    scores = {seat: score(board.players[seat]) for seat in board.order if seat not in away}
    return [seat for seat, points in scores.items() if points == max(scores.values())]


def feats(player: Player) -> tuple[str, ...]:
    earned = dict.fromkeys(player.feats, True) | {
        Feat.TAXMAN: player.tolls >= TAXMAN_TOLLS,
        Feat.GOURMET: all(colour_score(player, colour) for colour in Colour),
        Feat.CANNERY: colour_score(player, Colour.CANS) >= CANNERY_POINTS,
    }
    return tuple(feat.value for feat in Feat if earned.get(feat))


def outcome(board: Board, away: tuple[Seat, ...]) -> Outcome:
    best = winners(board, away)
    return Outcome(
        tuple(
            SeatResult(won=False)
            if seat in away
            else SeatResult(won=seat in best, score=score(player), feats=feats(player))
            for seat, player in enumerate(board.players)
        )
    )
