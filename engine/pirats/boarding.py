"""Moving a figure: where it can go, what that costs, and the snail's slide afterwards."""

from collections.abc import Iterator

from msgspec import Struct

from engine.game import Refusal, Seat
from engine.pirats import cards
from engine.pirats.events import Advanced, Flipped, Log, Slid
from engine.pirats.moves import Advance, Reason
from engine.pirats.pieces import (
    BOW,
    CAPTAIN,
    SHIPS,
    SHORE,
    STERN,
    Berth,
    Figure,
    Ship,
    Species,
    suited,
)
from engine.pirats.state import Board, Feat, State, with_feat, with_pier, with_player

PROMOTION_FROM_ABOARD = 1
PROMOTION_FROM_SHORE = 3


class Route(Struct, frozen=True):
    """A move that the board allows, and its price in that ship's cards."""

    move: Advance
    start: Berth
    cost: int
    tolls: tuple[Seat, ...]
    """The owners of the raccoons that the move jumps over. Each is paid one card."""

    @property
    def price(self) -> int:
        return self.cost + len(self.tolls)


def routes(board: Board, figure: Figure) -> Iterator[Route]:
    """Yields every move that the board allows this figure, whatever cards its owner holds."""
    aboard, start = board.locate(figure)
    discount = int(board.acts_as(figure, Species.COCKROACH))
    for ship in SHIPS if aboard is None else (aboard,):
        pier = board.piers[ship]
        free = 0
        tolls: tuple[Seat, ...] = ()
        for berth in range(start + 1, CAPTAIN):
            other = pier.at(berth)
            if other is None:
                free += 1
                yield Route(Advance(figure.species, ship, berth), start, free - discount, tolls)
            elif other.owner != figure.owner and board.acts_as(other, Species.RACCOON):
                tolls += (other.owner,)
        if not free and pier.at(CAPTAIN) is None:
            cost = PROMOTION_FROM_SHORE if start == SHORE else PROMOTION_FROM_ABOARD
            yield Route(Advance(figure.species, ship, CAPTAIN), start, cost - discount, tolls)


def route_of(board: Board, seat: Seat, move: Advance) -> Route:
    """Returns the route for this move, or raises a `Refusal` that says what blocks it."""
    if move.species not in board.players[seat].crew:
        raise Refusal(Reason.NO_SUCH_FIGURE)
    figure = Figure(seat, move.species)
    for route in routes(board, figure):
        if route.move == move:
            return route
    raise _obstacle(board, figure, move)


def _obstacle(board: Board, figure: Figure, move: Advance) -> Refusal:
    aboard, start = board.locate(figure)
    pier = board.piers[move.ship]
    if aboard is not None and aboard is not move.ship:
        return Refusal(Reason.OTHER_SHIP, ship=aboard)
    if not start < move.berth <= CAPTAIN:
        return Refusal(Reason.NOT_FORWARD)
    if pier.at(move.berth) is not None:
        return Refusal(Reason.BERTH_TAKEN)
    gap = max(berth for berth in range(start + 1, CAPTAIN) if pier.at(berth) is None)
    return Refusal(Reason.GAP_AHEAD, berth=gap)


def advance(state: State, seat: Seat, move: Advance, log: Log) -> State:
    route = route_of(state.board, seat, move)
    figure = Figure(seat, move.species)
    log.tell(Advanced(figure, move.ship, move.berth, route.cost, route.tolls))
    pier = state.board.piers[move.ship].seated(move.berth, figure)
    if route.start != SHORE:
        pier = pier.seated(route.start, None)
    elif move.berth == CAPTAIN:
        state = with_feat(state, seat, Feat.BOARDER)
    state = _pay(with_pier(state, move.ship, pier), seat, route)
    if state.board.acts_as(figure, Species.SNAIL):
        state = _slide(state, figure, move.ship, move.berth, log)
    return state


def _pay(state: State, seat: Seat, route: Route) -> State:
    ship = route.move.ship
    state = cards.remove(state, seat, suited(ship, route.price))
    for owner in route.tolls:
        state = cards.give(state, owner, suited(ship, 1))
        state = with_player(state, owner, tolls=state.board.players[owner].tolls + 1)
    return cards.spend(state, suited(ship, route.cost))


def _slide(state: State, snail: Figure, ship: Ship, start: Berth, log: Log) -> State:
    for berth in range(start, BOW):
        # The card just paid is in the discards, so there is always a card to turn up.
        state, (card,) = cards.take_from_deck(state, 1, log)
        state = cards.spend(state, suited(card, 1))
        if card is not ship:
            log.tell(Flipped(snail.owner, card))
            return state
        pier = state.board.piers[ship]
        ahead = pier.at(berth + 1)
        log.tell(Slid(snail.owner, ship, berth + 1, ahead))
        state = with_pier(state, ship, pier.seated(berth, ahead).seated(berth + 1, snail))
    return with_feat(state, snail.owner, Feat.RACER) if start == STERN else state
