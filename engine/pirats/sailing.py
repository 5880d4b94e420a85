"""A ship sails, and those aboard share out its near treasure from the captain to the stern."""

from msgspec.structs import replace

from engine.pirats.events import Laid, Log, MissedOut, Passed, Sailed, Stayed, Took
from engine.pirats.moves import Move, Pass, Stay, Take
from engine.pirats.pieces import (
    BOW,
    CAPTAIN,
    SHORE,
    Berth,
    Booty,
    Figure,
    Group,
    Ship,
    Species,
)
from engine.pirats.state import (
    Ask,
    Board,
    Feat,
    Pier,
    Question,
    State,
    with_board,
    with_feat,
    with_pier,
    with_player,
)

FAMILY_SIZE = 3


def treasure(board: Board, ship: Ship) -> Group:
    """Returns what is left of the ship's near treasure."""
    group = board.piers[ship].near
    assert group is not None, "a ship with no treasure never sails"
    return group


def chooser(board: Board, ask: Ask) -> Figure:
    """Returns the figure that is choosing booty."""
    figure = board.piers[ask.ship].at(ask.berth)
    assert figure is not None, "only a figure aboard is asked"
    return figure


def choices(board: Board, ask: Ask) -> list[Move]:
    """Returns the legal moves of the figure that is choosing booty."""
    moves: list[Move] = [Take(booty) for booty in dict.fromkeys(treasure(board, ask.ship).booty)]
    if ask.question is Question.SECOND_BOOTY:
        moves.append(Pass())
    elif (
        board.acts_as(chooser(board, ask), Species.TOAD)
        and ask.berth != CAPTAIN
        and board.finale is None
    ):
        moves.append(Stay())
    return moves


def sail(state: State, ship: Ship, log: Log) -> State:
    """Starts a sailing: gives the captain the bonus, and begins sharing out the booty."""
    pier, group = state.board.piers[ship], treasure(state.board, ship)
    owners = [figure.owner for figure in pier.berths if figure is not None]
    for owner in owners:
        if owners.count(owner) >= FAMILY_SIZE:
            state = with_feat(state, owner, Feat.FAMILY)
    captain = pier.at(CAPTAIN)
    if captain is None or group.bonus is None:
        log.tell(Sailed(ship))
    else:
        log.tell(Sailed(ship, captain.owner, group.bonus))
        bonuses = state.board.players[captain.owner].bonuses
        state = with_player(state, captain.owner, bonuses=(*bonuses, group.bonus))
        state = with_pier(state, ship, replace(pier, near=Group(group.booty, None)))
    return _share(state, ship, CAPTAIN, log)


def choose(state: State, ask: Ask, move: Move, log: Log) -> State:
    """Applies one of `choices`, and continues the sailing until a player has several options."""
    figure = chooser(state.board, ask)
    if isinstance(move, Stay):
        log.tell(Stayed(figure))
        return _share(state, ask.ship, ask.berth - 1, log)
    if isinstance(move, Take):
        log.tell(Took(figure, move.booty))
        state = _take(state, ask, move.booty)
        may_take_second = ask.question is Question.BOOTY and state.board.acts_as(
            figure, Species.RAT
        )
        if may_take_second and treasure(state.board, ask.ship).booty:
            return with_board(state, ask=replace(ask, question=Question.SECOND_BOOTY))
    else:
        log.tell(Passed(figure))
    state = with_pier(state, ask.ship, state.board.piers[ask.ship].seated(ask.berth, None))
    return _share(state, ask.ship, ask.berth - 1, log)


def _take(state: State, ask: Ask, booty: Booty) -> State:
    group = treasure(state.board, ask.ship)
    left = list(group.booty)
    left.remove(booty)
    pier = replace(state.board.piers[ask.ship], near=Group(tuple(left), group.bonus))
    state = with_pier(state, ask.ship, pier)
    return with_player(state, ask.seat, booty=(*state.board.players[ask.seat].booty, booty))


def _share(state: State, ship: Ship, first: Berth, log: Log) -> State:
    """Offer the booty to the figures from this berth back to the stern."""
    pier = state.board.piers[ship]
    for berth in range(first, SHORE, -1):
        figure = pier.at(berth)
        if figure is None:
            continue
        if treasure(state.board, ship).booty:
            ask = Ask(Question.BOOTY, figure.owner, ship, berth)
            only, *others = choices(state.board, ask)
            return with_board(state, ask=ask) if others else choose(state, ask, only, log)
        if berth < BOW and pier.at(berth + 1) is None:
            pier = pier.seated(berth, None).seated(berth + 1, figure)
            log.tell(MissedOut(figure, berth + 1))
        else:
            log.tell(MissedOut(figure, berth))
    return _end_sailing(with_pier(state, ship, pier), ship, log)


def _end_sailing(state: State, ship: Ship, log: Log) -> State:
    """Ends a sailing: discards untaken tokens, moves the far treasure up and lays a new one."""
    pier, left, sunk = state.board.piers[ship], treasure(state.board, ship), state.board.sunk
    if left.booty or left.bonus is not None:
        sunk = (*sunk, left)
    far = state.supply[0] if state.supply else None
    if far is not None:
        log.tell(Laid(ship, far))
    state = with_pier(
        replace(state, supply=state.supply[1:]), ship, Pier(pier.berths, pier.far, far)
    )
    return with_board(state, sunk=sunk, ask=None)
