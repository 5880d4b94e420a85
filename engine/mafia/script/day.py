"""The script for a day: the discussion, each show of hands with its count, and the parting."""

from engine.game import PUBLIC, Leave, Seat
from engine.mafia import parting
from engine.mafia.moves import Abstain, Ballot, Nominate, Spare, TakeAlong, Vote
from engine.mafia.script import cues
from engine.mafia.script.cues import LEAVE, NEXT, NOBODY, SPARE, Entry, Script
from engine.mafia.script.engine_run import EngineRun
from engine.mafia.state import LAST_WORDS, VOTING, State
from engine.mafia.view import view
from engine.mafia.vote import ballot_paper, moves


def lead(state: State) -> Script[State]:
    state = yield from _discuss(_after_last_words(state))
    while state.stage in VOTING:
        state = yield from _vote(state)
    if state.today.parting is not None:
        state = yield from _part(state, state.today.parting)
    return _after_last_words(state)


def _after_last_words(state: State) -> State:
    """Last words need no cue: the screen that announces an exit also gives the floor."""
    return EngineRun(state).through_stage(()).state if state.stage in LAST_WORDS else state


def _discuss(state: State) -> Script[State]:
    while not state.ending:
        offers: tuple[Entry, ...] = (*state.in_game, NEXT, LEAVE)
        talk = cues.Talk(view(state, PUBLIC), offers=offers, players=state.players)
        candidates = yield from cues.tick(talk, least=1)
        if isinstance(candidates, tuple):
            return _nominate(state, candidates)
        state = yield from _player_leaves(state)
    return state


def _player_leaves(state: State) -> Script[State]:
    hidden = state.house.hidden_roles
    seat = yield cues.WhoLeaves(hidden, offers=state.in_game, players=state.players)
    state, events = EngineRun(state).then(Leave(int(seat)))
    yield cues.Left(events, players=state.players)
    return state


def _nominate(state: State, candidates: tuple[Seat, ...]) -> State:
    """Nominates the candidates. It does not matter who named each, so a neighbour does it."""
    seats = state.in_game
    nominations = ((seats[seats.index(seat) - 1], Nominate(seat)) for seat in candidates)
    return EngineRun(state).through_stage(nominations).state


def _vote(state: State) -> Script[State]:
    """Leads one vote, runoff or confirmation."""
    public, ballots = view(state, PUBLIC), dict[Seat, Ballot]()
    eyes_closed = not state.house.open_ballot
    allowed = {seat: moves(state, seat) for seat in public.voters}
    for ballot in (each for each in ballot_paper(state) if each != Abstain()):
        free = [seat for seat in allowed if seat not in ballots and ballot in allowed[seat]]
        # With eyes closed, skipping a question would tell the table who has voted already.
        if free or eyes_closed:
            hands = cues.Hands(public, ballot, offers=(*free, NEXT), players=state.players)
            raised = yield from cues.tick(hands)
            ballots |= dict.fromkeys(map(int, raised), ballot)
    if state.house.changeable_votes:
        ballots |= yield from _changed_ballots(state, allowed)
    after, events = EngineRun(state).through_stage(ballots.items())
    day = state.house.day_number(state.day)
    yield cues.Verdict(day, after.tally, events, eyes_closed, players=after.players)
    return after


def _changed_ballots(state: State, allowed: dict[Seat, list[Ballot]]) -> Script[dict[Seat, Ballot]]:
    """Lets each voter change their ballot once, so that the entries cannot grow without limit."""
    public, changed = view(state, PUBLIC), dict[Seat, Ballot]()
    while True:
        offers: tuple[Entry, ...] = (*(seat for seat in allowed if seat not in changed), NEXT)
        seat = yield cues.WhoChanges(public, bool(changed), offers=offers, players=state.players)
        if isinstance(seat, str):
            return changed
        paper = {_entry_for(ballot): ballot for ballot in allowed[seat]}
        entry = yield cues.NewBallot(public, seat, offers=tuple(paper), players=state.players)
        changed[seat] = paper[entry]


def _entry_for(ballot: Ballot) -> Entry:
    if isinstance(ballot, Vote):
        return ballot.target
    return SPARE if ballot == Spare() else NOBODY


def _part(state: State, seat: Seat) -> Script[State]:
    """Offers every name even to a player who can take nobody, as the table may see the screen."""
    offers: tuple[Entry, ...] = (*state.in_game, NOBODY)
    named = yield cues.Parting(seat, state.house.hidden_roles, offers=offers, players=state.players)
    move = TakeAlong(int(named)) if named in parting.targets(state, seat) else TakeAlong()
    state, events = EngineRun(state).through_stage([(seat, move)])
    yield cues.Parted(events, players=state.players)
    return state
