"""The night while it lasts: everyone is prompted at once and may change their mind."""

from itertools import combinations

from msgspec.structs import replace

from igroteka.engine.game import Refusal, Seat
from igroteka.engine.mafia import den
from igroteka.engine.mafia.events import Chose, News, NickUnmasked, NightFell
from igroteka.engine.mafia.moves import Act, Choice, Sleep
from igroteka.engine.mafia.refusals import Reason
from igroteka.engine.mafia.roles import DEN, Ability, Role
from igroteka.engine.mafia.state import Day, Feat, Player, Stage, State


def begin(state: State, news: News) -> State:
    news.announce(NightFell(state.day))
    return replace(state, stage=Stage.NIGHT, today=Day())


def abilities(player: Player) -> tuple[Ability, ...]:
    return () if player.arrested else player.role.abilities


def moves(state: State, seat: Seat) -> list[Choice]:
    player = state.players[seat]
    if not _has_own_choice(player):
        return []
    legal: list[Choice] = [Sleep()]
    for ability in abilities(player):
        if ability is Ability.COMPARE:
            legal += [Act(ability, *pair) for pair in combinations(state.others(seat), 2)]
        else:
            targets = state.in_game if ability is Ability.BAR else state.others(seat)
            legal += [Act(ability, target) for target in targets]
    return [choice for choice in legal if choice != state.tonight.choices.get(seat)]


def choose(state: State, news: News, seat: Seat, choice: Choice) -> State:
    if isinstance(choice, Act):
        _require_able(state, seat, choice)
    elif not _has_own_choice(state.players[seat]):
        raise Refusal(Reason.NEEDS_A_PICK)
    if state.tonight.choices.get(seat) == choice:
        raise Refusal(Reason.REPEATED)
    news.whisper(Chose(seat, choice), seat)
    return state.with_tonight(choices={**state.tonight.choices, seat: choice})


def is_complete(state: State) -> bool:
    choices = state.tonight.choices
    answered = (s in choices or not _has_own_choice(state.players[s]) for s in state.in_game)
    return all(answered) and den.agrees(state)


def protected(state: State) -> Seat | None:
    """Yax acts first, so nothing that happens to him later tonight takes his protection away."""
    for choice in state.tonight.choices.values():
        if isinstance(choice, Act) and choice.ability is Ability.PROTECT:
            return choice.target
    return None


def caught_nick(state: State) -> Seat | None:
    """Nick's seat, if the den's first pick expels him."""
    victim = den.victim(state)
    if victim is None or victim == protected(state) or state.role(victim) is not Role.NICK:
        return None
    return victim


def begin_second_pick(state: State, news: News, nick: Seat) -> State:
    state = replace(state, stage=Stage.SECOND_PICK).with_tonight(unmasked=nick)
    news.whisper(NickUnmasked(nick), *den.members(state))
    for hunter in den.pickers(state):
        state = state.with_feat(hunter, Feat.FOX_HUNT)
    return state


def _has_own_choice(player: Player) -> bool:
    """Everyone has, if only to sleep, except those whose whole night is the den's pick."""
    return player.role not in DEN or player.arrested or bool(player.role.abilities)


def _require_able(state: State, seat: Seat, act: Act) -> None:
    player = state.players[seat]
    if act.ability not in abilities(player):
        raise Refusal(Reason.ARRESTED if player.arrested else Reason.NOT_YOUR_ABILITY)
    if act.ability is Ability.COMPARE:
        if act.other is None or act.other <= act.target:
            raise Refusal(Reason.NEEDS_TWO)
    elif act.other is not None:
        raise Refusal(Reason.NOT_YOUR_ABILITY)
    for target in act.targets:
        state.require_target(seat, target, self_allowed=act.ability is Ability.BAR)
