"""The stages of a round: which moves each accepts, when it ends, and which stage follows."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, get_args

from engine.game import Refusal, Seat
from engine.mafia import (
    dawn,
    den,
    discussion,
    elimination,
    idleness,
    last_words,
    night,
    parting,
    resolution,
    talk,
    victory,
    vote,
    vote_count,
)
from engine.mafia.events import DrawLooms, Ending, StepBuilder
from engine.mafia.moves import (
    Ballot,
    Choice,
    Done,
    Line,
    Move,
    Nominate,
    Pick,
    Ready,
    TakeAlong,
    Wish,
)
from engine.mafia.refusals import Reason, refuse_if
from engine.mafia.state import (
    AT_NIGHT,
    CHOOSING,
    DISCUSSION,
    LAST_WORDS,
    SECOND_PICK,
    VOTING,
    Stage,
    State,
)


class _Rule(NamedTuple):
    """One kind of move: the stages that accept it, and the functions that list and apply it."""

    kind: Any
    stages: tuple[Stage, ...]
    moves: Callable[[State, Seat], Sequence[Move]]
    play: Callable[[State, StepBuilder, Seat, Any], State]


_RULES = (
    _Rule(Nominate | Ready, (DISCUSSION,), discussion.moves, discussion.play),
    _Rule(Line, (DISCUSSION,), talk.moves, talk.say),
    _Rule(Ballot, VOTING, vote.moves, vote.cast),
    _Rule(TakeAlong, (Stage.PARTING,), parting.moves, parting.take),
    _Rule(Done, LAST_WORDS, last_words.moves, last_words.finish),
    _Rule(Pick, AT_NIGHT, den.moves, den.pick),
    _Rule(Wish, AT_NIGHT, talk.wishes, talk.wish),
    _Rule(Choice, (Stage.NIGHT,), night.moves, night.choose),
)
_NOT_SETTLED = (DISCUSSION, Stage.OVER)
_RULES_BY_STAGE = {stage: [rule for rule in _RULES if stage in rule.stages] for stage in Stage}
_RULE_BY_MOVE = {kind: rule for rule in _RULES for kind in get_args(rule.kind) or [rule.kind]}


def legal_moves(state: State, seat: Seat) -> Sequence[Move]:
    moves: list[Move] = []
    # Outside the second pick, every player in the game may make the stage's kinds of move.
    free = state.stage is not SECOND_PICK and seat in state.in_game
    for rule in _RULES_BY_STAGE[state.stage]:
        if free or not _why_refused(state, seat, rule):
            moves += rule.moves(state, seat)
    return moves


def play(state: State, step: StepBuilder, seat: Seat, move: Move) -> State:
    rule = _RULE_BY_MOVE[type(move)]
    refuse_if(_why_refused(state, seat, rule))
    return rule.play(idleness.note_move(state, seat), step, seat, move)


def leave(state: State, step: StepBuilder, seat: Seat) -> State:
    if seat in state.today.speakers:
        return last_words.finish(state, step, seat, Done())
    if seat == state.today.parting:
        return parting.close(state.with_today(expelled=()), step)  # so they get no last words
    if seat not in state.in_game:
        raise Refusal(Reason.OUT)
    state = elimination.leave(state, step, seat)
    if state.stage not in (*AT_NIGHT, Stage.PARTING) and (ending := victory.decided(state)):
        return victory.end(state, step, ending)
    if state.stage in CHOOSING and not state.today.candidates:
        return idleness.excuse_everyone(state)  # the vote is cancelled before they could vote
    return state


def settle(state: State, step: StepBuilder) -> State:
    """Closes stages until one has someone to wait for.

    A discussion is never closed here. It ends by a `Timeout`, because only the bot's clock knows
    whether a hold has passed.
    """
    while state.stage not in _NOT_SETTLED and _is_complete(state):
        state = close_stage(state, step)
    return state


def awaited(state: State) -> Sequence[Seat]:
    match state.stage:
        case Stage.DISCUSSION:
            return discussion.awaited(state)
        case Stage.NIGHT:
            return night.awaited(state)
        case Stage.SECOND_PICK:
            return den.awaited(state)
        case Stage.PARTING:
            return [] if state.today.parting is None else [state.today.parting]
    return vote.awaited(state) if state.stage in VOTING else state.today.speakers


def close_stage(state: State, step: StepBuilder) -> State:
    """Ends the current stage and begins the next, or ends the game."""
    match state.stage:
        case Stage.MORNING_WORDS:
            return discussion.begin(state.with_today(speakers=()), step)
        case Stage.DISCUSSION:
            return vote.begin(state, step, Stage.VOTE, discussion.nominees(state) or state.in_game)
        case Stage.VOTE | Stage.RUNOFF | Stage.CONFIRMATION:
            state, (chosen, runoff) = vote_count.count(state, step)
            if runoff:
                return vote.begin(state, step, Stage.RUNOFF, runoff)
            if chosen is not None and state.stage in CHOOSING and state.house.confirmation:
                return vote.begin(state, step, Stage.CONFIRMATION, (chosen,))
            if chosen is not None:
                state = elimination.vote_out(state, step, chosen)
                if parting.is_due(state, chosen):
                    return parting.begin(state, step, chosen)
            return _end_day(state, step)
        case Stage.PARTING:
            return _end_day(parting.close(state, step), step)
        case Stage.EVENING_WORDS:
            return night.begin(state, step)
    result = resolution.resolve(state)
    if state.stage is Stage.NIGHT and (nick := night.caught_nick(state, result)) is not None:
        return night.begin_second_pick(state, step, nick)
    return _end_night(state, step, result)


def _is_complete(state: State) -> bool:
    """Whether nobody is `awaited`. In a vote and at night, this is quicker than listing them."""
    if state.stage in VOTING:
        return vote.is_complete(state)
    return night.is_complete(state) if state.stage is Stage.NIGHT else not awaited(state)


def _why_refused(state: State, seat: Seat, rule: _Rule) -> Reason | None:
    timely = state.stage in rule.stages
    if timely and seat in state.in_game and state.stage is not SECOND_PICK:
        return None
    if timely and (rule.kind is Done or rule.kind is TakeAlong):
        return None  # these moves are for those who are out
    if seat not in state.in_game:
        return Reason.OUT
    if state.stage is SECOND_PICK and not (timely and seat in den.members(state)):
        return Reason.NIGHT_CLOSED
    return None if timely else Reason.WRONG_TIME


def _end_day(state: State, step: StepBuilder) -> State:
    state = idleness.note_absent(state)
    if not victory.decided(state):
        state = idleness.warn_or_remove_idle(state, step)
    if ending := victory.decided(state):
        return victory.end(state, step, ending)
    if speakers := last_words.entitled(state, state.today.expelled):
        return last_words.begin(state, step, Stage.EVENING_WORDS, speakers)
    return night.begin(state, step)


def _end_night(state: State, step: StepBuilder, result: resolution.Resolution) -> State:
    state, expelled = dawn.begin(state, step, result)
    quiet_rounds = state.day - 1 - state.last_out
    if ending := victory.decided(state):
        return victory.end(state, step, ending)
    if idleness.is_abandoned(state):
        return victory.end(state, step, Ending.ABANDONED)
    if quiet_rounds == victory.ROUNDS_TO_DRAW:
        return victory.end(state, step, Ending.DRAW)
    if quiet_rounds == victory.ROUNDS_TO_DRAW - 1:
        step.announce(DrawLooms())
    if speakers := last_words.entitled(state, expelled):
        return last_words.begin(state, step, Stage.MORNING_WORDS, speakers)
    return discussion.begin(state, step)
