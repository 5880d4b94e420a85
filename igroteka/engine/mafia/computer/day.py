"""By day: nominating, speaking up, and voting."""

from collections import Counter

from igroteka.engine.game import Seat
from igroteka.engine.mafia.computer import speech
from igroteka.engine.mafia.computer.mind import Mind
from igroteka.engine.mafia.events import DiscussionOpened, Nominated
from igroteka.engine.mafia.moves import Abstain, Move, Nominate, Ready, Spare, Vote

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
"""A lone candidate is spared if they are this much less suspect than the average player."""


def discuss(mind: Mind) -> Move | None:
    move = speech.news(mind) or _nomination(mind) or speech.answer(mind) or speech.opinion(mind)
    return move or (Ready() if mind.seat not in mind.view.ready else None)


def vote(mind: Mind) -> Move:
    targets = [move.target for move in mind.legal if isinstance(move, Vote)]
    may_spare = Spare() in mind.legal
    if not targets:
        return Spare() if may_spare else Abstain()

    cast = Counter(mind.view.ballots.values())
    target = mind.best(targets, lambda seat: _vote_worth(mind, seat) + BANDWAGON * cast[Vote(seat)])
    average = sum(mind.suspicion[seat] for seat in mind.others) / len(mind.others)
    if may_spare and _vote_worth(mind, target) < BENEFIT_OF_DOUBT * average:
        return Spare()
    return Vote(target)


def _nomination(mind: Mind) -> Nominate | None:
    nominations = mind.view.nominations
    candidates = set(nominations.values()) - {mind.seat}
    fresh = [seat for seat in mind.others if seat not in candidates]
    if not fresh or _nominations_today(mind) >= NOMINATIONS_A_DAY:
        return None

    worst = max((_grudge(mind, seat) for seat in candidates), default=-1.0)
    # No whim decides whether to nominate: it is asked again and again, and would in the end.
    lead = max(_grudge(mind, seat) for seat in fresh) - worst
    has_room = mind.seat not in nominations and len(set(nominations.values())) < USUAL_CANDIDATES
    if lead > (-ABOUT_AS_BAD if has_room else MUCH_WORSE):
        return Nominate(mind.best(fresh, lambda seat: _grudge(mind, seat)))
    return None


def _nominations_today(mind: Mind) -> int:
    count = 0
    for event in reversed(mind.events):
        if isinstance(event, DiscussionOpened):
            break
        count += isinstance(event, Nominated) and event.seat == mind.seat
    return count


def _grudge(mind: Mind, seat: Seat) -> float:
    """How much it lets on that it wants someone out. The den hides until a day can win the game."""
    shielded = mind.criminal and seat in mind.me.den and mind.last_chance
    return mind.suspicion[seat] - shielded


def _vote_worth(mind: Mind, seat: Seat) -> float:
    suspicion, den = mind.suspicion[seat], mind.me.den
    if not mind.criminal:
        # Nick may not name the den, but his vote is his own.
        return suspicion + (seat in den) * (1.0 if mind.last_chance else NICKS_NUDGE)
    if mind.last_chance:
        backers = sum(mind.view.ballots.get(partner) == Vote(seat) for partner in den)
        return _grudge(mind, seat) + CLOSED_RANKS * backers
    return suspicion + COVER * (seat in den and _is_settled(mind, seat))


def _is_settled(mind: Mind, candidate: Seat) -> bool:
    """Whether the candidate is so far ahead or behind that one more vote will hardly matter."""
    cast = Counter(ballot for ballot in mind.view.ballots.values() if ballot != Abstain())
    own = cast.pop(Vote(candidate), 0)
    return abs(own - max(cast.values(), default=0)) >= SETTLED
