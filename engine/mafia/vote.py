"""The vote. A runoff and a confirmation are the same vote again, with fewer candidates."""

from msgspec.structs import replace

from engine.game import Seat
from engine.mafia.events import StepBuilder, Voted, VotedInSecret, VoteOpened
from engine.mafia.moves import Abstain, Ballot, Spare, Vote
from engine.mafia.refusals import Reason, refuse_if
from engine.mafia.state import Stage, State


def begin(state: State, step: StepBuilder, stage: Stage, candidates: tuple[Seat, ...]) -> State:
    step.announce(VoteOpened(candidates, stage is Stage.CONFIRMATION, stage is Stage.RUNOFF))
    return replace(state, stage=stage).with_today(candidates=candidates, ballots={})


def moves(state: State, seat: Seat) -> list[Ballot]:
    if seat not in state.voters or _has_voted_for_good(state, seat):
        return []
    excluded = (Vote(seat), state.today.ballots.get(seat))
    return [ballot for ballot in ballot_paper(state) if ballot not in excluded]


def cast(state: State, step: StepBuilder, seat: Seat, ballot: Ballot) -> State:
    refuse_if(_why_refused(state, seat, ballot))
    if state.house.open_ballot:
        step.announce(Voted(seat, ballot))
    else:
        step.tell(Voted(seat, ballot), seat)
        if seat not in state.today.ballots:
            step.announce(VotedInSecret())
    return state.with_today(ballots={**state.today.ballots, seat: ballot})


def awaited(state: State) -> list[Seat]:
    ballots = state.today.ballots
    return [seat for seat in state.voters if seat not in ballots] if state.today.candidates else []


def is_complete(state: State) -> bool:
    return not state.today.candidates or all(map(state.today.ballots.__contains__, state.voters))


def may_spare(state: State) -> bool:
    if len(state.today.candidates) != 1:
        return False
    return state.house.allows_sparing(state.edition) or state.stage is Stage.CONFIRMATION


def ballot_paper(state: State) -> list[Ballot]:
    """Returns every ballot that this vote offers."""
    spare = [Spare()] if may_spare(state) else []
    return [*map(Vote, state.today.candidates), *spare, Abstain()]


def _has_voted_for_good(state: State, seat: Seat) -> bool:
    return seat in state.today.ballots and not state.house.changeable_votes


def _why_refused(state: State, seat: Seat, ballot: Ballot) -> Reason | None:
    if state.players[seat].arrested:
        return Reason.ARRESTED
    if _has_voted_for_good(state, seat):
        return Reason.ALREADY_VOTED
    if ballot == state.today.ballots.get(seat):
        return Reason.REPEATED
    if seat in state.barred:
        return Reason.BARRED
    if ballot == Vote(seat):
        return Reason.YOURSELF
    if isinstance(ballot, Vote):
        return None if ballot.target in state.today.candidates else Reason.NOT_A_CANDIDATE
    if ballot in ballot_paper(state):
        return None
    return Reason.SEVERAL_CANDIDATES if len(state.today.candidates) > 1 else Reason.NO_SPARING
