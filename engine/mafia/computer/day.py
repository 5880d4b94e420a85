"""By day: nominating, speaking up, and voting."""

from collections import Counter

from engine.game import Seat
from engine.mafia.computer import speech
from engine.mafia.computer.mind import Mind
from engine.mafia.events import DiscussionOpened, Nominated
from engine.mafia.moves import Abstain, Move, Nominate, Ready, Spare, Vote

USUAL_CANDIDATES = 3
NOMINATIONS_A_DAY = 2
ABOUT_AS_BAD = 0.05
MUCH_WORSE = 0.2
"""How much more suspect than every candidate someone must be to lengthen a full list."""
NICKS_NUDGE = 0.2
"""How much Nick's vote leans against the den while the town can still afford a mistake."""
CLOSED_RANKS = 0.3
"""The pull of a partner's vote, on a day that can win the game."""
COVER = 0.15
"""What a criminal gains by voting against a partner whose fate is settled either way."""
SETTLED = 2
"""A lead, in votes, that one more vote cannot undo."""
BANDWAGON = 0.05
"""The pull of each vote already cast, as a split vote expels nobody."""
BENEFIT_OF_DOUBT = 0.6
"""It does not vote against a lone candidate who is this much less suspect than the average."""


def discuss(mind: Mind) -> Move | None:
    return (
        speech.news(mind)
        or _nomination(mind)
        or speech.defence(mind)
        or speech.opinion(mind)
        or speech.invitation(mind)
        or (Ready() if mind.seat not in mind.view.ready else None)
    )


def vote(mind: Mind) -> Move:
    targets = [move.target for move in mind.legal if isinstance(move, Vote)]
    mercy = Spare() if Spare() in mind.legal else Abstain()
    if not targets:
        return mercy

    cast = Counter(mind.view.ballots.values())
    target = mind.best(targets, lambda seat: _vote_worth(mind, seat) + BANDWAGON * cast[Vote(seat)])
    alone = len(mind.view.candidates) == 1
    if alone and _vote_worth(mind, target) < BENEFIT_OF_DOUBT * mind.average:
        return mercy
    return Vote(target)


def _nomination(mind: Mind) -> Nominate | None:
    nominations = mind.view.nominations
    candidates = set(nominations.values()) - {mind.seat}
    fresh = [seat for seat in mind.others if seat not in candidates]
    if not fresh or (mind.seat in nominations and _nominations_today(mind) >= NOMINATIONS_A_DAY):
        return None

    grudges = mind.grudges
    worst = max([grudges[seat] for seat in candidates], default=-1.0)
    # No whim decides whether to nominate: it is asked again and again, and would in the end.
    lead = max([grudges[seat] for seat in fresh]) - worst
    has_room = mind.seat not in nominations and len(set(nominations.values())) < USUAL_CANDIDATES
    if lead > (-ABOUT_AS_BAD if has_room else MUCH_WORSE):
        return Nominate(mind.best(fresh, grudges.__getitem__))
    return None


def _nominations_today(mind: Mind) -> int:
    count = 0
    for event in reversed(mind.events):
        if isinstance(event, DiscussionOpened):
            break
        count += isinstance(event, Nominated) and event.seat == mind.seat
    return count


def _vote_worth(mind: Mind, seat: Seat) -> float:
    suspicion, den = mind.grudges[seat], mind.me.den
    if not mind.side.hostile:
        # Nick may not name the den, but his vote is his own.
        return suspicion + (seat in den) * (1.0 if mind.last_chance else NICKS_NUDGE)
    if mind.last_chance:
        backers = sum(mind.view.ballots.get(partner) == Vote(seat) for partner in den)
        return suspicion + CLOSED_RANKS * backers
    return suspicion + COVER * (seat in den and _is_settled(mind, seat))


def _is_settled(mind: Mind, candidate: Seat) -> bool:
    """Whether the candidate is so far ahead or behind that one more vote will hardly matter."""
    cast = Counter(ballot for ballot in mind.view.ballots.values() if ballot != Abstain())
    own = cast.pop(Vote(candidate), 0)
    return abs(own - max(cast.values(), default=0)) >= SETTLED
