"""Choices at night. Everyone is prompted at once, and may change their choice until it ends."""

from itertools import combinations

from msgspec.structs import replace

from engine.game import Seat
from engine.mafia import den, resolution
from engine.mafia.events import Chose, NickUnmasked, NightFell, StepBuilder
from engine.mafia.moves import Act, Choice, Sleep
from engine.mafia.refusals import Reason, refuse_if
from engine.mafia.role_parts import Ability, Chooser, Effect, Targets
from engine.mafia.state import AT_NIGHT, Day, Feat, Stage, State


def begin(state: State, step: StepBuilder) -> State:
    step.announce(NightFell(state.day))
    return replace(state, stage=Stage.NIGHT, today=Day())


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
    if not (abilities := _usable(state, seat)):
        return {}
    chooser = _chooser(state, seat)
    return {
        ability.name: tuple([to for to in state.in_game if ability.may_target(chooser, to)])
        for ability in abilities
    }


def has_own_choice(state: State, seat: Seat) -> bool:
    """Whether the player must use an ability or sleep. It is false if their only move is a pick."""
    player = state.players[seat]
    return not player.role.in_den or player.arrested or bool(_usable(state, seat))


def moves(state: State, seat: Seat) -> list[Choice]:
    player = state.players[seat]
    choices: list[Choice] = [Sleep()] if has_own_choice(state, seat) else []
    for name, seats in targets(state, seat).items():
        aims = combinations(seats, player.role.abilities[name].targets)
        choices += [Act(name, *aim) for aim in aims]
    made = state.tonight.choices.get(seat)
    return [choice for choice in choices if choice != made]


def choose(state: State, step: StepBuilder, seat: Seat, choice: Choice) -> State:
    refuse_if(_why_refused(state, seat, choice))
    step.tell(Chose(seat, choice), seat)
    return state.with_tonight(choices={**state.tonight.choices, seat: choice})


def awaited(state: State) -> list[Seat]:
    """Returns those whom the night waits for.

    That includes players with no ability, or an early end of the night would reveal who they are.
    """
    return sorted({*_yet_to_choose(state), *den.awaited(state)})


def answered(state: State) -> tuple[Seat, ...]:
    """Returns the members of the den who have made every choice, though the den may not agree."""
    if state.stage not in AT_NIGHT:
        return ()
    late = _yet_to_choose(state) if state.stage is Stage.NIGHT else []
    return tuple([picked.seat for picked in den.picks(state) if picked.seat not in late])


def caught_nick(state: State) -> Seat | None:
    """Returns Nick's seat if the den's first pick expels him."""
    by_den = (deed for deed in resolution.resolve(state).deeds if deed.actor is None)
    expelled = (seat for deed in by_den if deed.effect == Effect.DONE for seat in deed.targets)
    return next((seat for seat in expelled if state.role(seat).card.undercover), None)


def begin_second_pick(state: State, step: StepBuilder, nick: Seat) -> State:
    state = replace(state, stage=Stage.SECOND_PICK).with_tonight(unmasked=nick)
    step.tell(NickUnmasked(nick), *den.members(state))
    return state.with_feat(Feat.FOX_HUNT, *den.pickers(state))


def _usable(state: State, seat: Seat) -> list[Ability]:
    player = state.players[seat]
    if player.arrested or not player.role.abilities:
        return []
    chooser, left = _chooser(state, seat), uses_left(state, seat)
    abilities = player.role.card.abilities
    return [each for each in abilities if left.get(each.name, 1) and each.is_usable(chooser)]


def _chooser(state: State, seat: Seat) -> Chooser:
    last = (d.targets for d in state.deeds if d.actor == seat and d.night == state.day - 1)
    known = state.known_to(seat)
    succeeds = known is not None and known not in (*state.in_game, *state.tonight.leavers)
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
