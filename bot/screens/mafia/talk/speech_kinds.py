"""Sorts computer players' lines into kinds, such as "agree". A kind is part of a text's key."""

from engine.game import Seat
from engine.mafia.events import Said
from engine.mafia.moves import (
    Accuse,
    Ask,
    Claim,
    Defend,
    Line,
    Remark,
    Report,
    ReportPair,
    Topic,
    Vouch,
)
from engine.mafia.role_parts import TOWN
from engine.mafia.view import View

REMARKS = {
    Topic.NIGHT: "night",
    Topic.REQUEST: "request",
    Topic.ACCOUNT: "account",
    Topic.MUSING: "musing",
    Topic.GREETING: "greet",
    Topic.FAREWELL: "farewell",
    Topic.APOLOGY: "forgive",
    Topic.ANECDOTE: "anecdote",
    Topic.MOOD: "mood",
    Topic.NOTED: "noted",
    Topic.WAIT: "wait",
    Topic.COMPLAINT: "comfort",
    Topic.CHEER: "cheer",
    Topic.OFF_TOPIC: "off-topic",
    Topic.THANKS: "welcome",
    Topic.PRAISE: "thanks",
    Topic.JOKE: "banter",
    Topic.INSULT: "hurt",
    Topic.MACHINE: "machine",
    Topic.CONFESSION: "confessed",
}
"""The kind of a `Remark` that answers each topic."""


def kind_of(view: View, number: int) -> str:
    """Returns the kind of the day's line with this index, from public facts only."""
    return _topical_kind(view, number) or _plain_kind(view, number)


def prompt_of(view: View, line: Line) -> Said | None:
    """Returns the line that this one answers, if any."""
    return None if line.answers is None else view.lines[line.answers]


def topic_of(view: View, line: Line) -> Topic | None:
    """Returns the topic of the question that this line answers, if any."""
    prompt = prompt_of(view, line)
    return prompt.line.topic if prompt and isinstance(prompt.line, Ask) else None


def subject(line: Line) -> Seat | None:
    """Returns the player whom the line is about or, for a question, the player who is asked."""
    return getattr(line, "target", None)


def _topical_kind(view: View, number: int) -> str | None:
    """Returns the kind of a reply whose topic needs a special one, or else None."""
    said = view.lines[number]
    line = said.line
    match topic_of(view, line), line:
        case Topic.NIGHT, Remark() if view.day == 1:
            return "no-night-yet"
        case Topic.VOTE, Remark() if view.house.day_number(view.day) == 1:
            return "no-vote-yet"
        case Topic.VOTE, Accuse():
            return "voted-still"
        case Topic.VOTE, Remark(cited=None):
            return "voted-unseen"
        case Topic.VOTE, Remark(cited=int(target)):
            shown = view.residents[target].out and not view.house.hidden_roles
            role = view.residents[target].role if shown else None
            if role and role.side.hostile:
                return "voted-right"
            return "voted-wrong" if role and role.side is TOWN else "voted"
        case Topic.CHARGE, Defend():
            return "defend"
        case Topic.ROLE, Defend():
            return "role"
        case Topic.WHY, Accuse(target) | Vouch(target):
            own = (each.line for each in view.lines[:number] if each.seat == said.seat)
            again = any(isinstance(each, type(line)) and subject(each) == target for each in own)
            return "insist" if again else None
        case Topic() as known, Remark():
            return REMARKS.get(known)
    return None


def _plain_kind(view: View, number: int) -> str:
    said = view.lines[number]
    line, prompt = said.line, prompt_of(view, said.line)
    match line:
        case Claim() if prompt and isinstance(prompt.line, Ask):
            return "again"
        case Claim(role):
            others = (each.line for each in view.lines[:number] if each.seat != said.seat)
            rival = any(isinstance(each, Claim) and each.role is role for each in others)
            return "counter" if rival and not role.repeats else "claim"
        case Report():
            return "report"
        case ReportPair():
            return "pair"
        case Defend():
            return "myself" if prompt and isinstance(prompt.line, Ask) else "defend"
        case Ask():
            return "invite"
        case Accuse(target) | Vouch(target):
            hostile = isinstance(line, Accuse)
            if prompt and target == prompt.seat and not isinstance(prompt.line, Ask):
                return "disbelieve" if hostile else "believe"
            if (
                prompt
                and isinstance(prompt.line, Accuse | Vouch | Report)
                and prompt.line.target == target
            ):
                return "agree" if hostile == _is_hostile(prompt.line) else "differ"
            return "accuse" if hostile else "vouch"
    match prompt and prompt.line:
        case Vouch(said.seat) | Report(said.seat, False):
            return "thanks"
        case Claim() | Defend() | ReportPair():
            return "wary"
        case Ask(about=about):
            return "nobody" if about is None else "no-opinion"
    return "unsure"


def _is_hostile(line: Accuse | Vouch | Report) -> bool:
    return line.criminal if isinstance(line, Report) else isinstance(line, Accuse)
