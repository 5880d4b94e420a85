"""Which moves are open to a player. It takes only the board and their own hand."""

from igroteka.engine.game import Refusal, Seat
from igroteka.engine.pirats import sailing
from igroteka.engine.pirats.boarding import route_of, routes
from igroteka.engine.pirats.moves import (
    Advance,
    Discard,
    DrawDeck,
    DrawMarket,
    Move,
    Pass,
    Reason,
    Take,
)
from igroteka.engine.pirats.pieces import (
    DRAW_SIZE,
    HAND_LIMIT,
    Cards,
    Figure,
    Species,
    holds,
    selections,
)
from igroteka.engine.pirats.state import Ask, Board, Question


def movable(board: Board, ask: Ask) -> tuple[Species, ...]:
    """The figures that may make this action."""
    if ask.question is Question.SECOND_ACTION:
        return (Species.WEASEL,)
    return board.players[ask.seat].crew


def market_draw_size(board: Board) -> int:
    return min(DRAW_SIZE, sum(board.market))


def legal_moves(board: Board, seat: Seat, hand: Cards) -> list[Move]:
    """The first is always a plain one: the deck, if drawing is possible at all."""
    ask = board.ask
    if ask is None or ask.seat != seat:
        return []
    if ask.question is Question.DISCARD:
        return [Discard(cards) for cards in selections(hand, sum(hand) - HAND_LIMIT)]
    if ask.question in (Question.BOOTY, Question.SECOND_BOOTY):
        return sailing.choices(board, ask)
    moves: list[Move] = [DrawDeck()]
    if size := market_draw_size(board):
        moves += [DrawMarket(cards) for cards in selections(board.market, size)]
    for species in movable(board, ask):
        for route in routes(board, Figure(seat, species)):
            if route.price <= hand[route.move.ship]:
                moves.append(route.move)
    if ask.question is Question.SECOND_ACTION:
        moves.append(Pass())
    return moves


def check(board: Board, seat: Seat, hand: Cards, move: Move) -> Ask:
    """The decision that this move answers. Raises `Refusal` unless it is among `legal_moves`."""
    ask = board.ask
    if ask is None:
        raise Refusal(Reason.GAME_OVER)
    if ask.seat != seat:
        raise Refusal(Reason.NOT_YOUR_MOVE)
    match ask.question, move:
        case Question.ACTION | Question.SECOND_ACTION, Advance() as advance:
            _check_advance(board, ask, hand, advance)
        case Question.ACTION | Question.SECOND_ACTION, DrawMarket(cards):
            if not (0 < sum(cards) == market_draw_size(board) and holds(board.market, cards)):
                raise Refusal(Reason.NOT_IN_MARKET)
        case Question.ACTION | Question.SECOND_ACTION, DrawDeck():
            pass
        case Question.SECOND_ACTION, Pass():
            pass
        case Question.DISCARD, Discard(cards):
            excess = sum(hand) - HAND_LIMIT
            if sum(cards) != excess or not holds(hand, cards):
                raise Refusal(Reason.WRONG_DISCARD, count=excess)
        case Question.BOOTY | Question.SECOND_BOOTY, _:
            if move not in sailing.choices(board, ask):
                raise Refusal(Reason.NO_SUCH_BOOTY if isinstance(move, Take) else Reason.NOT_NOW)
        case _:
            raise Refusal(Reason.NOT_NOW)
    return ask


def _check_advance(board: Board, ask: Ask, hand: Cards, move: Advance) -> None:
    if ask.question is Question.SECOND_ACTION and move.species is not Species.WEASEL:
        raise Refusal(Reason.WEASEL_ONLY)
    route, held = route_of(board, ask.seat, move), hand[move.ship]
    if route.price > held:
        raise Refusal(
            Reason.TOO_FEW_CARDS, ship=move.ship, cost=route.cost, toll=len(route.tolls), held=held
        )
