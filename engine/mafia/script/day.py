"""The script for a day: the discussion, the show of hands and the count."""

from engine.game import PUBLIC, Leave, Seat
from engine.mafia.moves import Abstain, Ballot, Nominate
from engine.mafia.script import cues
from engine.mafia.script.cues import LEAVE, NEXT, Entry, Script
from engine.mafia.script.engine_run import GAME, EngineRun
from engine.mafia.state import State
from engine.mafia.view import view
from engine.mafia.vote import ballot_paper


def lead(state: State) -> Script[State]:
    while not state.ending:
        offers: tuple[Entry, ...] = (*state.in_game, NEXT, LEAVE)
        talk = cues.Talk(view(state, PUBLIC), offers=offers, players=state.players)
        candidates = yield from cues.tick(talk, least=1)
        if isinstance(candidates, tuple):
            return (yield from _vote(_nominate(state, candidates)))
        state = yield from _player_leaves(state)
    return state


def _player_leaves(state: State) -> Script[State]:
    seat = yield cues.WhoLeaves(offers=state.in_game, players=state.players)
    state, events = EngineRun(state).then(Leave(int(seat)))
    yield cues.Left(events, players=state.players)
    return state


def _nominate(state: State, candidates: tuple[Seat, ...]) -> State:
    """Nominates the candidates. It does not matter who named each, so a neighbour does it."""
    seats = state.in_game
    moves = ((seats[seats.index(seat) - 1], Nominate(seat)) for seat in candidates)
    return EngineRun(state).through_stage(moves).state


def _vote(state: State) -> Script[State]:
    public, ballots = view(state, PUBLIC), dict[Seat, Ballot]()
    allowed = {seat: GAME.legal_moves(state, seat) for seat in public.voters}
    for ballot in (each for each in ballot_paper(state) if each != Abstain()):
        if free := [seat for seat in allowed if seat not in ballots and ballot in allowed[seat]]:
            hands = cues.Hands(public, ballot, offers=(*free, NEXT), players=state.players)
            raised = yield from cues.tick(hands)
            ballots |= dict.fromkeys(map(int, raised), ballot)
    after, events = EngineRun(state).through_stage(ballots.items())
    yield cues.Verdict(state.day, after.tally, events, players=after.players)
    return after
