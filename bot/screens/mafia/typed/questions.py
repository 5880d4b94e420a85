"""Turns a question or a remark to the computer players into the `Ask` that they answer."""

from bot.hearing import Intent, Meaning
from bot.screens.mafia.talk import role_words
from bot.screens.mafia.typed.addressing import Conversation, opinion_of
from bot.screens.mafia.typed.reading import seats
from engine.game import Seat
from engine.mafia.moves import Ask, Claim, Defend, Topic

_OF_ITSELF = {Intent.CHARGE: Topic.CHARGE, Intent.ROLE: Topic.ROLE, Intent.QUIET: Topic.QUIET}
"""Questions that only their subject can answer."""
_QUESTIONS = _OF_ITSELF | {
    Intent.OTHERS: Topic.OTHERS,
    Intent.TRUST: Topic.TRUST,
    Intent.VOTED: Topic.VOTE,
    Intent.NIGHT: Topic.NIGHT,
    Intent.REQUEST: Topic.REQUEST,
}
QUESTIONS = {*_QUESTIONS, Intent.SUSPECT, Intent.OPINION, Intent.WHY, Intent.PROOF}
OF_THE_GONE = (Intent.WHY, Intent.OPINION, Intent.ROLE, Intent.CHARGE, Intent.NAME)
"""If these are about a player who is out, the bot tells how that player left."""
REMARKS = {
    Intent.HELLO: Topic.GREETING,
    Intent.BYE: Topic.FAREWELL,
    Intent.THANKS: Topic.THANKS,
    Intent.SORRY: Topic.APOLOGY,
    Intent.PRAISE: Topic.PRAISE,
    Intent.INSULT: Topic.INSULT,
    Intent.LAUGH: Topic.JOKE,
    Intent.JOKE: Topic.ANECDOTE,
    Intent.BOT: Topic.MACHINE,
    Intent.MOOD: Topic.MOOD,
    Intent.OK: Topic.NOTED,
    Intent.YES: Topic.NOTED,
    Intent.AGREE: Topic.NOTED,
    Intent.WAIT: Topic.WAIT,
    Intent.STUCK: Topic.STUCK,
    Intent.COMPLAIN: Topic.COMPLAINT,
    Intent.CHEER: Topic.CHEER,
    Intent.ACCOUNT: Topic.ACCOUNT,
    Intent.REMARK: Topic.MUSING,
    Intent.NO: Topic.MUSING,
    Intent.DISAGREE: Topic.MUSING,
    Intent.SAME: Topic.MUSING,
    Intent.APART: Topic.MUSING,
    Intent.OFFTOPIC: Topic.OFF_TOPIC,
}
"""What gets a reply in kind, if the line says nothing else."""
SMALL_TALK = REMARKS.keys() - {Intent.SAME, Intent.APART}
"""What is never asked back about."""
MOST_SUBJECTS = 2


def asked(c: Conversation, meaning: Meaning) -> list[Ask]:
    """Returns what the line asks of the computer players. It is empty if they keep out of it."""
    intent, about = meaning.intent, seats(meaning.about)
    if intent is None or c.is_for_person:
        return []
    partner = c.partner if c.partner in c.computers else None
    subject = about[0] if about and about[0] in c.computers and c.called is None else None
    if by_name := _of_those_named_first(c, intent, about):
        return by_name
    match intent:
        case Intent.CLAIMS:
            is_open = c.is_for_bot and not (about or meaning.about_role or _roles_were_raised(c))
            return [Ask(c.addressee, topic=Topic.ROLE)] if is_open else []
        case Intent.SUSPECT:
            return [Ask(c.addressee)]
        case Intent.OPINION:
            return [_opinion(c, seat, partner) for seat in about[:MOST_SUBJECTS]]
        case Intent.TRUST if rivals := _among(c, meaning):
            return [_opinion(c, seat, partner) for seat in rivals[:MOST_SUBJECTS]]
        case Intent.WHY if about:
            return _why(c, about[0], partner)
        case Intent.WHY if partner is not None:
            return [_reason(c, partner)]
        case Intent.WHY:
            return []
        case Intent.DISAGREE | Intent.NO:
            disputed = subject if subject is not None and c.is_for_bot else partner
            if disputed is not None and opinion_of(c.last_line_of(disputed)) is not None:
                return [_reason(c, disputed)]
    to = subject if subject is not None and intent in (*_OF_ITSELF, Intent.PROOF) else partner
    if intent is Intent.PROOF:
        return [Ask(to, to, Topic.WHY)] if to is not None or c.is_for_bot else []
    if intent in _QUESTIONS:
        return [Ask(to, topic=_QUESTIONS[intent])] if to is not None or c.is_for_bot else []
    if intent in REMARKS and c.is_for_bot:
        to_all = intent in (Intent.HELLO, Intent.BYE)
        return [Ask(c.addressee if to_all else partner, topic=REMARKS[intent])]
    return []


def _of_those_named_first(c: Conversation, intent: Intent, about: list[Seat]) -> list[Ask]:
    """Puts the question to the computers whose names open the line, if it names nobody else."""
    first = c.opening
    if not first or set(first) != set(c.named):
        return []
    if len(first) == 2:
        is_for_each = intent in (Intent.SUSPECT, *_QUESTIONS) and not about
        return [Ask(seat, topic=_QUESTIONS.get(intent)) for seat in first if is_for_each]
    if c.addressee is not None or all(said.seat != first[0] for said in c.lines):
        return []
    if intent is Intent.WHY:
        return [_reason(c, first[0])] if about in ([], first) else []
    if intent is Intent.PROOF:
        return [Ask(first[0], first[0], Topic.WHY)]
    is_of_itself = intent in (*_OF_ITSELF, Intent.NIGHT)
    return [Ask(first[0], topic=_QUESTIONS[intent])] if is_of_itself else []


def _roles_were_raised(c: Conversation) -> bool:
    """Whether anyone in the game has claimed a role, or has asked for one today."""
    asked = any(isinstance(said.line, Ask) and said.line.topic is Topic.ROLE for said in c.lines)
    return asked or any(c.view.residents[seat].claim for seat in c.view.in_game)


def _among(c: Conversation, meaning: Meaning) -> list[Seat]:
    """Returns those of whom the line asks which to trust: players, or a role's claimants."""
    role = role_words.meant(c.view, meaning.about_role)
    claimants = [seat for seat in c.view.in_game if role and c.view.residents[seat].claim is role]
    found = seats(meaning.about) or claimants
    return [seat for seat in found if seat != c.addressee and seat in c.view.in_game]


def _opinion(c: Conversation, about: Seat, partner: Seat | None) -> Ask:
    """A partner who was not named answers first, but is not shown as having been named."""
    if c.addressee is not None:
        return Ask(c.addressee, about)
    return Ask(None, about, to=None if partner == about else partner)


def _why(c: Conversation, about: Seat, partner: Seat | None) -> list[Ask]:
    """Asks for the reason of whoever has spoken of the player."""
    critics = [seat for seat, nominee in c.view.nominations.items() if nominee == about]
    critics += [said.seat for said in c.lines if opinion_of(said.line) == about]
    critics = [seat for seat in critics if seat in c.computers]
    to = partner
    if c.addressee is None and about == c.seat and c.accuser is not None:
        to = c.accuser
    elif c.addressee is None and c.is_for_bot and critics and partner not in critics:
        to = critics[-1]
    return [Ask(to, about, Topic.WHY)] if to is not None or c.is_for_bot else []


def _reason(c: Conversation, speaker: Seat) -> Ask:
    """Asks the reason for the opinion that is replied to, or else for the computer's latest."""
    line = c.last_line_of(speaker)
    if isinstance(line, Claim | Defend):
        return Ask(speaker, speaker, Topic.WHY)
    own = [opinion_of(said.line) for said in reversed(c.lines) if said.seat == speaker]
    subjects = (opinion_of(line), *own, c.view.nominations.get(speaker))
    return Ask(speaker, next((s for s in subjects if s is not None), speaker), Topic.WHY)
