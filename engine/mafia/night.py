"""The night while it lasts: everyone is prompted at once and may change their mind."""

from itertools import combinations

from msgspec.structs import replace

from engine.game import Seat
from engine.mafia import dawn, den
from engine.mafia.events import Chose, News, NickUnmasked, NightFell
from engine.mafia.moves import Act, Choice, Sleep
from engine.mafia.refusals import Reason, refuse
from engine.mafia.roles import DEN, Ability
from engine.mafia.state import DARK, Day, Feat, Player, Stage, State, marks


def begin(state: State, news: News) -> State:
    news.announce(NightFell(state.day))
    return replace(state, stage=Stage.NIGHT, today=Day())


def abilities(player: Player) -> tuple[Ability, ...]:
    return () if player.arrested else player.role.abilities


def moves(state: State, seat: Seat) -> list[Choice]:
    role = state.role(seat)
    aims = list(combinations(state.in_game, role.card.targets))
    acts = (Act(ability, *aim) for ability in role.abilities for aim in aims)
    choices: list[Choice] = [Sleep(), *acts]
    return [choice for choice in choices if not _objection(state, seat, choice)]


def choose(state: State, news: News, seat: Seat, choice: Choice) -> State:
    refuse(_objection(state, seat, choice))
    news.whisper(Chose(seat, choice), seat)
    return state.with_tonight(choices={**state.tonight.choices, seat: choice})


def awaited(state: State) -> list[Seat]:
    """Sleepers too, so that the length of the night clears nobody."""
    return sorted({*_yet_to_choose(state), *den.awaited(state)})


def answered(state: State) -> tuple[Seat, ...]:
    """The members of the den who have nothing left to do but come to agree."""
    if state.stage not in DARK:
        return ()
    late = _yet_to_choose(state) if state.stage is Stage.NIGHT else []
    return tuple([picked.seat for picked in den.picks(state) if picked.seat not in late])


def caught_nick(state: State) -> Seat | None:
    """Nick's seat, if the den's first pick expels him."""
    by_den = (deed for deed in dawn.deeds_tonight(state) if deed.actor is None)
    return next((s for s in marks(by_den, Ability.EXPEL) if state.role(s).card.undercover), None)


def begin_second_pick(state: State, news: News, nick: Seat) -> State:
    state = replace(state, stage=Stage.SECOND_PICK).with_tonight(unmasked=nick)
    news.whisper(NickUnmasked(nick), *den.members(state))
    return state.with_feat(Feat.FOX_HUNT, *den.pickers(state))


def _yet_to_choose(state: State) -> list[Seat]:
    choices = state.tonight.choices
    return [s for s in state.in_game if s not in choices and _has_own_choice(state.players[s])]


def _has_own_choice(player: Player) -> bool:
    """Everyone has, if only to sleep, except those whose whole night is the den's pick."""
    return player.role not in DEN or player.arrested or bool(player.role.abilities)


def _objection(state: State, seat: Seat, choice: Choice) -> Reason | None:
    player, card = state.players[seat], state.role(seat).card
    if choice == state.tonight.choices.get(seat):
        return Reason.REPEATED
    if isinstance(choice, Sleep):
        return None if _has_own_choice(player) else Reason.NEEDS_A_PICK
    if choice.ability not in abilities(player) or len(choice.targets) > card.targets:
        return Reason.ARRESTED if player.arrested else Reason.NOT_YOUR_ABILITY
    if card.targets == 2 and (choice.other is None or choice.other <= choice.target):
        return Reason.NEEDS_TWO
    return state.bad_aim(None if card.may_target_self else seat, *choice.targets)
