"""Which of a person's lines are answered, and by which computer players.

That depends only on public facts, so it reveals no role.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from engine.game import Seat
from engine.mafia import line_limit, talk
from engine.mafia.events import DiscussionOpened, Event, Nominated, Said
from engine.mafia.moves import (
    SMALL_TALK,
    Accuse,
    Ask,
    Claim,
    Defend,
    Line,
    Report,
    ReportPair,
    Topic,
    Vouch,
)
from engine.mafia.view import View

DEFENCES_A_DAY = 3
"""It stops answering nominations after this many defences, as they can be changed without limit."""
REPLIES_A_MESSAGE = 3
ONE_REPLY = SMALL_TALK - {Topic.GREETING} | {Topic.REQUEST, Topic.ACCOUNT, Topic.MUSING}
"""The topics on which one reply is enough, even if the whole table is addressed."""


class DueReply(NamedTuple):
    """A reply that a computer player must give next."""

    speaker: Seat
    to: Said | None = None
    """The line to answer, or None if the speaker is answering a person's nomination."""
    number: int | None = None
    """The index of that line among the day's lines."""


def next_due(view: View, events: Sequence[Event]) -> DueReply | None:
    """Returns the next reply that is due, if any.

    A person's lines get one reply each, in order, and at most three for one message. The latest
    message may get a second reply if it is a single line.
    """
    computers = [seat for seat in view.in_game if view.residents[seat].computer]
    if len(computers) in (0, len(view.in_game)):
        return None
    lines = talk.unretracted(view.lines)
    replied = Counter(said.line.answers for said in lines.values())
    people = set(view.in_game).difference(computers)
    kept = ([n for n in message if n in lines] for message in line_limit.messages(view.lines))
    messages = [message for message in kept if message and lines[message[0]].seat in people]
    for message in messages:
        chosen = sorted(message, key=lambda n: _rank(lines[n].line))[:REPLIES_A_MESSAGE]
        for number in sorted(chosen):
            if number not in replied:
                speaker = _repliers(view, lines[number], computers, number)[0]
                return DueReply(speaker, lines[number], number)
    second = None
    if messages and len(messages[-1]) == 1:
        [number] = messages[-1]
        repliers = _repliers(view, lines[number], computers, number)[replied[number] :]
        second = DueReply(repliers[0], lines[number], number) if repliers else None
    nominee = _just_nominated(view, events, computers)
    return second if nominee is None else DueReply(nominee)


def _rank(line: Line) -> int:
    """Returns how well the line can do without a reply, when its message has too many."""
    if isinstance(line, Ask):
        return 3 if line.topic in SMALL_TALK else 0
    return 1 if isinstance(line, Claim | Report | Accuse) else 2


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
    if isinstance(line, Ask) and line.topic is Topic.QUIET:
        spoken = {earlier.seat for earlier in view.lines[:number]}
        bystanders = [seat for seat in bystanders if seat not in spoken] or bystanders
    turn = (view.day + number) % max(1, len(bystanders))
    addressed = [line.to] if line.to in computers else []
    repliers = dict.fromkeys([*addressed, *concerned, *bystanders[turn:], *bystanders[:turn]])
    is_open = isinstance(line, Ask) and line.topic not in ONE_REPLY
    wanted = 2 if is_open or (concerned and isinstance(line, Accuse | Report)) else 1
    return [*repliers][:wanted]
