"""Sewer Pirats as a `Game`."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from engine.game import (
    PUBLIC,
    Input,
    Leave,
    Milestone,
    Outcome,
    Phase,
    Play,
    Refusal,
    Return,
    Seat,
    SeatResult,
    Setup,
    Standing,
    Step,
    Stop,
    Timeout,
    Timer,
    Viewer,
    Voice,
)
from engine.pirats import absence, legality, scoring, turns
from engine.pirats.deal import OPTIONS, deal
from engine.pirats.events import Ending, Event, Log
from engine.pirats.moves import Delegate, Move, Reason
from engine.pirats.state import Feat, State
from engine.pirats.view import View, view_of

RECENT_EVENTS = 24
OPENING_ROUNDS = 3
TIMERS = {"turn": Timer(90), "choice": Timer(30)}
_KEEP_DEADLINE = Leave, Return, Delegate


class Pirats:
    name = "pirats"
    min_players = 2
    max_players = 5
    usual_players = 3
    secret_roles = False
    edition = 3
    options: Mapping[str, tuple[str, ...]] = OPTIONS
    timers: Mapping[str, Timer] = TIMERS
    feats: tuple[str, ...] = tuple(feat.value for feat in Feat)
    milestones: Mapping[str, Milestone] = {}
    roles: tuple[str, ...] = ()

    state_type: type[State] = State
    move_type: Any = Move
    event_type: Any = Event

    def start(self, setup: Setup) -> Step[State, Event]:
        if not self.min_players <= setup.players <= self.max_players:
            raise ValueError(f"Sewer Pirats is not for {setup.players} players")
        log = Log()
        return _step(turns.advance_to_decision(deal(setup, log), log), log, new_decision=True)

    def legal_moves(self, state: State, seat: Seat) -> list[Move]:
        if state.attendance.paused:
            return []
        return legality.legal_moves(state.board, seat, state.hands[seat])

    def apply(self, state: State, action: Input[Move]) -> Step[State, Event]:
        ask, log = state.board.ask, Log()
        if ask is None:
            raise Refusal(Reason.GAME_OVER)
        match action:
            case Play(seat, Delegate(on)):
                state = absence.delegate(state, seat, on, log)
            case Play(seat, move):
                legality.check(state.board, seat, state.hands[seat], move)
                state = turns.play(absence.check_sender(state, ask, action), ask, move, log)
            case Timeout() if state.attendance.paused:
                # The bot decides how long a pause may last, and sends a timeout after that.
                state = turns.end(state, Ending.DESERTED, log)
            case Timeout() if state.attendance.computer_decides(ask):
                state = absence.count_computer_turn(state, ask)
                state = turns.play(state, ask, self.legal_moves(state, ask.seat)[0], log)
            case Timeout(excused):
                state = absence.time_out(state, ask, excused, log)
            case Leave(seat):
                state = absence.leave(state, seat, log)
            case Return(seat):
                state = absence.come_back(state, seat, log)
            case Stop():
                state = turns.end(state, Ending.STOPPED, log)
        # These inputs must not restart the clock, or a player could use them to stall the game.
        keeps_deadline = isinstance(
            action.move if isinstance(action, Play) else action, _KEEP_DEADLINE
        )
        return _step(state, log, new_decision=not keeps_deadline)

    def view(self, state: State, viewer: Viewer) -> View:
        return view_of(state, viewer)

    def phase(self, state: State) -> Phase:
        ask = state.board.ask
        assert ask is not None, "a finished game has no phase"
        timer = "turn" if state.board.opens_turn(ask) else "choice"
        return Phase(
            id=self.phase_id(state),
            timer=timer,
            seconds=TIMERS[timer].seconds(),
            awaited=(ask.seat,),
            computers=(ask.seat,) if state.attendance.computer_decides(ask) else (),
        )

    def phase_id(self, state: State) -> str:
        return f"d{state.decision}"

    def standing(self, state: State, seat: Seat) -> Standing:
        return Standing.AWAY if seat in state.attendance.away else Standing.PLAYING

    def voice(self, state: State, viewer: Viewer) -> Voice:
        return Voice()

    def outcome(self, state: State) -> Outcome | None:
        if state.board.ending is Ending.SCORED:
            return scoring.outcome(state.board, state.attendance.away, absence.idle(state))
        return None if state.board.ending is None else Outcome()

    def forfeits(self, state: State) -> dict[Seat, SeatResult]:
        return dict.fromkeys(state.attendance.away, SeatResult(won=False))

    def under_way(self, state: State) -> bool:
        return state.board.turn > OPENING_ROUNDS * len(state.board.order)


def _step(state: State, log: Log, new_decision: bool) -> Step[State, Event]:
    public = [told.event for told in log if told.audience is PUBLIC]
    recent = (*state.recent, *public)[-RECENT_EVENTS:]
    return Step(replace(state, recent=recent, decision=state.decision + new_decision), tuple(log))
