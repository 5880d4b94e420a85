"""The den: the criminals and Nick, choosing together whom to expel."""

from collections.abc import Collection, Sequence
from random import Random

from engine.game import Seat
from engine.mafia.events import Picked, StepBuilder
from engine.mafia.moves import Pick
from engine.mafia.refusals import Reason, refuse_if
from engine.mafia.role_parts import CRIMINALS, Effect
from engine.mafia.state import AT_NIGHT, SECOND_PICK, State, per_stage


def members(state: State) -> tuple[Seat, ...]:
    """Returns the members of the den who are in the game, except Nick once he is unmasked."""
    return _members(state, state.tonight.unmasked)


def pickers(state: State) -> tuple[Seat, ...]:
    """Returns the members who may pick: those who are not under arrest."""
    return _pickers(state, state.tonight.unmasked)


def picks(state: State) -> tuple[Picked, ...]:
    """Returns the picks made so far in the current round, the first or the second."""
    second = state.stage is SECOND_PICK
    return state.tonight.second_picks if second else state.tonight.picks


def proposers(state: State) -> tuple[Seat, ...]:
    """Returns the computer players who have yet to show their pick to a person in the den."""
    if state.stage not in AT_NIGHT or set(state.humans).isdisjoint(members(state)):
        return ()
    done = {*state.humans, *(picked.seat for picked in picks(state))}
    return tuple([seat for seat in pickers(state) if seat not in done])


def targets(state: State, seat: Seat) -> list[Seat]:
    """Returns those whom a member of the den may pick."""
    excluded = (seat, state.tonight.unmasked)
    return [other for other in state.in_game if other not in excluded]


def moves(state: State, seat: Seat) -> list[Pick]:
    if seat not in state.den or seat not in pickers(state):
        return []
    offers = [*map(Pick, targets(state, seat)), Pick()]
    for picked in picks(state):
        if picked.seat == seat and Pick(picked.target) in offers:
            offers.remove(Pick(picked.target))
    return offers


def pick(state: State, step: StepBuilder, seat: Seat, move: Pick) -> State:
    refuse_if(_why_refused(state, seat, move.target))
    picked = Picked(seat, move.target)
    step.tell(picked, *members(state))
    made = (*(earlier for earlier in picks(state) if earlier.seat != seat), picked)
    if state.stage is SECOND_PICK:
        return state.with_tonight(second_picks=made)
    return state.with_tonight(picks=made)


def awaited(state: State) -> list[Seat]:
    """Returns those who have yet to pick or, if all have and they disagree, every picker.

    A person who disagrees only with computer players is not awaited: they have answered, and a game
    with no time limit would wait for ever for them to answer differently.

    This must not look at roles, or the moment when the night ends would reveal Nick to the den.
    """
    made, entitled = picks(state), pickers(state)
    done = [picked.seat for picked in made]
    if late := [seat for seat in entitled if seat not in done]:
        return late
    if is_settled(state, made):
        return _yet_to_follow(state, made) if state.house.boss_decides else []
    computers = [seat for seat in entitled if state.players[seat].computer]
    return computers if len(computers) == len(entitled) - 1 > 0 else [*entitled]


def is_settled(state: State, made: Sequence[Picked]) -> bool:
    """Whether the picks are all for nobody, are unanimous on one player, or need not agree."""
    return (
        state.house.boss_decides
        or all(picked.target is None for picked in made)
        or len(_unanimous_targets(made, members(state), pickers(state))) == 1
    )


def backers(state: State, made: Sequence[Picked], target: Seat) -> list[Seat]:
    """Returns the real criminals who picked the player, which leaves out Nick."""
    return [p.seat for p in made if p.target == target and state.role(p.seat).side is CRIMINALS]


def victim(state: State, made: Sequence[Picked], cancelled: Collection[Seat] = ()) -> Seat | None:
    """Returns the player whom these picks try to expel. Nick alone can expel nobody.

    A cancelled pick is no support for its target. Nor does cancelling it settle a disagreement, so
    the den must agree both with it and without it.
    """
    valid = [picked for picked in made if picked.seat not in cancelled]
    if state.house.boss_decides:
        return _most_picked(state, valid)
    agreed = _agreed_on(state, made)
    return agreed if agreed == _agreed_on(state, valid) else None


def visitor(state: State, made: Sequence[Picked], target: Seat) -> Seat | None:
    """Returns the criminal who goes to the target for the whole den, drawn by the game's seed."""
    willing = sorted(backers(state, made, target))
    if len(willing) < 2:  # seeding a generator is slow
        return willing[0] if willing else None
    return Random(f"{state.seed}/{state.day}/{target}").choice(willing)


def why_nobody(state: State, made: Sequence[Picked]) -> Effect:
    """Returns why these picks have no victim."""
    if not any(state.role(picked.seat).side is CRIMINALS for picked in made):
        return Effect.ABSENT
    spared = state.house.boss_decides or all(picked.target is None for picked in made)
    return Effect.SPARED if spared else Effect.SPLIT


@per_stage
def _members(state: State, unmasked: Seat | None) -> tuple[Seat, ...]:
    return tuple([seat for seat in state.den if not state.players[seat].out and seat != unmasked])


@per_stage
def _pickers(state: State, unmasked: Seat | None) -> tuple[Seat, ...]:
    return tuple([seat for seat in _members(state, unmasked) if not state.players[seat].arrested])


def _yet_to_follow(state: State, made: Sequence[Picked]) -> list[Seat]:
    """Returns the computer players who picked before a person did, and picked someone else.

    They follow a person's pick, which they could not do if that pick ended the night.
    """
    den = members(state)
    for place, lead in enumerate(made):
        if not state.players[lead.seat].computer and lead.target not in (None, *den):
            others = (picked.seat for picked in made[:place] if picked.target != lead.target)
            return [seat for seat in others if state.players[seat].computer]
    return []


def _why_refused(state: State, seat: Seat, target: Seat | None) -> Reason | None:
    if not state.role(seat).in_den:
        return Reason.NOT_YOUR_ABILITY
    if state.players[seat].arrested:
        return Reason.ARRESTED
    if Picked(seat, target) in picks(state):
        return Reason.REPEATED
    if target is None or target in targets(state, seat):
        return None
    return Reason.YOURSELF if target == seat else Reason.TARGET_GONE


def _agreed_on(state: State, made: Sequence[Picked]) -> Seat | None:
    unanimous = _unanimous_targets(made, members(state), pickers(state))
    named = [seat for seat in unanimous if backers(state, made, seat)]
    return named[0] if len(named) == 1 else None


def _most_picked(state: State, made: Sequence[Picked]) -> Seat | None:
    """Decides under "the boss decides". A tie goes to the boss's pick, or else to the earliest."""
    named = [p.target for p in made if p.target is not None and backers(state, made, p.target)]
    by_boss = [picked.target for picked in made if state.role(picked.seat).card.leads_den]
    return max(named, key=lambda seat: (named.count(seat), seat in by_boss), default=None)


def _unanimous_targets(
    picks: Sequence[Picked], den: Sequence[Seat], entitled: Sequence[Seat]
) -> list[Seat]:
    """Returns the players on whom the picks are unanimous."""
    made = {picked.seat: picked.target for picked in picks}
    named = set(made.values())

    def unanimous(target: Seat) -> bool:
        # Against an outsider, only the picks that were made count. Against a member of the den,
        # every other picker must have picked them.
        if target not in den:
            return len(named) == 1
        return all(made.get(seat) == target for seat in entitled if seat != target)

    return sorted([target for target in named if target is not None and unanimous(target)])
