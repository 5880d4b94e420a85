"""By day: nominating, speaking up, and voting."""

from collections import Counter

from igroteka.engine.game import Seat
from igroteka.engine.mafia.computer import speech
from igroteka.engine.mafia.computer.mind import Mind
from igroteka.engine.mafia.events import DiscussionOpened, Nominated
from igroteka.engine.mafia.moves import Abstain, Move, Nominate, Ready, Spare, Vote
from igroteka.engine.mafia.roles import Role

USUAL_CANDIDATES = 3
NOMINATIONS_A_DAY = 2
ABOUT_AS_BAD = 0.05
MUCH_WORSE = 0.2
"""How much more suspect than every candidate someone must be to lengthen a full list."""
LOYALTY = 0.45
"""How much worse a partner must look before a criminal gives them up."""
BANDWAGON = 0.03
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
    """How much it wants someone out, as far as it lets on. Nick lets on nothing."""
    if mind.criminal and seat in mind.me.den:
        return mind.suspicion[seat] - (1.0 if mind.last_chance else LOYALTY)
    return mind.suspicion[seat]


def _vote_worth(mind: Mind, seat: Seat) -> float:
    if mind.me.role is Role.NICK and seat in mind.me.den:
        # He may not name them, but his vote is his own. He risks it in full only when he must.
        return mind.suspicion[seat] + (1.0 if mind.last_chance else LOYALTY / 2)
    return _grudge(mind, seat)
