"""The end of the night: every choice takes effect in its turn, and the mayor reports."""

from dataclasses import dataclass, field

from msgspec.structs import replace

from igroteka.engine.game import Seat
from igroteka.engine.mafia import den, exits
from igroteka.engine.mafia.events import (
    Checked,
    Compared,
    Dawn,
    Deed,
    Effect,
    Exit,
    Finding,
    News,
)
from igroteka.engine.mafia.moves import Act
from igroteka.engine.mafia.roles import CRIMINALS, OFFICERS, Ability, Role
from igroteka.engine.mafia.state import Day, Feat, Night, State

THE_DEN = None
NIGHT_ORDER: tuple[tuple[Role, ...] | None, ...] = (
    (Role.YAX,),
    THE_DEN,
    OFFICERS,
    (Role.FLASH,),
    (Role.MR_BIG,),
    (Role.BELLWETHER,),
)


@dataclass(slots=True)
class _Resolution:
    """What the night has come to so far."""

    state: State
    deeds: list[Deed] = field(default_factory=list)
    expelled: list[Seat] = field(default_factory=list)
    arrested: Seat | None = None
    marked: dict[Ability, Seat] = field(default_factory=dict)
    """Who is protected, who barred and who led."""

    def call_den(self) -> None:
        victim = den.victim(self.state)
        if (nick := self.state.tonight.unmasked) is not None:
            self.perform(None, Ability.EXPEL, (nick,))
        self.perform(None, Ability.EXPEL, () if victim is None else (victim,))

    def call(self, roles: tuple[Role, ...]) -> None:
        for seat in self.state.holders(*roles):
            if isinstance(act := self.state.tonight.choices.get(seat), Act):
                self.perform(seat, act.ability, act.targets)

    def perform(self, actor: Seat | None, ability: Ability, targets: tuple[Seat, ...]) -> None:
        effect = self._effect(actor, ability, targets[0]) if targets else Effect.DONE
        self.deeds.append(Deed(self.state.day, actor, ability, targets, effect))

    def _effect(self, actor: Seat | None, ability: Ability, target: Seat) -> Effect:
        if actor is not None and (actor in self.expelled or actor == self.arrested):
            return Effect.FOILED
        player = self.state.players[target]
        gone = target in self.expelled or player.out is not None
        match ability:
            case Ability.CHECK | Ability.COMPARE:
                clawhauser = actor in self.state.holders(Role.CLAWHAUSER)
                if clawhauser and player.role in CRIMINALS and not (gone or player.arrested):
                    self.arrested = target
                    return Effect.ARREST
            case _ if gone:
                return Effect.MOOT
            case Ability.EXPEL if target == self.marked.get(Ability.PROTECT):
                return Effect.BLOCKED
            case Ability.EXPEL:
                self.expelled.append(target)
            case _:
                self.marked[ability] = target
        return Effect.DONE


def resolve(state: State, news: News) -> tuple[State, tuple[Seat, ...]]:
    """The next morning, and who was expelled."""
    night = _Resolution(state)
    for roles in NIGHT_ORDER:
        if roles is THE_DEN:
            night.call_den()
        else:
            night.call(roles)

    for deed in night.deeds:
        news.record(deed)
        state = _reward(state, deed)

    # In seat order: the order of the night would tell who expelled whom.
    expelled = tuple(sorted(night.expelled))
    barred = night.marked.get(Ability.BAR)
    news.announce(Dawn(state.day + 1, expelled, night.arrested, barred))
    for deed in night.deeds:
        if found := finding(state, deed):
            news.whisper(found, found.seat)
    if night.arrested is not None:
        state = state.with_player(night.arrested, arrested=True)
    for seat in expelled:
        state = exits.put_out(state, news, seat, Exit.NIGHT)
    state = exits.lift_arrests(state, news)

    voteless = tuple(s for s in state.in_game if s == barred or state.players[s].arrested)
    today = Day(barred=barred, led=night.marked.get(Ability.LEAD), excused=voteless)
    deeds = (*state.deeds, *night.deeds)
    return replace(state, day=state.day + 1, today=today, tonight=Night(), deeds=deeds), expelled


def finding(state: State, deed: Deed) -> Finding | None:
    """What the actor learned, if anything."""
    if deed.actor is None or deed.effect is Effect.FOILED:
        return None
    match deed.ability, deed.targets:
        case Ability.CHECK, (target,):
            return Checked(deed.actor, target, state.role(target))
        case Ability.COMPARE, (target, other):
            same_team = state.role(target).team is state.role(other).team
            return Compared(deed.actor, target, other, same_team)
    return None


def _reward(state: State, deed: Deed) -> State:
    if deed.effect is Effect.BLOCKED:
        return state.with_feat(state.holders(Role.YAX)[0], Feat.GUARDIAN)
    if (
        deed.night == 1
        and deed.actor is not None
        and deed.effect in (Effect.DONE, Effect.ARREST)
        and state.role(deed.actor) in OFFICERS
        and state.role(deed.targets[0]) in CRIMINALS
    ):
        return state.with_feat(deed.actor, Feat.HOT_TRAIL)
    return state
