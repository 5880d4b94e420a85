"""The course of a game: which moves each stage takes, when it ends and what follows it."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from engine.game import Refusal, Seat
from engine.mafia import (
    absence,
    count,
    dawn,
    den,
    discussion,
    exits,
    last_words,
    night,
    talk,
    victory,
    vote,
)
from engine.mafia.events import DrawLooms, Ending, News
from engine.mafia.moves import Ballot, Choice, Done, Line, Move, Nominate, Pick, Ready, Wish
from engine.mafia.refusals import Reason, refuse
from engine.mafia.state import CHOOSING, DARK, LAST_WORDS, VOTING, Stage, State

ROUNDS_TO_DRAW = 3


class _Rule(NamedTuple):
    kind: Any
    stages: tuple[Stage, ...]
    moves: Callable[[State, Seat], Sequence[Move]]
    play: Callable[[State, News, Seat, Any], State]


_RULES = (
    _Rule(Nominate | Ready, (Stage.DISCUSSION,), discussion.moves, discussion.play),
    _Rule(Line, (Stage.DISCUSSION,), talk.moves, talk.say),
    _Rule(Ballot, VOTING, vote.moves, vote.cast),
    _Rule(Done, LAST_WORDS, last_words.moves, last_words.finish),
    _Rule(Pick, DARK, den.moves, den.pick),
    _Rule(Wish, DARK, talk.wishes, talk.wish),
    _Rule(Choice, (Stage.NIGHT,), night.moves, night.choose),
)


def legal_moves(state: State, seat: Seat) -> Sequence[Move]:
    rules = (rule for rule in _RULES if not _objection(state, seat, rule))
    return [move for rule in rules for move in rule.moves(state, seat)]


def play(state: State, news: News, seat: Seat, move: Move) -> State:
    rule = next(rule for rule in _RULES if isinstance(move, rule.kind))
    refuse(_objection(state, seat, rule))
    return rule.play(absence.note_move(state, seat), news, seat, move)


def leave(state: State, news: News, seat: Seat) -> State:
    if seat in state.today.speakers:
        return last_words.finish(state, news, seat, Done())
    if seat not in state.in_game:
        raise Refusal(Reason.OUT)
    state = exits.leave(state, news, seat)
    if state.stage not in DARK and (ending := victory.decided(state)):
        return victory.end(state, news, ending)
    if state.stage in CHOOSING and not state.today.candidates:
        return absence.excuse_everyone(state)  # the vote is off before they had their chance
    return state


def settle(state: State, news: News) -> State:
    """Move on from every stage that has nobody left to wait for.

    A discussion ends only by the host's clock, which knows of holds.
    """
    while state.stage not in (Stage.DISCUSSION, Stage.OVER) and not awaited(state):
        state = close_stage(state, news)
    return state


def awaited(state: State) -> Sequence[Seat]:
    match state.stage:
        case Stage.DISCUSSION:
            return discussion.awaited(state)
        case Stage.NIGHT:
            return night.awaited(state)
        case Stage.SECOND_PICK:
            return den.awaited(state)
    return vote.awaited(state) if state.stage in VOTING else state.today.speakers


def close_stage(state: State, news: News) -> State:
    match state.stage:
        case Stage.MORNING_WORDS:
            return discussion.begin(state.with_today(speakers=()), news)
        case Stage.DISCUSSION:
            return vote.begin(state, news, Stage.VOTE, discussion.nominees(state) or state.in_game)
        case Stage.VOTE | Stage.RUNOFF | Stage.CONFIRMATION:
            state, (chosen, runoff) = count.count(state, news)
            if runoff:
                return vote.begin(state, news, Stage.RUNOFF, runoff)
            if chosen is not None and state.stage in CHOOSING and state.house.confirmation:
                return vote.begin(state, news, Stage.CONFIRMATION, (chosen,))
            return _end_day(state, news, chosen)
        case Stage.EVENING_WORDS:
            return night.begin(state, news)
        case Stage.NIGHT if (nick := night.caught_nick(state)) is not None:
            return night.begin_second_pick(state, news, nick)
    return _end_night(state, news)


def _objection(state: State, seat: Seat, rule: _Rule) -> Reason | None:
    timely = state.stage in rule.stages
    if timely and rule.kind is Done:
        return None  # last words are for those who are out
    if state.bad_aim(None, seat):
        return Reason.OUT
    if state.stage is Stage.SECOND_PICK and not (timely and seat in den.members(state)):
        return Reason.NIGHT_CLOSED
    return None if timely else Reason.WRONG_TIME


def _end_day(state: State, news: News, chosen: Seat | None) -> State:
    if chosen is not None:
        state = exits.vote_out(state, news, chosen)
    if not victory.decided(state):
        state = absence.judge_day(state, news)
    if ending := victory.decided(state):
        return victory.end(state, news, ending)
    if chosen is not None and (speakers := last_words.entitled(state, [chosen])):
        return last_words.begin(state, news, Stage.EVENING_WORDS, speakers)
    return night.begin(state, news)


def _end_night(state: State, news: News) -> State:
    state, expelled = dawn.begin(state, news)
    quiet_rounds = state.day - 1 - state.last_out
    if ending := victory.decided(state):
        return victory.end(state, news, ending)
    if absence.is_abandoned(state):
        return victory.end(state, news, Ending.ABANDONED)
    if quiet_rounds == ROUNDS_TO_DRAW:
        return victory.end(state, news, Ending.DRAW)
    if quiet_rounds == ROUNDS_TO_DRAW - 1:
        news.announce(DrawLooms())
    if speakers := last_words.entitled(state, expelled):
        return last_words.begin(state, news, Stage.MORNING_WORDS, speakers)
    return discussion.begin(state, news)
