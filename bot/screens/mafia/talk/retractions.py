"""Works out which of a person's own lines a typed retraction takes back."""

from bot.hearing import OFFICER, Heard, Sort, Withdrawn
from engine.game import Seat
from engine.mafia.moves import Accuse, Ask, Line, Report, ReportPair, Retract, Topic, Vouch
from engine.mafia.roles import OFFICERS, Role
from engine.mafia.talk import takes_back, unretracted
from engine.mafia.view import View

_HOSTILE = {Sort.ACCUSATION: True, Sort.GOOD_WORD: False}


def meant(view: View, seat: Seat, heard: Heard) -> list[Retract]:
    """Returns the retractions that the message means.

    They take back what it names, or else what it contradicts, or else the author's latest line.
    """
    own = [said.line for said in unretracted(view.lines).values() if said.seat == seat]
    claim = view.residents[seat].claim

    def was_said(retraction: Retract) -> bool:
        claimed = claim is not None and retraction.role is claim
        return claimed or any(takes_back(retraction, line) for line in own)

    if heard.withdrawn:
        named = dict.fromkeys(_named(each, seat, claim, own) for each in heard.withdrawn)
        said = list(filter(was_said, named))
        # If nothing of today's matches, the engine retracts an earlier day's line or refuses the
        # move.
        return said or (list(named) if heard.retraction else [])
    if not heard.retraction:
        return []
    contradicted = [Retract(about=target, hostile=False) for target in heard.accuse]
    contradicted += [Retract(about=target, hostile=True) for target in heard.vouch]
    if claim and (heard.confession or (heard.claim and not _is_called(claim, heard.claim))):
        contradicted.append(Retract(claim))
    if said := list(filter(was_said, contradicted)):
        return said
    if heard.denial:  # "just kidding, I'm not mafia" retracts only a confession
        confessed = own and isinstance(own[-1], Ask) and own[-1].topic is Topic.CONFESSION
        return [Retract()] if confessed else []
    of_addressee = Retract(about=heard.called)
    return [of_addressee if was_said(of_addressee) else Retract()]


def _named(withdrawn: Withdrawn, seat: Seat, claim: Role | None, own: list[Line]) -> Retract:
    sort, about, role = withdrawn
    if sort is Sort.CLAIM:
        if claim and (role is None or _is_called(claim, role)):
            return Retract(claim)
        return Retract(OFFICERS[0] if role in (None, OFFICER) else Role(role))
    hostile = _HOSTILE.get(sort)
    if about is None:
        # If there is no such line, name the speaker, so that the engine refuses the move.
        about = next((t for line in reversed(own) if (t := _target(line, sort)) is not None), seat)
    return Retract(about=about, hostile=hostile)


def _target(line: Line, sort: Sort) -> Seat | None:
    """Returns whom the line is about, if it is of this sort."""
    match sort, line:
        case Sort.ACCUSATION, Accuse(target) | Report(target, True):
            return target
        case Sort.GOOD_WORD, Vouch(target) | Report(target, False):
            return target
        case Sort.CHECK, Report(target) | ReportPair(target):
            return target
    return None


def _is_called(role: Role, name: str) -> bool:
    return role in OFFICERS if name == OFFICER else role == name
