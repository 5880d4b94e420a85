"""The script for a night, in which roles wake one by one and get their answers at once.

The engine resolves a night's choices together. No choice affects an earlier turn, so each answer is
found by resolving the night with the choices entered so far.
"""

from dataclasses import dataclass, field

from msgspec.structs import replace

from engine.game import Seat
from engine.mafia import den, resolution
from engine.mafia.events import Deed, Finding
from engine.mafia.moves import Act, Move, Pick
from engine.mafia.night import targets
from engine.mafia.script import cues
from engine.mafia.script.cues import NEXT, NOBODY, Caller, Entry, Script
from engine.mafia.script.engine_run import EngineRun
from engine.mafia.state import Stage, State


@dataclass(slots=True)
class _Night:
    state: State
    """The state at the start of the night."""
    called: list[Caller] = field(default_factory=list)
    moves: list[tuple[Seat, Move]] = field(default_factory=list)
    second_picks: list[tuple[Seat, Move]] = field(default_factory=list)
    answered: list[Finding] = field(default_factory=list)
    """The findings that the mayor has passed on."""

    def call(self, who: Caller, awake: list[Seat], choices: tuple[Entry, ...]) -> cues.Call:
        """Returns the cue that wakes a role or the den.

        An arrested player has no choices but is still woken, because skipping them would reveal
        their role.
        """
        state, after = self.state, tuple(self.called)
        self.called.append(who)
        offers = (*choices, NOBODY) if choices else (NEXT,)
        return cues.Call(state.day, who, tuple(awake), after, offers=offers, players=state.players)

    def first_round(self) -> EngineRun:
        return EngineRun(self.state).through_stage(self.moves)

    def played_out(self) -> EngineRun:
        run = self.first_round()
        second = run.state.stage is Stage.SECOND_PICK
        return run.through_stage(self.second_picks) if second else run


def lead(state: State) -> Script[State]:
    yield cues.Dusk(state.day, players=state.players)
    night = _Night(state)
    for seat in resolution.order(state):
        yield from _wake_den(night) if seat is None else _wake(night, seat)
    morning, events = night.played_out()
    for event in events:
        if isinstance(event, Finding) and event not in night.answered:
            yield cues.Answer(state.day, event, players=state.players)
    yield cues.Morning(morning.day, night.called[-1], events, players=morning.players)
    return morning


def _wake_den(night: _Night) -> Script[None]:
    state = night.state
    night.moves += _picks(state, (yield night.call(None, den.members(state), _den_targets(state))))
    state = night.first_round().state
    if (nick := state.tonight.unmasked) is not None:
        offers: tuple[Entry, ...] = (*_den_targets(state), NOBODY)
        entry = yield cues.SecondPick(state.day, nick, offers=offers, players=state.players)
        night.second_picks = _picks(state, entry)


def _den_targets(state: State) -> tuple[Seat, ...]:
    return tuple(sorted({to for seat in den.pickers(state) for to in den.targets(state, seat)}))


def _picks(state: State, entry: Entry) -> list[tuple[Seat, Move]]:
    """Returns the same pick for every picker, except that the target picks nobody."""
    target = None if isinstance(entry, str) else entry
    return [(seat, Pick(None if seat == target else target)) for seat in den.pickers(state)]


def _wake(night: _Night, seat: Seat) -> Script[None]:
    state, role = night.state, night.state.role(seat)
    usable = {
        name: seats
        for name, seats in targets(state, seat).items()
        if len(seats) >= role.abilities[name].targets
    }
    name = next(iter(usable or role.abilities))
    cue: cues.Cue
    if len(usable) > 1:
        entry = yield replace(night.call(role, [seat], tuple(usable)), abilities=tuple(usable))
        if (name := str(entry)) == NOBODY:
            return
        cue = cues.Aim(state.day, role, name, offers=usable[name], players=state.players)
    else:
        call = night.call(role, [seat], usable.get(name, ()))
        cue = replace(call, targets=role.abilities[name].targets)
    chosen = yield from cues.tick(cue, most=role.abilities[name].targets)
    if isinstance(chosen, str) or not chosen:
        return
    night.moves.append((seat, Act(name, *sorted(chosen))))
    if role.abilities[name].finds:
        yield from _answer(night, seat)


def _answer(night: _Night, seat: Seat) -> Script[None]:
    state, events = night.state, night.played_out().events
    findings = [event for event in events if isinstance(event, Finding) and event.seat == seat]
    night.answered += findings
    effect = next(e.effect for e in events if isinstance(e, Deed) and e.actor == seat)
    answers: list[Finding | str] = [*findings] or [effect]
    for answer in answers:
        yield cues.Answer(state.day, answer, players=state.players)
