"""A computer player's moves by day: nominating, speaking and voting."""

from collections import Counter

from engine.game import Seat
from engine.mafia.computer import unprompted_talk
from engine.mafia.computer.mind import Mind
from engine.mafia.events import DiscussionOpened, Nominated
from engine.mafia.moves import Abstain, Move, Nominate, Ready, Spare, Vote

USUAL_CANDIDATES = 3
"""The list of candidates counts as full at this length."""
NOMINATIONS_A_DAY = 2
ABOUT_AS_BAD = 0.05
"""While the list has room, it adds a player up to this much less suspect than the top one."""
MUCH_WORSE = 0.2
"""To be added to a full list, a player must be this much more suspect than every candidate."""
NICK_BONUS = 0.2
"""Nick's bonus for voting against a den member, while the town can still afford a mistake."""
PARTNER_VOTE_BONUS = 0.3
"""A criminal's bonus for each partner's vote that it joins, on a day that can win the game."""
COVER_BONUS = 0.15
"""A criminal's bonus for voting against a partner, when that vote cannot change the result."""
SETTLED = 2
"""A lead, in votes, that one more vote cannot overturn."""
BANDWAGON_BONUS = 0.05
"""The bonus for each vote that a candidate already has, because a tie expels nobody."""
BENEFIT_OF_DOUBT = 0.6
"""It does not vote against a lone candidate whose score is below this share of the average."""


def discuss(mind: Mind) -> Move | None:
    return (
        unprompted_talk.claim_or_finding(mind)
        or _nomination(mind)
        or unprompted_talk.defence(mind)
        or unprompted_talk.opinion(mind)
        or unprompted_talk.invitation(mind)
        or (Ready() if mind.seat not in mind.view.ready else None)
    )


def vote(mind: Mind) -> Move:
    targets = [move.target for move in mind.legal if isinstance(move, Vote)]
    mercy = Spare() if Spare() in mind.legal else Abstain()
    if not targets:
        return mercy

    cast = Counter(mind.view.ballots.values())
    if mind.wants_to_be_voted_out and mind.seat in mind.view.candidates:
        # Its vote must not help another candidate to overtake it.
        return Vote(min(targets, key=lambda seat: cast[Vote(seat)])) if targets[1:] else mercy
    target = mind.best(
        targets, lambda seat: _vote_worth(mind, seat) + BANDWAGON_BONUS * cast[Vote(seat)]
    )
    alone = len(mind.view.candidates) == 1
    if alone and _vote_worth(mind, target) < BENEFIT_OF_DOUBT * mind.mean_suspicion:
        return mercy
    return Vote(target)


def _nomination(mind: Mind) -> Nominate | None:
    nominations = mind.view.nominations
    candidates = set(nominations.values()) - {mind.seat}
    fresh = [seat for seat in mind.others if seat not in candidates]
    if not fresh or (mind.seat in nominations and _nominations_today(mind) >= NOMINATIONS_A_DAY):
        return None

    hostility = mind.hostility
    worst = max([hostility[seat] for seat in candidates], default=-1.0)
    # No noise is added to this decision: it is made many times a day, so noise would sooner or
    # later cause a nomination.
    lead = max([hostility[seat] for seat in fresh]) - worst
    has_room = mind.seat not in nominations and len(set(nominations.values())) < USUAL_CANDIDATES
    if lead > (-ABOUT_AS_BAD if has_room else MUCH_WORSE):
        return Nominate(mind.best(fresh, hostility.__getitem__))
    return None


def _nominations_today(mind: Mind) -> int:
    count = 0
    for event in reversed(mind.events):
        if isinstance(event, DiscussionOpened):
            break
        count += isinstance(event, Nominated) and event.seat == mind.seat
    return count


def _vote_worth(mind: Mind, seat: Seat) -> float:
    suspicion, den = mind.hostility[seat], mind.me.den
    if not mind.side.hostile:
        # Nick may not name the den's members, but he may vote against them.
        return suspicion + (seat in den) * (1.0 if mind.last_chance else NICK_BONUS)
    if mind.last_chance:
        backers = sum(mind.view.ballots.get(partner) == Vote(seat) for partner in den)
        return suspicion + PARTNER_VOTE_BONUS * backers
    return suspicion + COVER_BONUS * (seat in den and _is_settled(mind, seat))


def _is_settled(mind: Mind, candidate: Seat) -> bool:
    """Whether the candidate is so far ahead or behind that one more vote will hardly matter."""
    cast = Counter(ballot for ballot in mind.view.ballots.values() if ballot != Abstain())
    own = cast.pop(Vote(candidate), 0)
    return abs(own - max(cast.values(), default=0)) >= SETTLED
