"""The pause after a verdict, in which a role such as the Skunk takes another player along."""

from msgspec.structs import replace

from engine.game import Seat
from engine.mafia import elimination
from engine.mafia.events import Parted, PartingOpened, StepBuilder
from engine.mafia.moves import TakeAlong
from engine.mafia.refusals import Reason, refuse_if
from engine.mafia.role_parts import Exit
from engine.mafia.state import Stage, State


def is_due(state: State, seat: Seat) -> bool:
    """Whether this player gets the pause. Under hidden roles all do, or it would reveal theirs."""
    possible = state.pool if state.house.hidden_roles else (state.role(seat),)
    return any(role.card.takes_along for role in possible)


def begin(state: State, step: StepBuilder, seat: Seat) -> State:
    step.announce(PartingOpened(seat))
    return replace(state, stage=Stage.PARTING).with_today(parting=seat)


def targets(state: State, seat: Seat) -> tuple[Seat, ...]:
    """Returns those whom the player may take along now."""
    may = seat == state.today.parting and state.role(seat).card.takes_along
    return state.in_game if may else ()


def moves(state: State, seat: Seat) -> list[TakeAlong]:
    if seat != state.today.parting:
        return []
    return [*map(TakeAlong, targets(state, seat)), TakeAlong()]


def take(state: State, step: StepBuilder, seat: Seat, move: TakeAlong) -> State:
    refuse_if(_why_refused(state, seat, move.target))
    step.announce(Parted(seat, move.target))
    state = state.with_today(parting=None)
    if move.target is None:
        return state
    state = state.with_today(expelled=(*state.today.expelled, move.target))
    return elimination.lift_arrests(elimination.put_out(state, step, move.target, Exit.TAKEN), step)


def close(state: State, step: StepBuilder) -> State:
    """Ends the pause. A player who has not chosen takes nobody."""
    seat = state.today.parting
    return state if seat is None else take(state, step, seat, TakeAlong())


def _why_refused(state: State, seat: Seat, target: Seat | None) -> Reason | None:
    if seat != state.today.parting:
        return Reason.WRONG_TIME
    if target is None or target in targets(state, seat):
        return None
    return Reason.TARGET_GONE if state.role(seat).card.takes_along else Reason.NOT_YOUR_ABILITY
