"""Turn order: applies a move, then advances the game to its next decision or its end."""

from engine.game import Seat
from engine.pirats import absence, boarding, cards, sailing
from engine.pirats.events import Ended, Ending, FinaleBegan, Log, Passed
from engine.pirats.moves import Advance, Discard, DrawDeck, DrawMarket, Move, Pass
from engine.pirats.pieces import CAPTAIN, HAND_LIMIT, SHIPS, Figure, Ship, Species
from engine.pirats.state import Ask, Board, Question, State, with_attendance, with_board

STALLED_ROUNDS = 5


def play(state: State, ask: Ask, move: Move, log: Log) -> State:
    """Applies a move that is known to be legal, and advances to the next decision."""
    seat = ask.seat
    match move:
        case DrawDeck():
            state = _limit_hand(cards.draw_deck(state, seat, log), seat)
        case DrawMarket():
            state = _limit_hand(cards.draw_market(state, seat, move.cards, log), seat)
        case Discard():
            state = with_board(cards.discard(state, seat, move.cards, log), ask=None)
        case Advance():
            state = _advance(state, ask, move, log)
        case Pass() if ask.question is Question.SECOND_ACTION:
            log.tell(Passed(Figure(seat, Species.WEASEL)))
            state = with_board(state, ask=None)
        case _:
            state = sailing.choose(state, ask, move, log)
    return advance_to_decision(state, log)


def _limit_hand(state: State, seat: Seat) -> State:
    over = sum(state.hands[seat]) > HAND_LIMIT
    return with_board(state, ask=Ask(Question.DISCARD, seat) if over else None)


def _advance(state: State, ask: Ask, move: Advance, log: Log) -> State:
    board = state.board
    weasel = board.acts_as(Figure(ask.seat, move.species), Species.WEASEL)
    # Ask even if the hand is empty, because skipping the question would reveal the hand.
    again = weasel and ask.question is Question.ACTION
    return with_board(
        boarding.advance(state, ask.seat, move, log),
        ask=Ask(Question.SECOND_ACTION, ask.seat) if again else None,
        stirred=board.turn,
    )


def turns_until_stall(board: Board) -> int:
    """Returns how many more turns, after this one, may be only draws before the game ends."""
    return STALLED_ROUNDS * len(board.order) - (board.turn - board.stirred)


def advance_to_decision(state: State, log: Log) -> State:
    """Advances the game until a player must decide something or the game ends."""
    while (board := state.board).ask is None and board.ending is None:
        exhausted = next((ship for ship in SHIPS if board.piers[ship].near is None), None)
        stalled = turns_until_stall(board) <= 0
        if board.finale:
            state = sailing.sail(with_board(state, finale=board.finale[1:]), board.finale[0], log)
        elif board.finale is not None:
            state = end(state, Ending.SCORED, log)
        elif exhausted is not None or stalled:
            state = _begin_finale(state, exhausted, log)
        elif absence.deserted(state):
            state = end(state, Ending.DESERTED, log)
        else:
            state = _begin_turn(state, log)
    return state


def _begin_turn(state: State, log: Log) -> State:
    # The market is short only if the cards ran out. The last turn may have discarded some.
    state = with_board(cards.refill_market(state, log), turn=state.board.turn + 1)
    if state.attendance.covered:
        state = with_attendance(state, covered=())
    board, mover = state.board, state.board.mover
    for ship in SHIPS:
        captain = board.piers[ship].at(CAPTAIN)
        if captain is not None and captain.owner == mover:
            return sailing.sail(with_board(state, stirred=board.turn), ship, log)
    return with_board(state, ask=Ask(Question.ACTION, mover))


def _begin_finale(state: State, exhausted: Ship | None, log: Log) -> State:
    log.tell(FinaleBegan(exhausted))
    piers = state.board.piers
    manned = tuple(ship for ship in SHIPS if ship is not exhausted and any(piers[ship].berths))
    return with_board(state, finale=manned)


def end(state: State, ending: Ending, log: Log) -> State:
    log.tell(Ended(ending))
    return with_board(state, ask=None, ending=ending)
