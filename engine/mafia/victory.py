"""The end of a game: whether a side has won, and each player's result."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.game import Outcome, Seat, SeatResult
from engine.mafia import achievements
from engine.mafia.events import Ended, Ending, StepBuilder
from engine.mafia.options import BIG_CITY
from engine.mafia.role_parts import TOWN, HeadCount
from engine.mafia.roles import SIDES, Role
from engine.mafia.state import Day, Night, Stage, State

ROUNDS_TO_DRAW = 3
"""A game is drawn after this many rounds in a row in which nobody goes out."""


def decided(state: State) -> Ending | None:
    """Returns how the game ends with the players who are left, or None if it goes on."""
    if not state.in_game and state.edition < BIG_CITY:
        return Ending(TOWN.name)
    return ending_with([state.role(seat) for seat in state.in_game])


def ending_with(roles: Sequence[Role]) -> Ending | None:
    """Returns how a game ends if these roles are left in it, or None if it goes on."""
    if not roles:
        return Ending.DRAW
    sides = [role.side for role in roles]
    hostile = sum([side.hostile for side in sides])
    for side in SIDES:
        # The town wins once its enemies are out, even if its own players have all left.
        if (own := sides.count(side)) or side is TOWN:
            left = HeadCount(own, len(roles) - own, hostile - own * side.hostile)
            if side.ends_game(left):
                return Ending(side.name)
    return Ending.DRAW if len(roles) < 2 else None


def end(state: State, step: StepBuilder, ending: Ending) -> State:
    step.announce(Ended(ending))
    return replace(state, stage=Stage.OVER, ending=ending, today=Day(), tonight=Night())


def winners(state: State) -> tuple[Seat, ...]:
    """Returns the seats that won. It is empty for an unfinished, stopped or abandoned game."""
    if state.ending is None or state.ending.is_void:
        return ()
    return tuple(
        seat
        for seat, player in enumerate(state.players)
        if player.role.side.has_won(state.ending, player.out)
        and not (player.out and player.out.forfeits)
    )


def outcome(state: State) -> Outcome | None:
    if state.ending is None:
        return None
    if state.ending.is_void:
        return Outcome()
    left, won, seats = forfeits(state), winners(state), range(len(state.players))
    return Outcome(tuple(left.get(seat) or _result(state, seat, seat in won) for seat in seats))


def forfeits(state: State) -> dict[Seat, SeatResult]:
    return {
        seat: SeatResult(False, player.role.side.name, player.dealt.value)
        for seat, player in enumerate(state.players)
        if player.out and player.out.forfeits
    }


def _result(state: State, seat: Seat, won: bool) -> SeatResult:
    player = state.players[seat]
    feats = () if player.computer else achievements.earned(state, seat, won)
    side, role = player.role.side.name, player.dealt.value
    return SeatResult(won, side, role, feats=feats, idle=player.absent)
