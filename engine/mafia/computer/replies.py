"""Computer players' replies to people.

Who replies depends only on public facts, so it reveals no role.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from engine.game import Seat
from engine.mafia import talk
from engine.mafia.computer import grounds, unprompted_talk
from engine.mafia.computer.mind import Mind
from engine.mafia.computer.public_record import StanceKind, exclusive
from engine.mafia.events import DiscussionOpened, Event, Nominated, Said
from engine.mafia.moves import (
    Accuse,
    Ask,
    Claim,
    Defend,
    Ground,
    Line,
    Remark,
    Report,
    ReportPair,
    Topic,
    Vouch,
)
from engine.mafia.roles import Role
from engine.mafia.view import View

SUSPECT = 1.2
"""It accuses a player who is this many times more suspect than the average."""
STUBBORN = 1.4
"""The factor on its hostility to a player whom it has already accused or nominated today."""
PROVEN = 0.9
"""Above this hostility, it treats a player as a proven criminal."""
GOES_ALONG = 0.25
"""Its suspicion plus this is the chance that it agrees with an accusation that has no evidence."""
DEFENCES_A_DAY = 3
"""It stops answering nominations after this many defences, as they can be changed without limit."""
REASON_BONUS = 0.03
"""The bonus for a suspect against whom it has a reason to give, which decides close cases."""


class DueReply(NamedTuple):
    """A reply that a computer player must give next."""

    speaker: Seat
    to: Said | None = None
    """The line to answer, or None if the speaker is answering a person's nomination."""
    number: int | None = None
    """The index of that line among the day's lines."""


def next_due(view: View, events: Sequence[Event]) -> DueReply | None:
    """Returns the next reply that is due, if any.

    Each line by a person gets one reply, in order. The latest line may get a second.
    """
    computers = [seat for seat in view.in_game if view.residents[seat].computer]
    if len(computers) == len(view.in_game):
        return None
    lines = talk.unretracted(view.lines)
    replied = Counter(said.line.answers for said in lines.values())
    second = None
    for number, said in lines.items():
        if said.seat in view.in_game and said.seat not in computers:
            repliers = _repliers(view, said, computers, number)[replied[number] :]
            second = DueReply(repliers[0], said, number) if repliers else None
            if second and number not in replied:
                return second
    nominee = _just_nominated(view, events, computers)
    return second if nominee is None else DueReply(nominee)


def reply(mind: Mind, due: DueReply) -> Line:
    if due.to is None:
        return _urgent_claim(mind) or grounds.defence(mind)
    return replace(_reply(mind, due.to.seat, due.to.line), answers=due.number)


def _just_nominated(view: View, events: Sequence[Event], computers: list[Seat]) -> Seat | None:
    """Returns a computer player that has not spoken since a person nominated it, if any."""
    defences = Counter(said.seat for said in view.lines if isinstance(said.line, Defend))
    silent = {seat for seat in computers if defences[seat] < DEFENCES_A_DAY}
    for event in reversed(events):
        match event:
            case DiscussionOpened():
                break
            case Said(seat):
                silent.discard(seat)
            case Nominated(seat, target) if seat not in computers and target in silent:
                return target
    return None


def _repliers(view: View, said: Said, computers: list[Seat], number: int) -> list[Seat]:
    """Returns who replies to a line: its addressee, its subject, then others in rotation."""
    line = said.line
    subject: Seat | None = None
    match line:
        case Ask(int(target)) if target in computers:
            return [target]
        case Ask():
            subject = line.about
        case Accuse() | Vouch() | Report() | ReportPair():
            subject = line.target
        case Defend():
            subject = next((s for s in computers if view.nominations.get(s) == said.seat), None)
    concerned = [subject] if subject in computers and not isinstance(line, Ask) else []
    bystanders = [seat for seat in computers if seat != subject] or computers
    turn = (view.day + number) % max(1, len(bystanders))
    addressed = [line.to] if line.to in computers else []
    repliers = dict.fromkeys([*addressed, *concerned, *bystanders[turn:], *bystanders[:turn]])
    wanted = 2 if isinstance(line, Ask) or (concerned and isinstance(line, Accuse | Report)) else 1
    return [*repliers][:wanted]


def _reply(mind: Mind, person: Seat, line: Line) -> Line:
    asked = line.to == mind.seat
    match line:
        case Ask(topic=Topic() as topic):
            return _on_topic(mind, topic, line.about)
        case Ask(about=None):
            return _chief_suspect(mind)
        case Ask(about=mind.seat):
            return _about_itself(mind)
        case Ask(about=int(subject)):
            return _opinion_of(mind, subject, asked=True)
        case Accuse(mind.seat) | Report(mind.seat, True):
            return _urgent_claim(mind) or _answer_accusation(mind, person)
        case Vouch(mind.seat) | Report(mind.seat, False):
            return Remark()
        case Accuse(subject) | Vouch(subject):
            return _opinion_of(mind, subject, asked)
        case Report(subject):
            return _counterclaim(mind, person) or _opinion_of(mind, subject, asked)
    return _counterclaim(mind, person) or _opinion_of(mind, person, asked)


def _on_topic(mind: Mind, topic: Topic, about: Seat | None) -> Line:
    match topic:
        case Topic.WHY if about in mind.others:
            return _reason_for(mind, about)
        case Topic.WHY | Topic.CHARGE | Topic.ROLE:
            return _about_itself(mind)
        case Topic.VOTE:
            return _yesterdays_vote(mind)
        case Topic.NIGHT:
            return _last_night(mind)
        case Topic.TRUST:
            trusted = mind.best(_not_yet_accused(mind), lambda seat: -mind.suspicion[seat])
            return grounds.vouch(mind, trusted)
        case Topic.OTHERS:
            return _likeliest(mind, _not_yet_accused(mind))
    return Remark()


def _about_itself(mind: Mind) -> Claim | Defend:
    """Returns its answer about itself. It never reveals a role that it has not claimed."""
    claim = mind.record.claim(mind.seat)
    return grounds.defence(mind) if claim is Role.CITIZEN else Claim(claim)


def _reason_for(mind: Mind, seat: Seat) -> Line:
    """Repeats its latest opinion or nomination of the player, with a reason."""
    for line in reversed(_own_lines(mind)):
        if isinstance(line, Accuse | Vouch) and line.target == seat:
            explain = grounds.accusation if isinstance(line, Accuse) else grounds.vouch
            return explain(mind, seat)
    if _has_accused(mind, seat):
        return grounds.accusation(mind, seat)
    return _opinion_of(mind, seat, asked=True)


def _yesterdays_vote(mind: Mind) -> Accuse | Remark:
    """Tells how it voted, using only public events, so that a secret ballot stays secret."""
    cast = (mind.view.day - 1, mind.seat, StanceKind.VOTE)
    target = next((s.target for s in reversed(mind.record.stances) if s[:3] == cast), None)
    if target in mind.others and _suspects(mind, target):
        return grounds.accusation(mind, target)
    return Remark(cited=target)


def _last_night(mind: Mind) -> Line:
    """Answers about the night, repeating only what it has already reported."""
    claim = mind.record.claim(mind.seat)
    if claim is Role.CITIZEN:
        return Remark()
    checks = mind.record.reports.items()
    told: list[Line] = [Report(of, criminal) for (by, of), criminal in checks if by == mind.seat]
    told += [pair for by, pair in mind.record.pairs if by == mind.seat]
    return next((line for line in reversed(told) if line in mind.legal), Claim(claim))


def _counterclaim(mind: Mind, person: Seat) -> Claim | None:
    """Returns its claim to the role that the person claims, if it was about to make that claim."""
    line, claim = unprompted_talk.claim_or_finding(mind), mind.record.claim(person)
    return line if isinstance(line, Claim) and exclusive(line.role, claim) else None


def _urgent_claim(mind: Mind) -> Claim | None:
    """Returns the claim that it was about to make, if that role is disputed or it is cornered."""
    line = unprompted_talk.claim_or_finding(mind)
    if not isinstance(line, Claim):
        return None
    disputed = any(exclusive(mind.record.claim(seat), line.role) for seat in mind.others)
    return line if disputed or mind.cornered else None


def _answer_accusation(mind: Mind, person: Seat) -> Line:
    """Answers an accusation with a defence or, if it suspects the accuser, an accusation.

    With only a weak reason, it defends itself once before it accuses them.
    """
    charge = grounds.accusation(mind, person)
    defended = any(isinstance(line, Defend) for line in mind.said_today)
    petty = charge.ground in (None, Ground.GRUDGE, Ground.HASTE)
    if charge.ground is Ground.SLANDER or (_suspects(mind, person) and (defended or not petty)):
        return charge
    return grounds.defence(mind)


def _chief_suspect(mind: Mind) -> Accuse:
    if (nominee := mind.view.nominations.get(mind.seat)) is not None:
        return grounds.accusation(mind, nominee)
    return _likeliest(mind, mind.others)


def _not_yet_accused(mind: Mind) -> list[Seat]:
    """Returns those whom it has not accused or nominated today, or else all the others."""
    return [seat for seat in mind.others if not _has_accused(mind, seat)] or mind.others


def _likeliest(mind: Mind, seats: Sequence[Seat]) -> Accuse:
    charges = [grounds.accusation(mind, seat) for seat in seats]
    return mind.best(
        charges, lambda c: _weighted_hostility(mind, c.target) + REASON_BONUS * bool(c.ground)
    )


def _opinion_of(mind: Mind, seat: Seat, asked: bool = False) -> Line:
    """Returns its opinion of a player. Without a reason it may stay neutral, unless `asked`."""
    if seat not in mind.others:
        return Remark()
    if isinstance(line := unprompted_talk.claim_or_finding(mind), Report) and line.target == seat:
        return line
    if not _suspects(mind, seat):
        vouch = grounds.vouch(mind, seat)
        return vouch if vouch.ground or asked else Remark()
    charge = grounds.accusation(mind, seat)
    if asked or charge.ground or mind.view.nominations.get(mind.seat) == seat:
        return charge
    return charge if mind.rng.random() < mind.suspicion[seat] + GOES_ALONG else Remark()


def _suspects(mind: Mind, seat: Seat) -> bool:
    """Whether it would accuse the player.

    Of two who claim the same role it accuses only one, and keeps to that one unless there is proof.
    """

    def case_against(player: Seat) -> tuple[bool, bool, float]:
        hostility = mind.hostility[player]
        return hostility > PROVEN, _has_accused(mind, player), hostility

    rivals = (rival for rival in mind.record.rivals(seat) if rival in mind.others)
    if any(case_against(rival) > case_against(seat) for rival in rivals):
        return False
    return _weighted_hostility(mind, seat) > SUSPECT * mind.mean_suspicion


def _weighted_hostility(mind: Mind, seat: Seat) -> float:
    return mind.hostility[seat] * (STUBBORN if _has_accused(mind, seat) else 1)


def _has_accused(mind: Mind, seat: Seat) -> bool:
    accused = (line.target for line in _own_lines(mind) if isinstance(line, Accuse))
    return seat in (mind.view.nominations.get(mind.seat), *accused)


def _own_lines(mind: Mind) -> list[Line]:
    """Returns its lines of today, without its replies to lines that were retracted."""
    return [
        said.line for said in talk.unretracted(mind.view.lines).values() if said.seat == mind.seat
    ]
