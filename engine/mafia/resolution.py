"""Works out what a night's choices lead to, by applying them in turn. It changes no state."""

from collections import defaultdict
from collections.abc import Sequence

from engine.game import Seat
from engine.mafia import den
from engine.mafia.events import Checked, Compared, Deed, Finding, Learned, Picked
from engine.mafia.moves import Act
from engine.mafia.options import BIG_CITY
from engine.mafia.role_parts import Effect, Expel, Guard, Side, Targets, Turn
from engine.mafia.roles import Role
from engine.mafia.state import State


def resolve(state: State) -> "Resolution":
    """Returns the result of the night, if it ended with the choices as they stand."""
    night = Resolution(state)
    night.apply_passives()
    for seat in order(state):
        if seat is None:
            night.apply_den_picks()
        elif isinstance(act := state.tonight.choices.get(seat), Act):
            night.apply_act(seat, act)
    return night


def order(state: State) -> list[Seat | None]:
    """Returns the seats that have an ability, in the order of the night. None is the den."""
    den_wakes = state.edition < BIG_CITY or any(seat in state.in_game for seat in state.den)
    turns: dict[Seat | None, int] = {None: Turn.DEN} if den_wakes else {}
    turns |= {seat: turn for seat in state.in_game if (turn := state.role(seat).turn) is not None}
    return sorted(turns, key=turns.__getitem__)


class Resolution:
    """A night being resolved. Abilities see it as `role_parts.Night`, which documents the rest."""

    def __init__(self, state: State) -> None:
        self.deeds: list[Deed] = []
        self.findings: list[Finding] = []
        self.expelled: set[Seat] = set()
        self.arrested: set[Seat] = set()
        self.turned: dict[Seat, Role] = {}
        self.guardians: list[Seat] = []
        """Those whose guard stopped an attempt, and who earn an achievement for it."""
        self._state = state
        self._guards = defaultdict[Seat, list[Guard]](list)
        self._passive_guards = defaultdict[Seat, list[Guard]](list)
        """An attempt meets these last, so that another player's guard does not spend them."""
        self._cancelled: dict[Seat, str] = {}
        self._disguises: dict[Seat, Role] = {}
        self._visits: list[tuple[Seat | None, Seat]] = []
        self._sharing: dict[Seat, Seat | None] = {}
        """Maps each player who gets another's checks to that other player."""
        self._redirected: list[Seat] = []
        """Players to whom a guard has passed an attempt of the action that is being applied."""

    # The turns

    def apply_passives(self) -> None:
        for seat in self._state.in_game:
            if passive := self._state.role(seat).card.passive:
                passive(self, seat)
        self._passive_guards, self._guards = self._guards, defaultdict(list)

    def apply_den_picks(self) -> None:
        state, picks = self._state, den.picks(self._state)
        if (nick := state.tonight.unmasked) is not None:
            # The den has been told that he is expelled, so no guard may stop this attempt. One can
            # come into force during the second pick, if the player who cancelled it leaves.
            self._guards[nick].clear()
            self._den_attempt(nick, state.tonight.picks)
        prevented = {p.seat: why for p in picks if (why := self._prevented(p.seat))}
        if (victim := den.victim(state, picks, prevented)) is not None:
            self._den_attempt(victim, picks)
        elif (intended := den.victim(state, picks)) is not None:
            self._record(None, Expel.name, (intended,), next(iter(prevented.values())))
        else:
            why = den.why_nobody(state, picks) if state.edition > 1 else Effect.DONE
            self._record(None, Expel.name, (), why)

    def apply_act(self, seat: Seat, act: Act) -> None:
        if not (effect := self._prevented(seat)):
            effect = self._state.role(seat).abilities[act.ability].resolve(self, seat, act.targets)
            self._visits += [(seat, target) for target in act.targets]
        if effect == Effect.ARREST:
            self.arrested.add(act.target)
        self._record(seat, act.ability, act.targets, effect)

    def _den_attempt(self, victim: Seat, picks: Sequence[Picked]) -> None:
        valid = [picked for picked in picks if not self._prevented(picked.seat)]
        self._visits.append((den.visitor(self._state, valid, victim), victim))
        self._record(None, Expel.name, (victim,), self.expel(victim, by_den=True))

    def _prevented(self, seat: Seat) -> str | None:
        """Returns why the player's choice does nothing, or None if it takes effect."""
        if seat in self.expelled or seat in self.arrested:
            return Effect.FOILED
        return self._cancelled.get(seat)

    def _record(self, actor: Seat | None, ability: str, targets: Targets, effect: str) -> None:
        """Records an action, and then makes and records any attempt that a guard passed on."""
        self.deeds.append(Deed(self._state.day, actor, ability, targets, effect))
        if self._redirected:
            target = self._redirected.pop(0)
            self._record(actor, Expel.name, (target,), self.expel(target))

    # The `Night` protocol

    def is_gone(self, seat: Seat) -> bool:
        return seat in self.expelled or self._state.players[seat].out is not None

    def is_arrested(self, seat: Seat) -> bool:
        return seat in self.arrested or self._state.players[seat].arrested

    def side(self, seat: Seat) -> Side:
        return self._apparent_role(seat).side

    def visitors(self, seat: Seat) -> list[Seat]:
        came = {actor for actor, target in self._visits if target == seat and actor is not None}
        return sorted(came - {seat})

    def has_happened(self, effect: str, seat: Seat) -> bool:
        return any(deed.effect == effect and seat in deed.targets for deed in self._state.deeds)

    def expel(self, seat: Seat, by_den: bool = False) -> str:
        if self.is_gone(seat):
            return Effect.MOOT
        for guards in (self._guards[seat], self._passive_guards[seat]):
            for guard in guards:
                lapsed = guard.instead is not None and self.is_gone(guard.instead)
                if not lapsed and (by_den or not guard.only_den):
                    return self._stop_attempt(guard, guards)
        self.expelled.add(seat)
        return Effect.DONE

    def guard(self, seat: Seat, guard: Guard) -> None:
        self._guards[seat].append(guard)

    def cancel(self, seat: Seat, effect: str) -> None:
        self._cancelled[seat] = effect

    def disguise(self, seat: Seat, role: str) -> None:
        self._disguises[seat] = Role(role)

    def turn(self, seat: Seat, role: str) -> None:
        self.turned[seat] = Role(role)

    def share_checks(self, seat: Seat) -> None:
        self._sharing[seat] = self._state.known_to(seat)

    def show_role(self, seat: Seat, of: Seat) -> None:
        role = self._apparent_role(of)
        self.findings.append(Checked(seat, of, role))
        for listener, source in self._sharing.items():
            if source == seat and not self.is_gone(listener):
                self.findings.append(Checked(listener, of, role, shared_by=seat))

    def show_same_side(self, seat: Seat, one: Seat, other: Seat) -> None:
        self.findings.append(Compared(seat, one, other, self.side(one) is self.side(other)))

    def tell(self, seat: Seat, text: str, *about: Seat, subject: Seat | None = None) -> None:
        self.findings.append(Learned(seat, text, about, subject, self._state.day))

    def _apparent_role(self, seat: Seat) -> Role:
        return self._disguises.get(seat) or self._state.role(seat)

    def _stop_attempt(self, guard: Guard, guards: list[Guard]) -> str:
        if guard.instead is not None:
            self._redirected.append(guard.instead)
        if guard.once or guard.instead is not None:
            guards.remove(guard)
        if guard.credit is not None:
            self.guardians.append(guard.credit)
        if guard.then:
            guard.then()
        return guard.effect
