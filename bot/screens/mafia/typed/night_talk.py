"""Replies at night: from a computer partner in the den, and from the mayor to anyone else.

They use the writer's view and the public events. A partner gives only public reasons for its pick,
so Nick says what a bandit would say.
"""

from collections.abc import Sequence
from functools import partial

from markupsafe import Markup

from bot.hearing import Intent, Meaning
from bot.screens.listener import Place, Response
from bot.screens.mafia.talk import computer_speech
from bot.screens.mafia.typed import advice, answers, chatter, guidance, questions, retractions
from bot.screens.mafia.typed.addressing import Conversation
from bot.screens.mafia.typed.reading import seats, states_something
from engine.game import Seat
from engine.mafia.events import Event
from engine.mafia.moves import Act, Move

_OF_THE_CHOICE = (Intent.SUSPECT, Intent.OTHERS, Intent.STUCK, Intent.QUIET, Intent.TRUST)
_OF_A_PLAYER = (Intent.WHY, Intent.OPINION)
_OF_ITSELF = (Intent.CHARGE, Intent.ROLE, Intent.PROOF)
_AGREEING = (Intent.AGREE, Intent.YES, Intent.OK)
_OBJECTING = (Intent.DISAGREE, Intent.NO)


def respond(c: Conversation, meaning: Meaning) -> Response[Move]:
    is_alone, partner = c.typed.place is Place.ALONE, c.den_partner
    if c.typed.place is Place.ALOUD:
        return Response()
    if c.is_in_den and _asks_for_target(c, meaning) and c.has_person_in_den:
        found: Response[Move] = Response(text=answers.den_choice(c))
    elif partner is not None and c.is_for_bot:
        found = _from_partner(c, meaning, partner)
    elif meaning.intent in (*_OF_THE_CHOICE, Intent.OPINION) and c.is_unseen and advice.is_due(c):
        found = Response(recall=partial(advice.whom_to_choose, c))
    else:
        found = Response(text=_from_mayor(c, meaning) if is_alone else None)
    if not found.replies:
        return found
    found = guidance.with_next_step(c, found, _suggested(c, meaning))
    # "Check Bob", from a player who can do that, is their own move and no request to another.
    is_own = meaning.intent is Intent.REQUEST and c.addressee is None and not meaning.about_role
    if is_own and not c.is_in_den and any(isinstance(each.move, Act) for each in found.offers):
        return Response(offers=found.offers)
    return found


def _asks_for_target(c: Conversation, meaning: Meaning) -> bool:
    if meaning.intent is Intent.QUIET:
        return c.addressee is not None
    return (
        meaning.intent in (Intent.SUSPECT, Intent.OTHERS, Intent.STUCK) and not meaning.about_role
    )


def _suggested(c: Conversation, meaning: Meaning) -> list[Seat]:
    """Returns the players whom the line mentions, unless it speaks up for the den's victim."""
    spared = [each.target for each in c.me.picks if each.target in meaning.vouch]
    return [seat for seat in c.mentioned if seat not in (*spared, *c.me.den)]


def _from_partner(c: Conversation, meaning: Meaning, partner: Seat) -> Response[Move]:
    intent, about = meaning.intent, next(iter(seats(meaning.about)), None)
    pick = next((each.target for each in c.me.picks if each.seat == partner), None)
    if intent in _OF_ITSELF or partner in meaning.accuse:
        kind = "den-not-me"
    elif intent in _OF_A_PLAYER and about in c.me.den:
        kind = "den-one-of-us"
    elif intent in _OF_THE_CHOICE and not _asks_for_target(c, meaning):
        kind = "den-unknown"
    elif intent in (*_OF_A_PLAYER, *_OF_THE_CHOICE, Intent.VOTED):
        is_other = intent in _OF_A_PLAYER and about not in (None, pick)
        if is_other or pick is not None:
            return Response(recall=partial(_opinion, c, partner, about if is_other else None, pick))
        kind = "den-no-pick"
    elif intent is Intent.NIGHT:
        kind = "den-own-business"
    elif intent in (*_OBJECTING, *retractions.INTENTS) or pick in meaning.vouch:
        kind = "den-objection"
    elif intent in _AGREEING:
        kind = "den-settled"
    elif intent is Intent.REQUEST:
        kind = "den-request"
    elif intent in questions.REMARKS or states_something(meaning):
        return Response(text=_small_talk(c, partner, intent, "den-remark"))
    else:
        return Response()
    return Response(text=chatter.reply(c, partner, kind))


def _opinion(
    c: Conversation, partner: Seat, about: Seat | None, pick: Seat | None, events: Sequence[Event]
) -> Markup:
    """Returns what the partner says of a player or, if none is named, of its own pick."""
    seat = pick if about is None else about
    assert seat is not None
    name = computer_speech.called(c.scene, seat)
    if seat in c.me.den:
        return chatter.reply(c, partner, "den-pick-within", name=name)
    reason = advice.as_victim(c, events, seat)
    kind = "den-pick" if about is None else "den-possible"
    return chatter.reply(c, partner, kind, name=name, reason=reason)


def _from_mayor(c: Conversation, meaning: Meaning) -> Markup | None:
    intent = meaning.intent
    if intent in retractions.INTENTS and advice.is_due(c) and (c.me.choice or c.me.picks):
        return c.scene.t("mafia-help-change")
    if intent is Intent.REQUEST:
        return chatter.reply(c, None, "night-request")
    if intent in (*questions.QUESTIONS, Intent.STUCK):
        return chatter.reply(c, None, "night-question")
    if states_something(meaning) or intent in (Intent.NAME, *retractions.INTENTS):
        return chatter.reply(c, None, "night-statement")
    return _small_talk(c, None, intent, "night-remark") if intent in questions.REMARKS else None


def _small_talk(c: Conversation, speaker: Seat | None, intent: Intent | None, other: str) -> Markup:
    if intent is Intent.BYE:
        return chatter.reply(c, speaker, "good-night")
    return chatter.small_talk(c, speaker, intent) or chatter.reply(c, speaker, other)
