"""Counting a vote: led votes (Bellwether), double votes (Judy), the verdict and its events."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from engine.game import Seat
from engine.mafia import vote
from engine.mafia.events import Counted, Led, StepBuilder
from engine.mafia.moves import Abstain, Ballot, Vote
from engine.mafia.options import PRINTED_VOTE
from engine.mafia.role_parts import CRIMINALS, Mark
from engine.mafia.state import Feat, Stage, State, Tally

Ballots: TypeAlias = Mapping[Seat, Ballot]


class Verdict(NamedTuple):
    chosen: Seat | None = None
    """The candidate to expel, or None."""
    runoff: tuple[Seat, ...] = ()
    """The candidates who tied for first place, if the house rules give them a second vote."""


def count(state: State, step: StepBuilder) -> tuple[State, Verdict]:
    """Counts the ballots, announces the result, and returns the new state and the verdict."""
    cast, led = state.today.ballots, _led_votes(state)
    verdict = _verdict(state, cast | led, weighted=True)
    state = replace(
        state,
        tally=_tally(state, led, verdict),
        swayed=(*state.swayed, *((state.day, seat) for seat in led)),
    )
    _announce(state, step, led, verdict)
    return _award_tipped_scales(state, led, verdict), verdict


def credit_catch(state: State, expelled: Seat) -> State:
    """If the expelled player is a criminal, credits a catch to each who voted against them."""
    if state.role(expelled).side is not CRIMINALS:
        return state
    led = _led_votes(state) if state.edition >= PRINTED_VOTE else {}
    players = list(state.players)
    for voter, ballot in (state.today.ballots | led).items():
        if ballot == Vote(expelled):
            players[voter] = replace(players[voter], catches=players[voter].catches + 1)
    return replace(state, players=tuple(players))


def _leaders(state: State) -> dict[Seat, Seat]:
    """Maps each led voter to their leader. A leader who abstained or did not vote is left out."""
    return {
        seat: leader
        for seat, leaders in state.marked(Mark.LED).items()
        for leader in leaders
        if seat in state.voters and state.today.ballots.get(leader, Abstain()) != Abstain()
    }


def _led_votes(state: State) -> dict[Seat, Ballot]:
    return {seat: state.today.ballots[leader] for seat, leader in _leaders(state).items()}


def _verdict(state: State, ballots: Ballots, weighted: bool) -> Verdict:
    votes: dict[Ballot, int] = {}
    for seat, ballot in ballots.items():
        weight = state.players[seat].role.card.votes if weighted else 1
        votes[ballot] = votes.get(ballot, 0) + weight
    votes.pop(Abstain(), None)
    most = max(votes.values(), default=0)
    first = [ballot for ballot, count in votes.items() if count == most > 0]
    leading = tuple(seat for seat in state.today.candidates if Vote(seat) in first)
    if len(first) == 1:
        return Verdict(leading[0] if leading else None)
    return Verdict(runoff=leading if state.stage is Stage.VOTE and state.house.runoff else ())


def _heads(state: State, ballots: Ballots) -> tuple[tuple[Ballot, int], ...]:
    """Returns each ballot with its number of voters, most first. Every vote counts once here."""
    heads = Counter(ballots.values())
    paper = sorted(vote.ballot_paper(state), key=lambda ballot: -heads[ballot])
    return tuple((ballot, heads[ballot]) for ballot in paper if heads[ballot])


def _tally(state: State, led: dict[Seat, Ballot], verdict: Verdict) -> Tally:
    """Returns the count as the table sees it.

    A double or secretly led vote is mentioned only if the numbers shown would give another verdict.
    """
    cast = state.today.ballots
    shown = cast | led if state.house.announces_leads(state.edition) else cast
    if verdict == _verdict(state, shown, weighted=False):
        return Tally(_heads(state, shown))
    doubled = verdict != _verdict(state, cast | led, weighted=False)
    weight_explains_it = doubled and verdict == _verdict(state, shown, weighted=True)
    return Tally(_heads(state, shown), doubled, led_in_secret=not weight_explains_it)


def _announce(state: State, step: StepBuilder, led: Ballots, verdict: Verdict) -> None:
    cast, tally = state.today.ballots, state.tally
    unsealed = tuple(sorted(cast.items())) if state.house.sealed_ballot else ()
    if state.edition >= PRINTED_VOTE:
        for seat, ballot in led.items():
            step.announce(Led(seat, ballot))
        step.announce(Counted(tally.heads, verdict.chosen, False, unsealed, tally.doubled))
        return
    # Stored records of editions 1 and 2 hold exactly these events, so they must not change.
    step.announce(Counted(_heads(state, cast), verdict.chosen, _has_secret_parts(state), unsealed))
    for seat, ballot in led.items():
        if state.house.by_the_book:
            step.announce(Led(seat, ballot))
        else:
            step.tell(Led(seat, ballot), seat)


def _has_secret_parts(state: State) -> bool:
    """Whether a role that has not been revealed could double a vote, or lead one in secret."""
    cards = [p.role.card for seat, p in enumerate(state.players) if not state.shown(seat)]
    leads = any(ability.mark is Mark.LED for card in cards for ability in card.abilities)
    return (leads and not state.house.by_the_book) or any(card.votes != 1 for card in cards)


def _award_tipped_scales(state: State, led: dict[Seat, Ballot], verdict: Verdict) -> State:
    """Gives the "tipped scales" achievement to those whose ability changed the verdict."""

    def differs(other: Verdict) -> bool:
        return other != verdict if state.edition >= PRINTED_VOTE else other.chosen != verdict.chosen

    cast = state.today.ballots
    if differs(_verdict(state, cast | led, weighted=False)):
        doubled = (seat for seat in state.in_game if state.role(seat).card.votes != 1)
        state = state.with_feat(Feat.TIPPED_SCALES, *doubled)
    if differs(_verdict(state, cast, weighted=True)):
        state = state.with_feat(Feat.TIPPED_SCALES, *_leaders(state).values())
    return state
