"""Choices at night. Everyone is prompted at once, and may change their choice until it ends."""

from functools import lru_cache
from itertools import combinations

from msgspec.structs import replace

from engine.game import Seat
from engine.mafia import den
from engine.mafia.events import Chose, NickUnmasked, NightFell, StepBuilder
from engine.mafia.moves import Act, Choice, Sleep
from engine.mafia.refusals import Reason, refuse_if
from engine.mafia.resolution import Resolution
from engine.mafia.role_parts import Chooser, Effect, Targets
from engine.mafia.state import AT_NIGHT, Day, Feat, Stage, State, per_stage


def begin(state: State, step: StepBuilder) -> State:
    step.announce(NightFell(state.day))
    return replace(state, stage=Stage.NIGHT, today=Day())


@per_stage
def uses_left(state: State, seat: Seat) -> dict[str, int]:
    """Returns how many more nights the player may choose each ability that has a limit."""
    return {
        name: ability.uses
        - len({deed.night for deed in state.deeds if (deed.actor, deed.ability) == (seat, name)})
        for name, ability in state.role(seat).abilities.items()
        if ability.uses is not None
    }


def targets(state: State, seat: Seat) -> dict[str, Targets]:
    """Returns each ability that the player may use tonight, with those it may be aimed at."""
    return (
        _targets(state, seat, state.tonight.leavers) if state.players[seat].role.abilities else {}
    )


def has_own_choice(state: State, seat: Seat) -> bool:
    """Whether the player must use an ability or sleep. It is false if their only move is a pick."""
    return seat not in state.den or state.players[seat].arrested or bool(targets(state, seat))


def moves(state: State, seat: Seat) -> list[Choice]:
    player = state.players[seat]
    choices: list[Choice] = [Sleep()] if has_own_choice(state, seat) else []
    for name, seats in targets(state, seat).items():
        choices += _acts(name, seats, player.role.abilities[name].targets)
    if (made := state.tonight.choices.get(seat)) and made in choices:
        choices.remove(made)
    return choices


def choose(state: State, step: StepBuilder, seat: Seat, choice: Choice) -> State:
    refuse_if(_why_refused(state, seat, choice))
    step.tell(Chose(seat, choice), seat)
    return state.with_tonight(choices={**state.tonight.choices, seat: choice})


def awaited(state: State) -> list[Seat]:
    """Returns those whom the night waits for.

    That includes players with no ability, or an early end of the night would reveal who they are.
    """
    return sorted({*_yet_to_choose(state), *den.awaited(state)})


def is_complete(state: State) -> bool:
    choices = state.tonight.choices
    if {*state.in_game}.difference(choices, state.den):
        return False  # everyone outside the den has a choice to make
    return not awaited(state)


def answered(state: State) -> tuple[Seat, ...]:
    """Returns the members of the den who have made every choice, though the den may not agree."""
    if state.stage not in AT_NIGHT:
        return ()
    late = _yet_to_choose(state) if state.stage is Stage.NIGHT else []
    return tuple([picked.seat for picked in den.picks(state) if picked.seat not in late])


def caught_nick(state: State, result: Resolution) -> Seat | None:
    """Returns Nick's seat if the den's first pick expels him."""
    by_den = (deed for deed in result.deeds if deed.actor is None)
    expelled = (seat for deed in by_den if deed.effect == Effect.DONE for seat in deed.targets)
    return next((seat for seat in expelled if state.role(seat).card.undercover), None)


def begin_second_pick(state: State, step: StepBuilder, nick: Seat) -> State:
    state = replace(state, stage=Stage.SECOND_PICK).with_tonight(unmasked=nick)
    step.tell(NickUnmasked(nick), *den.members(state))
    return state.with_feat(Feat.FOX_HUNT, *den.pickers(state))


@per_stage
def _targets(state: State, seat: Seat, leavers: tuple[Seat, ...]) -> dict[str, Targets]:
    player = state.players[seat]
    if player.arrested:
        return {}
    chooser, left = _chooser(state, seat, leavers), uses_left(state, seat)
    return {
        ability.name: tuple([to for to in state.in_game if ability.may_target(chooser, to)])
        for ability in player.role.card.abilities
        if left.get(ability.name, 1) and ability.is_usable(chooser)
    }


@lru_cache(maxsize=16)
def _acts(ability: str, seats: Targets, count: int) -> tuple[Act, ...]:
    return tuple([Act(ability, *aim) for aim in combinations(seats, count)])


def _chooser(state: State, seat: Seat, leavers: tuple[Seat, ...]) -> Chooser:
    last = (d.targets for d in state.deeds if d.actor == seat and d.night == state.day - 1)
    known = state.known_to(seat)
    succeeds = known is not None and known not in (*state.in_game, *leavers)
    return Chooser(seat, state.den if state.role(seat).in_den else (), next(last, ()), succeeds)


def _yet_to_choose(state: State) -> list[Seat]:
    choices = state.tonight.choices
    return [s for s in state.in_game if s not in choices and has_own_choice(state, s)]


def _why_refused(state: State, seat: Seat, choice: Choice) -> Reason | None:
    player = state.players[seat]
    if choice == state.tonight.choices.get(seat):
        return Reason.REPEATED
    if isinstance(choice, Sleep):
        return None if has_own_choice(state, seat) else Reason.NEEDS_A_PICK
    if player.arrested:
        return Reason.ARRESTED
    ability = player.role.abilities.get(choice.ability)
    if ability is None or len(choice.targets) > ability.targets:
        return Reason.NOT_YOUR_ABILITY
    if ability.targets == 2 and (choice.other is None or choice.other <= choice.target):
        return Reason.NEEDS_TWO
    if (allowed := targets(state, seat).get(choice.ability)) is None:
        return Reason.NOT_YOUR_ABILITY if ability.uses is None else Reason.USED_UP
    if refused := set(choice.targets).difference(allowed):
        return state.target_refusal(seat, *refused) or Reason.BAD_TARGET
    return None
