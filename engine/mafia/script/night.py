"""The script for a night, in which roles wake one by one and get their answers at once.

The engine resolves a night's choices together. No choice affects an earlier turn, so each answer is
found by resolving the night with the choices entered so far. Who is called depends only on what the
whole table knows.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.game import Seat
from engine.mafia import den, resolution
from engine.mafia.events import Checked, Finding, Picked
from engine.mafia.moves import Act, Move, Pick
from engine.mafia.night import caught_nick, targets
from engine.mafia.role_parts import Turn
from engine.mafia.script import cues, news
from engine.mafia.script.cues import NEXT, NOBODY, SPLIT, Caller, Entry, Script
from engine.mafia.script.engine_run import EngineRun
from engine.mafia.state import Stage, State


class _Night:
    def __init__(self, state: State) -> None:
        self.start = state
        self.state = state
        """The start of the night, with the choices entered so far."""
        self.called: list[Caller] = []
        self.answered: list[Finding] = []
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

    def findings(self, seat: Seat) -> list[Finding]:
        return [each for each in resolution.resolve(self.state).findings if each.seat == seat]

    def played_out(self) -> EngineRun:
        """Makes the night's moves in the engine."""
        tonight = self.state.tonight
        moves = [*_moves(tonight.picks), *tonight.choices.items()]
        run = EngineRun(self.start).through_stage(moves)
        second = run.state.stage is Stage.SECOND_PICK
        return run.through_stage(_moves(tonight.second_picks)) if second else run


def lead(state: State, dusk: cues.Dusk) -> Script[State]:
    yield dusk
    night = _Night(state)
    for seat in _order(state):
        yield from _wake_den(night) if seat is None else _wake(night, seat)
    morning, events = night.played_out()
    untold = [each for each in events if isinstance(each, Finding) and each not in night.answered]
    last: cues.Awake = night.called[-1] if night.called else NOBODY
    awake = yield from news.give(state, morning, untold, last)
    yield cues.Morning(state.house.day_number(morning.day), awake, events, players=morning.players)
    return morning


def _order(state: State) -> list[Seat | None]:
    """Returns the seats to call, in the order of the night. None is the den.

    The den is called while a player who could have joined it is in the game, even if they have not.
    """
    roles = news.unrevealed(state)
    has_den = any(role.in_den or role.card.may_turn for role in roles.values())
    turns: dict[Seat | None, int] = {None: Turn.DEN} if has_den else {}
    turns |= {seat: role.turn for seat, role in roles.items() if role.turn is not None}
    return sorted(turns, key=turns.__getitem__)


# The den


def _wake_den(night: _Night) -> Script[None]:
    state = night.state
    call = night.call(None, [*den.members(state)], _den_choices(state))
    entry = yield replace(call, by_most=state.house.boss_decides)
    state = yield from _pick(state, entry)
    if (nick := caught_nick(state, resolution.resolve(state))) is not None:
        state = replace(state, stage=Stage.SECOND_PICK).with_tonight(unmasked=nick)
        offers = (*_den_choices(state), NOBODY)
        entry = yield cues.SecondPick(state.day, nick, offers=offers, players=state.players)
        state = yield from _pick(state, entry)
    night.state = state


def _den_choices(state: State) -> tuple[Entry, ...]:
    pickers = den.pickers(state)
    seats = sorted({to for seat in pickers for to in den.targets(state, seat)})
    return (*seats, SPLIT) if state.house.boss_decides and len(pickers) > 1 else tuple(seats)


def _pick(state: State, entry: Entry) -> Script[State]:
    """Gives every picker the same pick, except that the target picks nobody."""
    if entry == SPLIT:
        return (yield from _pick_apart(state))
    picks = [Picked(seat, None if seat == entry else _seat(entry)) for seat in den.pickers(state)]
    return _with_picks(state, picks)


def _pick_apart(state: State) -> Script[State]:
    """Asks for each member's pick, and then for the earliest one if that breaks a tie."""
    picks: list[Picked] = []
    for seat in den.pickers(state):
        offers: tuple[Entry, ...] = (*den.targets(state, seat), NOBODY)
        entry = yield cues.OwnPick(state.day, seat, offers=offers, players=state.players)
        picks.append(Picked(seat, _seat(entry)))

    def with_first(target: Entry) -> State:
        return _with_picks(state, sorted(picks, key=lambda picked: picked.target != target))

    named = sorted({picked.target for picked in picks if picked.target is not None})
    tied = tuple(seat for seat in named if _aim_of_den(with_first(seat)) == (seat,))
    if len(tied) < 2:
        return _with_picks(state, picks)
    return with_first((yield cues.FirstPick(state.day, offers=tied, players=state.players)))


def _aim_of_den(state: State) -> tuple[Seat, ...]:
    """Returns whom the den's current round of picks is aimed at. In the second, Nick came first."""
    by_den = [deed for deed in resolution.resolve(state).deeds if deed.actor is None]
    return by_den[state.stage is Stage.SECOND_PICK].targets


def _with_picks(state: State, picks: list[Picked]) -> State:
    if state.stage is Stage.SECOND_PICK:
        return state.with_tonight(second_picks=tuple(picks))
    return state.with_tonight(picks=tuple(picks))


def _moves(picks: tuple[Picked, ...]) -> list[tuple[Seat, Move]]:
    return [(picked.seat, Pick(picked.target)) for picked in picks]


def _seat(entry: Entry) -> Seat | None:
    return None if isinstance(entry, str) else entry


# A role


def _wake(night: _Night, seat: Seat) -> Script[None]:
    state, role = night.start, night.start.players[seat].dealt
    if seat not in state.in_game or state.role(seat) is not role:
        yield night.call(role, [], ())
        return
    usable = {
        name: seats
        for name, seats in targets(state, seat).items()
        if len(seats) >= role.abilities[name].targets
    }
    if not usable and role.card.knows:
        yield replace(night.call(role, [seat], ()), listens=True)
        shared = [each for each in night.findings(seat) if isinstance(each, Checked)]
        yield from _answer(night, shared, NOBODY)
        return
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
    if chosen and not isinstance(chosen, str):
        yield from _act(night, seat, Act(name, *sorted(chosen)))


def _act(night: _Night, seat: Seat, act: Act) -> Script[None]:
    """Adds the choice, and gives its answer. What else the player learns waits for the dawn."""
    finds = night.state.role(seat).abilities[act.ability].finds
    earlier = night.findings(seat) if finds else []
    night.state = night.state.with_tonight(choices={**night.state.tonight.choices, seat: act})
    if finds:
        result = resolution.resolve(night.state)
        found = [each for each in result.findings if each.seat == seat and each not in earlier]
        effect = next(deed.effect for deed in result.deeds if deed.actor == seat)
        yield from _answer(night, found, effect)


def _answer(night: _Night, findings: Sequence[Finding], otherwise: str) -> Script[None]:
    night.answered += findings
    answers: list[Finding | str] = [*findings] or [otherwise]
    for answer in answers:
        yield cues.Answer(night.state.day, answer, players=night.state.players)
