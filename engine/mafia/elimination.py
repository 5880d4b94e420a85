"""Taking a player out of the game, and cancelling the moves and arrests that depend on them."""

from msgspec.structs import replace

from engine.game import Seat
from engine.mafia import vote_count
from engine.mafia.events import Dropped, Farewell, Out, Picked, Released, StepBuilder
from engine.mafia.moves import Act, Vote
from engine.mafia.role_parts import Effect, Exit
from engine.mafia.state import AT_NIGHT, CHOOSING, VOTING, Stage, State


def put_out(state: State, step: StepBuilder, seat: Seat, exit: Exit) -> State:
    state = replace(state, last_out=state.day).with_player(seat, out=exit, arrested=False)
    shown = state.shown(seat)
    step.announce(Out(seat, shown, exit, shown and state.players[seat].was))
    step.tell(Farewell(seat, exit), seat)
    return state


def lift_arrests(state: State, step: StepBuilder) -> State:
    """Releases each arrested player whose arrester is no longer in the game."""
    if not any(player.arrested for player in state.players):
        return state
    in_game = state.in_game
    held = [d.targets[0] for d in state.deeds if d.effect == Effect.ARREST and d.actor in in_game]
    arrested = tuple(s for s in in_game if state.players[s].arrested and s not in held)
    if not arrested:
        return state
    step.announce(Released(arrested))
    for seat in arrested:
        state = state.with_player(seat, arrested=False)
    return state


def vote_out(state: State, step: StepBuilder, seat: Seat) -> State:
    state = vote_count.credit_catch(state, seat).with_today(expelled=(seat,))
    return lift_arrests(put_out(state, step, seat, Exit.VOTE), step)


def leave(state: State, step: StepBuilder, leaver: Seat) -> State:
    """Puts out a player who leaves, and cancels their pending moves and those aimed at them."""
    aiming = _players_targeting(state, leaver)
    state = put_out(state, step, leaver, Exit.LEFT)
    for seat in aiming:
        step.tell(Dropped(seat, leaver), seat)
    if state.stage in AT_NIGHT:
        return _cancel_night_moves(state, leaver)  # arrests are lifted in the morning
    return lift_arrests(_cancel_day_moves(state, leaver), step)


def _players_targeting(state: State, target: Seat) -> list[Seat]:
    """Returns the players who must be told that their move against the target is cancelled."""
    today, tonight = state.today, state.tonight
    seats = {seat for seat, choice in tonight.choices.items() if _aims(choice, target)}
    seats |= {p.seat for p in tonight.second_picks if p.target == target}
    # During the second pick, only Nick still sees the first picks.
    seats |= {
        p.seat for p in tonight.picks if p.target == target and tonight.unmasked in (None, p.seat)
    }
    if state.stage is Stage.DISCUSSION:
        seats |= {seat for seat, nominee in today.nominations.items() if nominee == target}
    if state.stage in CHOOSING and today.candidates != (target,):
        seats |= {seat for seat, ballot in today.ballots.items() if ballot == Vote(target)}
    return sorted(seats - {target})


def _aims(choice: object, target: Seat) -> bool:
    return isinstance(choice, Act) and target in choice.targets


def _cancel_day_moves(state: State, leaver: Seat) -> State:
    today = state.today
    state = state.with_today(
        nominations={s: to for s, to in today.nominations.items() if leaver not in (s, to)},
        ready=tuple(seat for seat in today.ready if seat != leaver),
    )
    if state.stage not in VOTING:
        return state
    candidates = tuple(seat for seat in today.candidates if seat != leaver)
    ballots = {s: b for s, b in today.ballots.items() if s != leaver and b != Vote(leaver)}
    return state.with_today(candidates=candidates, ballots=ballots if candidates else {})


def _cancel_night_moves(state: State, leaver: Seat) -> State:
    def kept(picks: tuple[Picked, ...]) -> tuple[Picked, ...]:
        return tuple(picked for picked in picks if leaver not in (picked.seat, picked.target))

    tonight = state.tonight
    return state.with_tonight(
        choices={s: c for s, c in tonight.choices.items() if s != leaver and not _aims(c, leaver)},
        leavers=(*tonight.leavers, leaver),
        picks=kept(tonight.picks),
        second_picks=kept(tonight.second_picks),
    )
