"""The vote. A confirmation is the same vote again, with one candidate."""

from collections import Counter
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from igroteka.engine.game import Refusal, Seat
from igroteka.engine.mafia.events import Counted, Led, News, Voted, VotedInSecret, VoteOpened
from igroteka.engine.mafia.moves import Abstain, Ballot, Spare, Vote
from igroteka.engine.mafia.refusals import Reason
from igroteka.engine.mafia.roles import Role
from igroteka.engine.mafia.state import Feat, Stage, State


def begin(state: State, news: News, stage: Stage, candidates: tuple[Seat, ...]) -> State:
    news.announce(VoteOpened(candidates, confirmation=stage is Stage.CONFIRMATION))
    return replace(state, stage=stage).with_today(candidates=candidates, ballots={})


def voters(state: State) -> tuple[Seat, ...]:
    barred = state.today.barred
    return tuple([s for s in state.in_game if s != barred and not state.players[s].arrested])


def moves(state: State, seat: Seat) -> list[Ballot]:
    if seat in state.today.ballots or seat not in voters(state):
        return []
    return [ballot for ballot in _ballot_paper(state) if ballot != Vote(seat)]


def cast(state: State, news: News, seat: Seat, ballot: Ballot) -> State:
    today = state.today
    if state.players[seat].arrested:
        raise Refusal(Reason.ARRESTED)
    if seat == today.barred:
        raise Refusal(Reason.BARRED)
    if seat in today.ballots:
        raise Refusal(Reason.ALREADY_VOTED)
    if ballot == Vote(seat):
        raise Refusal(Reason.YOURSELF)
    if ballot not in _ballot_paper(state):
        raise Refusal(Reason.SEVERAL_CANDIDATES if ballot == Spare() else Reason.NOT_A_CANDIDATE)

    if state.house.secret_ballot:
        news.whisper(Voted(seat, ballot), seat)
        news.announce(VotedInSecret())
    else:
        news.announce(Voted(seat, ballot))
    return state.with_today(ballots={**today.ballots, seat: ballot})


def is_complete(state: State) -> bool:
    return not state.today.candidates or all(s in state.today.ballots for s in voters(state))


def count(state: State, news: News) -> tuple[State, Seat | None]:
    """Whom the town has chosen. Nothing announced tells a tie from a vote to spare."""
    cast, led = state.today.ballots, _led_ballot(state)
    judy, bellwether = state.holders(Role.JUDY), state.holders(Role.BELLWETHER)
    chosen = _winner(cast | led, doubled=judy)

    heads = Counter(cast.values())
    paper = sorted(_ballot_paper(state), key=lambda ballot: -heads[ballot])
    tally = tuple((ballot, heads[ballot]) for ballot in paper if heads[ballot])
    news.announce(Counted(tally, chosen, secret_parts=bool(judy or bellwether)))
    for seat, ballot in led.items():
        news.whisper(Led(seat, ballot), seat)

    if chosen != _winner(cast | led, doubled=()):
        state = state.with_feat(judy[0], Feat.TIPPED_SCALES)
    if chosen != _winner(cast, doubled=judy):
        state = state.with_feat(bellwether[0], Feat.TIPPED_SCALES)
    return state, chosen


def _ballot_paper(state: State) -> list[Ballot]:
    candidates = state.today.candidates
    spare = [Spare()] if len(candidates) == 1 else []
    return [*map(Vote, candidates), *spare, Abstain()]


def _led_ballot(state: State) -> dict[Seat, Ballot]:
    """Bellwether's vote in her target's name, if she has cast one and the target may vote."""
    target = state.today.led
    for bellwether in state.holders(Role.BELLWETHER):
        hers = state.today.ballots.get(bellwether, Abstain())
        if hers != Abstain() and target is not None and target in voters(state):
            return {target: hers}
    return {}


def _winner(ballots: Mapping[Seat, Ballot], doubled: Iterable[Seat]) -> Seat | None:
    votes = [*ballots.values(), *(ballots[seat] for seat in doubled if seat in ballots)]
    match Counter(ballot for ballot in votes if ballot != Abstain()).most_common(2):
        case [(Vote(target), _)]:
            return target
        case [(Vote(target), most), (_, next_most)] if most > next_most:
            return target
    return None
