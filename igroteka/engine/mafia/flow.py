"""The course of a game: which moves each stage takes, when it ends and what follows it."""

from collections.abc import Sequence

from igroteka.engine.game import Refusal, Seat
from igroteka.engine.mafia import (
    absence,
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
from igroteka.engine.mafia.events import DrawLooms, Ending, News
from igroteka.engine.mafia.moves import Ballot, Choice, Done, Line, Move, Nominate, Pick, Ready
from igroteka.engine.mafia.refusals import Reason
from igroteka.engine.mafia.state import DARK, LAST_WORDS, VOTING, Stage, State

ROUNDS_TO_DRAW = 3


def legal_moves(state: State, seat: Seat) -> Sequence[Move]:
    if seat in state.today.speakers:
        return [Done()]
    if state.players[seat].out:
        return []
    match state.stage:
        case Stage.DISCUSSION:
            return [*discussion.moves(state, seat), *talk.moves(state, seat)]
        case Stage.VOTE | Stage.CONFIRMATION:
            return vote.moves(state, seat)
        case Stage.NIGHT:
            return [*den.moves(state, seat), *night.moves(state, seat)]
        case Stage.SECOND_PICK:
            return den.moves(state, seat)
    return []


def play(state: State, news: News, seat: Seat, move: Move) -> State:
    stage = state.stage
    if stage in LAST_WORDS and isinstance(move, Done):
        return last_words.finish(state, news, seat)
    if seat not in state.in_game:
        raise Refusal(Reason.OUT)
    if stage is Stage.SECOND_PICK and not (isinstance(move, Pick) and seat in den.members(state)):
        raise Refusal(Reason.NIGHT_CLOSED)

    state = absence.note_move(state, seat)
    if stage is Stage.DISCUSSION and isinstance(move, Nominate):
        return discussion.nominate(state, news, seat, move.target)
    if stage is Stage.DISCUSSION and isinstance(move, Ready):
        return discussion.get_ready(state, news, seat)
    if stage is Stage.DISCUSSION and isinstance(move, Line):
        return talk.say(state, news, seat, move)
    if stage in VOTING and isinstance(move, Ballot):
        return vote.cast(state, news, seat, move)
    if stage in DARK and isinstance(move, Pick):
        return den.pick(state, news, seat, move.target)
    if stage is Stage.NIGHT and isinstance(move, Choice):
        return night.choose(state, news, seat, move)
    raise Refusal(Reason.WRONG_TIME)


def leave(state: State, news: News, seat: Seat) -> State:
    if seat not in state.in_game:
        raise Refusal(Reason.OUT)
    state = exits.leave(state, news, seat)
    if state.stage not in DARK and (ending := victory.decided(state)):
        return victory.end(state, news, ending)
    if state.stage is Stage.VOTE and not state.today.candidates:
        return absence.excuse_everyone(state)  # the vote is off before they had their chance
    return state


def settle(state: State, news: News) -> State:
    """Move on from every stage that has nothing left to wait for."""
    while _is_complete(state):
        state = close_stage(state, news)
    return state


def close_stage(state: State, news: News) -> State:
    match state.stage:
        case Stage.MORNING_WORDS:
            return discussion.begin(state.with_today(speakers=()), news)
        case Stage.DISCUSSION:
            return vote.begin(state, news, Stage.VOTE, discussion.nominees(state) or state.in_game)
        case Stage.VOTE | Stage.CONFIRMATION:
            state, chosen = vote.count(state, news)
            if chosen is not None and state.stage is Stage.VOTE and state.house.confirmation:
                return vote.begin(state, news, Stage.CONFIRMATION, (chosen,))
            return _end_day(state, news, chosen)
        case Stage.EVENING_WORDS:
            return night.begin(state, news)
        case Stage.NIGHT if (nick := night.caught_nick(state)) is not None:
            return night.begin_second_pick(state, news, nick)
    return _end_night(state, news)


def _is_complete(state: State) -> bool:
    match state.stage:
        case Stage.VOTE | Stage.CONFIRMATION:
            return vote.is_complete(state)
        case Stage.MORNING_WORDS | Stage.EVENING_WORDS:
            return not state.today.speakers
        case Stage.NIGHT:
            return night.is_complete(state)
        case Stage.SECOND_PICK:
            return den.agrees(state)
    return False  # a discussion ends only by the host's clock, which knows of holds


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
    state, expelled = dawn.resolve(state, news)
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
