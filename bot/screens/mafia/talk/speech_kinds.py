"""Sorts computer players' lines into kinds, such as "agree". A kind is part of a text's key."""

from engine.game import Seat
from engine.mafia.events import Said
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
from engine.mafia.role_parts import TOWN
from engine.mafia.roles import Role
from engine.mafia.talk import unretracted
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
    return _reversal_kind(view, number) or _topical_kind(view, number) or _plain_kind(view, number)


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


def _reversal_kind(view: View, number: int) -> str | None:
    """Returns the kind of an opinion that reverses the speaker's last of today, or else None."""
    line = view.lines[number].line
    if not isinstance(line, Accuse | Vouch):
        return None
    if _opinions(view, number).get(line.target, type(line)) is type(line):
        return None
    prompt = prompt_of(view, line)
    if prompt and prompt.seat == line.target:
        return "suspect-you-now" if isinstance(line, Accuse) else "trust-you-now"
    return "reconsider"


def _opinions(view: View, number: int) -> dict[Seat, type[Accuse | Vouch]]:
    """Returns the kind of the speaker's last opinion of each player today, before this line."""
    speaker, before = view.lines[number].seat, unretracted(view.lines[:number]).values()
    own = (said.line for said in before if said.seat == speaker)
    return {line.target: type(line) for line in own if isinstance(line, Accuse | Vouch)}


def _adds_a_suspect(view: View, number: int) -> bool:
    """Whether the line is an accusation, and the speaker has accused only others today."""
    line, opinions = view.lines[number].line, _opinions(view, number)
    return isinstance(line, Accuse) and line.target not in opinions and Accuse in opinions.values()


def _topical_kind(view: View, number: int) -> str | None:
    """Returns the kind of a reply whose topic needs a special one, or else None."""
    line = view.lines[number].line
    if not (prompt := prompt_of(view, line)):
        return None
    match topic_of(view, line), line:
        case Topic.NIGHT, Remark() | Claim() if view.day == 1:
            return "no-night-yet"
        case Topic.NIGHT, Remark(cited=int(target)):
            return "night-choice-you" if target == prompt.seat else "night-choice"
        case Topic.NIGHT, Claim():
            return "night-secret"
        case Topic.VOTE, Remark() if view.house.day_number(view.day) == 1:
            return "no-vote-yet"
        case Topic.VOTE, Accuse(target):
            return "voted-you-still" if target == prompt.seat else "voted-still"
        case Topic.VOTE, Remark(cited=None):
            return "voted-unseen"
        case Topic.VOTE, Remark(cited=int(target)):
            return "voted-you" if target == prompt.seat else _past_vote_kind(view, target)
        case Topic.CHARGE, Defend():
            return "defend"
        case Topic.ROLE, Defend():
            return "role"
        case Topic.WHY, Accuse(target) | Vouch(target) if target != prompt.seat:
            return "insist" if _is_repeated(view, number) else None
        case Topic() as known, Remark():
            return REMARKS.get(known)
    return None


def _past_vote_kind(view: View, target: Seat) -> str:
    """Returns the kind for a vote. It is called right or wrong only if all have seen the role."""
    shown = view.residents[target].out and not view.house.hidden_roles
    role = view.residents[target].role if shown else None
    if role and role.side.hostile:
        return "voted-right"
    return "voted-wrong" if role and role.side is TOWN else "voted"


def _is_repeated(view: View, number: int) -> bool:
    """Whether the speaker has already given this opinion of the player today."""
    speaker, line = view.lines[number].seat, view.lines[number].line
    own = (said.line for said in view.lines[:number] if said.seat == speaker)
    return any(type(each) is type(line) and subject(each) == subject(line) for each in own)


def _plain_kind(view: View, number: int) -> str:
    said = view.lines[number]
    line, prompt = said.line, prompt_of(view, said.line)
    match line:
        case Claim() if prompt and isinstance(prompt.line, Ask):
            return "again"
        case Claim(role):
            return "counter" if _is_claimed_by_another(view, number, role) else "claim"
        case Report():
            return "report"
        case ReportPair():
            return "pair"
        case Defend():
            return "myself" if prompt and isinstance(prompt.line, Ask) else "defend"
        case Ask():
            return "invite"
        case Accuse() | Vouch():
            plain = "accuse" if isinstance(line, Accuse) else "vouch"
            kind = (prompt and _reply_kind(line, said.seat, prompt)) or plain
            return "agree-too" if kind == "agree" and _adds_a_suspect(view, number) else kind
    match prompt and prompt.line:
        case Vouch(said.seat) | Report(said.seat, False):
            return "thanks"
        case Claim() | Defend() | ReportPair():
            return "wary"
        case Ask(about=about):
            return "nobody" if about is None else "no-opinion"
    return "unsure"


def _is_claimed_by_another(view: View, number: int, role: Role) -> bool:
    """Whether a role that only one player can have was claimed before this line, on any day."""
    speaker = view.lines[number].seat
    before = unretracted(view.lines[:number]).values()
    claims = {said.seat: said.line.role for said in before if isinstance(said.line, Claim)}
    today = {said.seat for said in view.lines if isinstance(said.line, Claim)}
    earlier = {seat: view.residents[seat].claim for seat in view.in_game if seat not in today}
    rivals = (seat for seat, claim in (earlier | claims).items() if claim is role)
    return not role.repeats and any(seat != speaker for seat in rivals)


def _reply_kind(line: Accuse | Vouch, speaker: Seat, prompt: Said) -> str | None:
    """Returns the kind of an opinion given in reply, or None if a plain one fits."""
    hostile = isinstance(line, Accuse)
    if line.target == prompt.seat:
        if isinstance(prompt.line, Ask):
            return "suspect-you" if hostile else "trust-you"
        if hostile and isinstance(prompt.line, Accuse) and prompt.line.target == speaker:
            return "retort"
        return "disbelieve" if hostile else "believe"
    if isinstance(prompt.line, Accuse | Vouch | Report) and prompt.line.target == line.target:
        return "agree" if hostile == _is_hostile(prompt.line) else "differ"
    for_a_rival = line.ground is Ground.RIVAL and line.cited != speaker
    return "choose" if for_a_rival and line.cited == _discussed(prompt) else None


def _discussed(said: Said) -> Seat | None:
    """Returns the player on whom a person's line calls for an opinion, if any."""
    match said.line:
        case Ask(about=about):
            return about
        case Accuse(target) | Vouch(target) | Report(target):
            return target
    return said.seat


def _is_hostile(line: Accuse | Vouch | Report) -> bool:
    return line.criminal if isinstance(line, Report) else isinstance(line, Accuse)
