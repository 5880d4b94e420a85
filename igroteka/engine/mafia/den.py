"""The den: the criminals and Nick, choosing together whom to expel."""

from igroteka.engine.game import Refusal, Seat
from igroteka.engine.mafia.events import News, Picked
from igroteka.engine.mafia.moves import Pick
from igroteka.engine.mafia.refusals import Reason
from igroteka.engine.mafia.roles import CRIMINALS, DEN
from igroteka.engine.mafia.state import Stage, State


def members(state: State) -> list[Seat]:
    """Who is awake in the den now."""
    return [seat for seat in state.holders(*DEN) if seat != state.tonight.unmasked]


def pickers(state: State) -> list[Seat]:
    return [seat for seat in members(state) if not state.players[seat].arrested]


def picks(state: State) -> tuple[Picked, ...]:
    """Those of the round of picking that is under way."""
    second = state.stage is Stage.SECOND_PICK
    return state.tonight.second_picks if second else state.tonight.picks


def moves(state: State, seat: Seat) -> list[Pick]:
    if seat not in pickers(state):
        return []
    targets = [other for other in state.others(seat) if other != state.tonight.unmasked]
    made = picks(state)
    return [Pick(target) for target in (*targets, None) if Picked(seat, target) not in made]


def pick(state: State, news: News, seat: Seat, target: Seat | None) -> State:
    if seat not in members(state):
        raise Refusal(Reason.NOT_YOUR_ABILITY)
    if state.players[seat].arrested:
        raise Refusal(Reason.ARRESTED)
    if target is not None:
        state.require_target(seat, target)
        if target == state.tonight.unmasked:
            raise Refusal(Reason.TARGET_GONE)
    picked = Picked(seat, target)
    if picked in picks(state):
        raise Refusal(Reason.REPEATED)

    news.whisper(picked, *members(state))
    made = (*(earlier for earlier in picks(state) if earlier.seat != seat), picked)
    if state.stage is Stage.SECOND_PICK:
        return state.with_tonight(second_picks=made)
    return state.with_tonight(picks=made)


def agrees(state: State) -> bool:
    """Everyone has picked, and to one effect.

    This looks at no roles, or the moment the night ends would tell the den which one is Nick.
    """
    made = picks(state)
    if len(made) < len(pickers(state)):
        return False
    return all(picked.target is None for picked in made) or len(_named(state)) == 1


def victim(state: State) -> Seat | None:
    """Whom the picks expel, unless Yax is in the way. Nick alone can expel nobody."""
    backed = {picked.target for picked in picks(state) if state.role(picked.seat) in CRIMINALS}
    named = [seat for seat in _named(state) if seat in backed]
    return named[0] if len(named) == 1 else None


def _named(state: State) -> list[Seat]:
    """Those on whom the picks are unanimous."""
    made = {picked.seat: picked.target for picked in picks(state)}
    den, entitled = members(state), pickers(state)

    def unanimous(target: Seat) -> bool:
        # Against an outsider, the absent are left out; against one of their own, all must speak.
        voices = [seat for seat in entitled if seat != target] if target in den else list(made)
        return all(made.get(seat) == target for seat in voices)

    return sorted({target for target in made.values() if target is not None and unanimous(target)})
