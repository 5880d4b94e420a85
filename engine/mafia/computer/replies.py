"""Answering people. Who answers depends on public facts alone, so it gives no role away."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from engine.game import Seat
from engine.mafia import talk
from engine.mafia.computer import grounds, speech
from engine.mafia.computer.dossier import Gesture
from engine.mafia.computer.mind import Mind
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
"""So many times more suspect than the average player, someone is worth accusing."""
STUBBORN = 1.4
"""It is slow to go back on whom it has named today."""
PROVEN = 0.9
GOES_ALONG = 0.25
"""Added to its suspicion, the chance that it agrees with a person on their word alone."""
PLEAS_A_DAY = 3
"""Nominations can be changed without end, so it does not answer every one."""
A_REASON = 0.03
"""Of two about equal suspects, it names the one whom it can say something about."""


class Cue(NamedTuple):
    """A reply that is due."""

    speaker: Seat
    to: Said | None = None
    """None for a person's nomination of the speaker."""
    number: int | None = None


def cue(view: View, events: Sequence[Event]) -> Cue | None:
    """Each of people's lines gets a reply, in order. The latest may get a second opinion."""
    computers = [seat for seat in view.in_game if view.residents[seat].computer]
    if len(computers) == len(view.in_game):
        return None
    lines = talk.standing(view.lines)
    replied = Counter(said.line.answers for said in lines.values())
    second = None
    for number, said in lines.items():
        if said.seat in view.in_game and said.seat not in computers:
            voices = _voices(view, said, computers, number)[replied[number] :]
            second = Cue(voices[0], said, number) if voices else None
            if second and number not in replied:
                return second
    nominee = _just_nominated(view, events, computers)
    return second if nominee is None else Cue(nominee)


def reply(mind: Mind, due: Cue) -> Line:
    if due.to is None:
        return _role_at_stake(mind) or grounds.defence(mind)
    return replace(_reply(mind, due.to.seat, due.to.line), answers=due.number)


def _just_nominated(view: View, events: Sequence[Event], computers: list[Seat]) -> Seat | None:
    """A computer that has not spoken since a person nominated it."""
    pleas = Counter(said.seat for said in view.lines if isinstance(said.line, Defend))
    silent = {seat for seat in computers if pleas[seat] < PLEAS_A_DAY}
    for event in reversed(events):
        match event:
            case DiscussionOpened():
                break
            case Said(seat):
                silent.discard(seat)
            case Nominated(seat, target) if seat not in computers and target in silent:
                return target
    return None


def _voices(view: View, said: Said, computers: list[Seat], number: int) -> list[Seat]:
    """The computer spoken to, the one concerned, and then the bystander whose turn it is."""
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
    voices = dict.fromkeys([*addressed, *concerned, *bystanders[turn:], *bystanders[:turn]])
    wanted = 2 if isinstance(line, Ask) or (concerned and isinstance(line, Accuse | Report)) else 1
    return [*voices][:wanted]


def _reply(mind: Mind, person: Seat, line: Line) -> Line:
    asked = line.to == mind.seat
    match line:
        case Ask(topic=Topic() as topic):
            return _on_topic(mind, topic, line.about)
        case Ask(about=None):
            return _chief_suspect(mind)
        case Ask(about=mind.seat):
            return _account(mind)
        case Ask(about=int(subject)):
            return _opinion_of(mind, subject, asked=True)
        case Accuse(mind.seat) | Report(mind.seat, True):
            return _role_at_stake(mind) or _retort(mind, person)
        case Vouch(mind.seat) | Report(mind.seat, False):
            return Remark()
        case Accuse(subject) | Vouch(subject):
            return _opinion_of(mind, subject, asked)
        case Report(subject):
            return _objection(mind, person) or _opinion_of(mind, subject, asked)
    return _objection(mind, person) or _opinion_of(mind, person, asked)


def _on_topic(mind: Mind, topic: Topic, about: Seat | None) -> Line:
    match topic:
        case Topic.WHY if about in mind.others:
            return _reason_for(mind, about)
        case Topic.WHY | Topic.CHARGE | Topic.ROLE:
            return _account(mind)
        case Topic.VOTE:
            return _yesterdays_vote(mind)
        case Topic.NIGHT:
            return _last_night(mind)
        case Topic.TRUST:
            trusted = mind.best(_unnamed(mind), lambda seat: -mind.suspicion[seat])
            return grounds.good_word(mind, trusted)
        case Topic.OTHERS:
            return _likeliest(mind, _unnamed(mind))
    return Remark()


def _account(mind: Mind) -> Claim | Defend:
    """Of itself. No question draws out a role that it has not claimed."""
    claim = mind.dossier.claim(mind.seat)
    return grounds.defence(mind) if claim is Role.CITIZEN else Claim(claim)


def _reason_for(mind: Mind, seat: Seat) -> Line:
    """It stands by its latest word on them, or its nomination."""
    for line in reversed(_own_lines(mind)):
        if isinstance(line, Accuse | Vouch) and line.target == seat:
            explain = grounds.accusation if isinstance(line, Accuse) else grounds.good_word
            return explain(mind, seat)
    if _has_named(mind, seat):
        return grounds.accusation(mind, seat)
    return _opinion_of(mind, seat, asked=True)


def _yesterdays_vote(mind: Mind) -> Accuse | Remark:
    """As the table saw it, so a secret ballot stays secret."""
    cast = (mind.view.day - 1, mind.seat, Gesture.VOTE)
    target = next((s.target for s in reversed(mind.dossier.stances) if s[:3] == cast), None)
    if target in mind.others and _suspects(mind, target):
        return grounds.accusation(mind, target)
    return Remark(cited=target)


def _last_night(mind: Mind) -> Line:
    """Only what it has told already."""
    claim = mind.dossier.claim(mind.seat)
    if claim is Role.CITIZEN:
        return Remark()
    checks = mind.dossier.reports.items()
    told: list[Line] = [Report(of, criminal) for (by, of), criminal in checks if by == mind.seat]
    told += [pair for by, pair in mind.dossier.pairs if by == mind.seat]
    return next((line for line in reversed(told) if line in mind.legal), Claim(claim))


def _objection(mind: Mind, person: Seat) -> Claim | None:
    """Its claim to the person's role, if it is about to make one. No other claim answers them."""
    news = speech.news(mind)
    return news if isinstance(news, Claim) and news.role is mind.dossier.claim(person) else None


def _role_at_stake(mind: Mind) -> Claim | None:
    """A claim that it would make now in any case, and that the moment calls for."""
    news = speech.news(mind)
    if not isinstance(news, Claim):
        return None
    disputed = any(mind.dossier.claim(seat) is news.role for seat in mind.others)
    return news if disputed or mind.cornered else None


def _retort(mind: Mind, person: Seat) -> Line:
    """It defends itself first, and hits back if it has more to say than "and you too"."""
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


def _unnamed(mind: Mind) -> list[Seat]:
    """Those whom it has not gone for today, if any are left."""
    return [seat for seat in mind.others if not _has_named(mind, seat)] or mind.others


def _likeliest(mind: Mind, seats: Sequence[Seat]) -> Accuse:
    charges = [grounds.accusation(mind, seat) for seat in seats]
    return mind.best(charges, lambda c: _leaning(mind, c.target) + A_REASON * bool(c.ground))


def _opinion_of(mind: Mind, seat: Seat, asked: bool = False) -> Line:
    """Unless it is asked outright, it may take no side when it has no fact to give."""
    if seat not in mind.others:
        return Remark()
    if isinstance(news := speech.news(mind), Report) and news.target == seat:
        return news
    if not _suspects(mind, seat):
        good_word = grounds.good_word(mind, seat)
        return good_word if good_word.ground or asked else Remark()
    charge = grounds.accusation(mind, seat)
    if asked or charge.ground or mind.view.nominations.get(mind.seat) == seat:
        return charge
    return charge if mind.rng.random() < mind.suspicion[seat] + GOES_ALONG else Remark()


def _suspects(mind: Mind, seat: Seat) -> bool:
    """Of two who claim one role it keeps to one, short of proof: the other is presumably honest."""

    def case_against(player: Seat) -> tuple[bool, bool, float]:
        grudge = mind.grudges[player]
        return grudge > PROVEN, _has_named(mind, player), grudge

    rivals = (rival for rival in mind.dossier.rivals(seat) if rival in mind.others)
    if any(case_against(rival) > case_against(seat) for rival in rivals):
        return False
    return _leaning(mind, seat) > SUSPECT * mind.average


def _leaning(mind: Mind, seat: Seat) -> float:
    return mind.grudges[seat] * (STUBBORN if _has_named(mind, seat) else 1)


def _has_named(mind: Mind, seat: Seat) -> bool:
    accused = (line.target for line in _own_lines(mind) if isinstance(line, Accuse))
    return seat in (mind.view.nominations.get(mind.seat), *accused)


def _own_lines(mind: Mind) -> list[Line]:
    """Today's, without the opinions that were drawn by a line since taken back."""
    return [said.line for said in talk.standing(mind.view.lines).values() if said.seat == mind.seat]
