"""Works out which of a person's own lines a typed retraction takes back."""

from bot.hearing import OFFICER, Intent, Meaning
from bot.screens.mafia.talk import role_words
from bot.screens.mafia.typed.addressing import Conversation
from bot.screens.mafia.typed.reading import seats
from engine.game import Seat
from engine.mafia.moves import Accuse, Ask, Line, Report, ReportPair, Retract, Topic, Vouch
from engine.mafia.roles import OFFICERS
from engine.mafia.talk import takes_back, unretracted

_HOSTILE = {Intent.UNDO_ACCUSATION: True, Intent.UNDO_SUPPORT: False}
INTENTS = (Intent.UNDO, Intent.UNDO_CLAIM, Intent.UNDO_CHECK, *_HOSTILE)


def meant(c: Conversation, meaning: Meaning) -> list[Retract]:
    """Returns the retractions that the line means.

    They take back what it names, or else what it contradicts, or else the writer's last message.
    """
    if (intent := meaning.intent) is None or intent not in INTENTS:
        return []
    own = [said.line for said in c.lines if said.seat == c.seat]
    claim = c.view.residents[c.seat].claim

    def was_said(retraction: Retract) -> bool:
        claimed = claim is not None and retraction.role is claim
        return claimed or any(takes_back(retraction, line) for line in own)

    if named := _named(c, meaning, intent, own):
        # If nothing of today's matches, the engine retracts an earlier day's line or refuses the
        # move. A line that also states something, as "I'm no cop, just a citizen", needs neither.
        return list(filter(was_said, named)) or ([] if meaning.claim else named)
    contradicted = [Retract(about=target, hostile=False) for target in seats(meaning.accuse)]
    contradicted += [Retract(about=target, hostile=True) for target in seats(meaning.vouch)]
    if claim and meaning.claim and role_words.meant(c.view, meaning.claim) is not claim:
        contradicted.append(Retract(claim))
    if said := list(filter(was_said, contradicted)):
        return said
    if meaning.denial:  # "just kidding, I'm not mafia" retracts only a confession
        confessed = own and isinstance(own[-1], Ask) and own[-1].topic is Topic.CONFESSION
        return [Retract()] if confessed else []
    of_addressee = Retract(about=c.called)
    return [of_addressee] if was_said(of_addressee) else [Retract()] * _last_message_length(c)


def _last_message_length(c: Conversation) -> int:
    """Returns how many lines are left of the writer's latest message, and at least 1."""
    own = [number for number, said in unretracted(c.view.lines).items() if said.seat == c.seat]
    start = max(own, default=0)
    while start and c.view.lines[start].line.continues:
        start -= 1
    return max(1, sum(number >= start for number in own))


def _named(c: Conversation, meaning: Meaning, intent: Intent, own: list[Line]) -> list[Retract]:
    """Returns the retractions of the role, the players or the kind of statement that is named."""
    about = [seat for seat in seats(meaning.about) if seat != c.seat]
    if intent is Intent.UNDO_CLAIM or (intent is Intent.UNDO and meaning.about_role and not about):
        claim = c.view.residents[c.seat].claim
        role = role_words.meant(c.view, meaning.about_role or claim or OFFICER)
        return [Retract(role or OFFICERS[0])]
    if not about and intent is not Intent.UNDO:
        targets = (_target(line, intent) for line in reversed(own))
        # If there is no such line, name the speaker, so that the engine refuses the move.
        about = [next((target for target in targets if target is not None), c.seat)]
    return [Retract(about=seat, hostile=_HOSTILE.get(intent)) for seat in about]


def _target(line: Line, intent: Intent) -> Seat | None:
    """Returns whom the line is about, if it is of the kind that the intent takes back."""
    match intent, line:
        case Intent.UNDO_ACCUSATION, Accuse(target) | Report(target, True):
            return target
        case Intent.UNDO_SUPPORT, Vouch(target) | Report(target, False):
            return target
        case Intent.UNDO_CHECK, Report(target) | ReportPair(target):
            return target
    return None
