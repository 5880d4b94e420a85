"""The end of the night: applies its result to the state, and announces it."""

from msgspec.structs import replace

from engine.game import Seat
from engine.mafia import den, elimination, resolution, spectators
from engine.mafia.events import Dawn, Deed, StepBuilder, Turned
from engine.mafia.role_parts import CRIMINALS, Effect, Exit, Finds, Mark
from engine.mafia.roles import OFFICERS, Role
from engine.mafia.state import Day, Feat, Night, State, marks


def begin(
    state: State, step: StepBuilder, night: resolution.Resolution
) -> tuple[State, tuple[Seat, ...]]:
    """Returns the state of the next morning, and who was expelled."""
    state = replace(
        state,
        deeds=(*state.deeds, *night.deeds),
        findings=(*state.all_findings, *night.findings),
    )
    for deed in night.deeds:
        step.tell(deed, *spectators.seats(state))
        if deed.actor is not None and _is_first_night_catch(state, night, deed.actor, deed):
            state = state.with_feat(Feat.HOT_TRAIL, deed.actor)
    state = state.with_feat(Feat.GUARDIAN, *night.guardians)

    # In seat order, because the order of the night would tell who expelled whom.
    expelled = tuple(sorted(night.expelled))
    arrested = sorted(night.arrested - night.expelled)
    barred = sorted(marks(night.deeds, Mark.BARRED).keys() - night.expelled)
    step.announce(Dawn.of(state.day + 1, expelled, arrested, barred))
    for finding in night.findings:
        step.tell(finding, finding.seat)
    for seat in arrested:
        state = state.with_player(seat, arrested=True)
    for seat in expelled:
        state = elimination.put_out(state, step, seat, Exit.NIGHT)
    state = elimination.lift_arrests(state, step)
    for seat, role in night.turned.items():
        if seat not in expelled:
            state = _turn(state, step, seat, role)

    voteless = tuple(s for s in state.in_game if s in barred or state.players[s].arrested)
    return replace(state, day=state.day + 1, today=Day(excused=voteless), tonight=Night()), expelled


def _turn(state: State, step: StepBuilder, seat: Seat, role: Role) -> State:
    """Changes a player's role. Like an exit, that restarts the count towards a draw."""
    state = replace(state, last_out=state.day)
    gone = tuple(member for member in state.den if state.players[member].out)
    state = state.with_player(seat, role=role, was=state.players[seat].dealt, hidden_from=gone)
    if role.in_den:
        step.tell(Turned(seat, role, state.den), *den.members(state))
    else:
        step.tell(Turned(seat, role), seat)
    return state


def _is_first_night_catch(
    state: State, night: resolution.Resolution, actor: Seat, deed: Deed
) -> bool:
    """Whether the officer expelled a criminal on the first night, or found one by a check."""
    ability = state.role(actor).abilities.get(deed.ability)
    return (
        deed.night == 1
        and ability is not None
        and (ability.expels or ability.finds is Finds.ROLE)
        and deed.effect in (Effect.DONE, Effect.ARREST)
        and state.role(actor) in OFFICERS
        and state.role(deed.targets[0]).side is CRIMINALS
        and (ability.expels or night.side(deed.targets[0]) is CRIMINALS)
    )
