"""A computer player's moves by day: nominating, speaking and voting."""

from collections import Counter

from engine.game import Seat
from engine.mafia.computer import manners, opinions, unprompted_talk
from engine.mafia.computer.mind import NOISE, Mind
from engine.mafia.moves import Abstain, Move, Nominate, Ready, Spare, Vote

NOMINATIONS_A_DAY = 2
ABOUT_AS_BAD = 0.05
"""While the list has room, it adds a player up to this much less suspect than the top one."""
NICK_BONUS = 0.2
"""Nick's bonus for voting against a den member, while the town can still afford a mistake."""
PARTNER_VOTE_BONUS = 0.3
"""A criminal's bonus for each partner's vote that it joins, on a day that can win the game."""
COVER_BONUS = 0.15
"""A criminal's bonus for voting against a partner, when that vote cannot change the result."""
SETTLED = 2
"""A lead, in votes, that one more vote cannot overturn."""
OWN_SUSPECT_BONUS = 0.1
"""The bonus for a candidate whom people have heard it attack today."""
BENEFIT_OF_DOUBT = 0.6
"""It does not vote against a lone candidate whose score is below this share of the average."""


def discuss(mind: Mind) -> Move | None:
    return (
        unprompted_talk.claim_or_finding(mind)
        or unprompted_talk.second_thoughts(mind)
        or _nomination(mind)
        or unprompted_talk.defence(mind)
        or unprompted_talk.opinion(mind)
        or unprompted_talk.invitation(mind)
        or (Ready() if mind.seat not in mind.view.ready else None)
    )


def vote(mind: Mind) -> Move:
    offered = [move.target for move in mind.legal if type(move) is Vote]
    targets = manners.opposable(mind, offered)
    mercy = Spare() if Spare() in mind.legal else Abstain()
    if not targets:
        return mercy

    cast = [*mind.view.ballots.values()]
    if mind.wants_to_be_voted_out and mind.seat in mind.view.candidates:
        # Its vote must not help another candidate to overtake it.
        return Vote(min(targets, key=lambda seat: cast.count(Vote(seat)))) if targets[1:] else mercy

    bandwagon = 0.0 if manners.votes_independently(mind) else mind.leaning.bandwagon
    named, vouched = manners.named_suspects(mind), mind.vouched

    def worth(seat: Seat) -> float:
        # Chance alone must not turn its vote against a player for whom it has just vouched.
        its_word = NOISE[mind.level] if seat in vouched else 0.0
        if seat in named and opinions.keeps_accusing(mind, seat):
            its_word = -OWN_SUSPECT_BONUS
        return _vote_worth(mind, seat) + bandwagon * cast.count(Vote(seat)) - its_word

    target = mind.best(targets, worth)
    # A candidate who is left only because it spares the others is judged as a lone one.
    alone = len(mind.view.candidates) == 1 or len(targets) < len(offered)
    if alone and _vote_worth(mind, target) < BENEFIT_OF_DOUBT * mind.mean_suspicion:
        return mercy
    return Vote(target)


def _nomination(mind: Mind) -> Nominate | None:
    nominations, leaning = mind.view.nominations, mind.leaning
    nominated = mind.seat in nominations
    if nominated and mind.record.today.nominations.get(mind.seat, 0) >= NOMINATIONS_A_DAY:
        return None

    hostility, candidates = mind.hostility, {*nominations.values()}
    is_full = len(candidates) >= leaning.full_list
    candidates.discard(mind.seat)
    worst = max([hostility[seat] for seat in candidates]) if candidates else -1.0
    # If a player whom it has accused is on the list, it has its candidate.
    has_room = not (nominated or is_full or not mind.accused.isdisjoint(candidates))
    # No noise is added to this decision: it is made many times a day, so noise would sooner or
    # later cause a nomination.
    margin = -ABOUT_AS_BAD if has_room else leaning.much_worse
    worse = [s for s in mind.others if hostility[s] - worst > margin and s not in candidates]
    if not worse:
        return None
    fresh = manners.opposable(mind, [seat for seat in mind.others if seat not in candidates])
    if mind.seat in mind.record.talkers:
        fresh = [seat for seat in fresh if opinions.may_accuse(mind, seat)]
    if set(worse).isdisjoint(fresh):
        return None
    if leaning.needs_facts and not _is_left_to_it(mind):
        fresh = [seat for seat in fresh if opinions.suspects(mind, seat)]
    named = [seat for seat in fresh if seat in mind.accused]
    top = max([hostility[seat] for seat in fresh], default=0.0)
    choices = [seat for seat in named if top - hostility[seat] < leaning.much_worse] or fresh
    return Nominate(mind.best(choices, hostility.__getitem__)) if choices else None


def _is_left_to_it(mind: Mind) -> bool:
    """Whether there is no candidate, though every other computer has had its say."""
    view = mind.view
    return not view.nominations and {*view.ready, *mind.people}.issuperset(mind.others)


def _vote_worth(mind: Mind, seat: Seat) -> float:
    suspicion, den = mind.hostility[seat], mind.me.den
    if not den:
        return suspicion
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
