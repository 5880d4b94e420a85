"""A player's legal moves, worked out from the board and their own hand alone.

`legal_moves` defines what is legal. `check` only adds the reason why another move is refused.
"""

from engine.game import Refusal, Seat
from engine.pirats import sailing
from engine.pirats.boarding import route_of, routes
from engine.pirats.moves import Advance, Discard, DrawDeck, DrawMarket, Move, Pass, Reason, Take
from engine.pirats.pieces import DRAW_SIZE, HAND_LIMIT, Cards, Figure, Species, selections
from engine.pirats.state import SHARING, Ask, Board, Question


def movable(board: Board, ask: Ask) -> tuple[Species, ...]:
    """Returns the species that the player may move in this action."""
    return (Species.WEASEL,) if weasel_only(board, ask) else board.players[ask.seat].crew


def weasel_only(board: Board, ask: Ask) -> bool:
    return ask.question is Question.SECOND_ACTION and not board.by_the_book


def market_draw_size(board: Board) -> int:
    return min(DRAW_SIZE, sum(board.market))


def discard_size(hand_size: int) -> int:
    """Returns how many cards a player who is over the hand limit must discard."""
    return hand_size - HAND_LIMIT


def affordable_advances(
    board: Board, seat: Seat, crew: tuple[Species, ...], hand: Cards
) -> list[Advance]:
    """Returns the moves of these figures that the hand can pay for."""
    return [
        route.move
        for species in crew
        for route in routes(board, Figure(seat, species))
        if route.price <= hand[route.move.ship]
    ]


def legal_moves(board: Board, seat: Seat, hand: Cards) -> list[Move]:
    """Returns the seat's legal moves. If drawing is allowed, the first is a draw from the deck."""
    ask = board.ask
    if ask is None or ask.seat != seat:
        return []
    if ask.question is Question.DISCARD:
        return [Discard(cards) for cards in selections(hand, discard_size(sum(hand)))]
    if ask.question in SHARING:
        return sailing.choices(board, ask)
    moves: list[Move] = [DrawDeck()]
    if size := market_draw_size(board):
        moves += [DrawMarket(cards) for cards in selections(board.market, size)]
    moves += affordable_advances(board, seat, movable(board, ask), hand)
    if ask.question is Question.SECOND_ACTION:
        moves.append(Pass())
    return moves


def check(board: Board, seat: Seat, hand: Cards, move: Move) -> Ask:
    """Returns the decision that the move answers. Raises `Refusal` if the move is not legal."""
    ask = board.ask
    if ask is None or ask.seat != seat:
        raise Refusal(Reason.NOT_YOUR_MOVE if ask else Reason.GAME_OVER)
    if move in legal_moves(board, seat, hand):
        return ask
    match move, ask.question:
        case Advance(species), _ if weasel_only(board, ask) and species is not Species.WEASEL:
            raise Refusal(Reason.WEASEL_ONLY)
        case Advance(_, ship) as advance, Question.ACTION | Question.SECOND_ACTION:
            route = route_of(board, seat, advance)
            cost, toll = route.cost, len(route.tolls)
            raise Refusal(Reason.TOO_FEW_CARDS, ship=ship, cost=cost, toll=toll, held=hand[ship])
        case DrawMarket(), Question.ACTION | Question.SECOND_ACTION:
            raise Refusal(Reason.NOT_IN_MARKET)
        case Discard(), Question.DISCARD:
            raise Refusal(Reason.WRONG_DISCARD, count=discard_size(sum(hand)))
        case Take(), Question.BOOTY | Question.SECOND_BOOTY:
            raise Refusal(Reason.NO_SUCH_BOOTY)
    raise Refusal(Reason.NOT_NOW)
