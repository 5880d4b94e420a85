"""What a typed line leads to while the computer players are listening."""

from dataclasses import replace

from bot.hearing import Intent, Meaning
from bot.screens.listener import Response
from bot.screens.mafia import day
from bot.screens.mafia.typed import answers, doubts, offers, questions, statements
from bot.screens.mafia.typed.addressing import Conversation
from bot.screens.mafia.typed.reading import seats
from bot.telegram.messages import Keyboard
from bot.wording.texts import lines
from engine.game import Seat
from engine.mafia.moves import Move

_MAY_HIDE_AN_OPINION = (Intent.REMARK, Intent.ACCOUNT, Intent.SAME)


def respond(c: Conversation, sure: Meaning, likely: Meaning) -> Response[Move]:
    """Makes what is sure, and asks about statements that are only likely."""
    sure = statements.with_implied(c, sure, sure=True)
    likely = statements.with_implied(c, likely, sure=False)
    sure, likely = statements.with_repeats(c, sure, likely)
    safe = statements.without_risky_claim(c, sure, likely)
    # In private the tap says it. An accusation beside it would have the computers answer twice.
    tapped = [seat for seat in seats(safe.vote) if c.is_unseen and _only_nominates(c, safe, seat)]
    stated = statements.lines(
        c, replace(safe, accuse=(*(w for w in safe.accuse if w not in tapped),))
    )
    refusal = statements.why_not_claimed(c, safe)
    follows_answer = c.partner in c.computers and c.partner in likely.accuse + likely.vouch
    may_ask = c.is_for_bot or follows_answer or safe != sure
    question = doubts.statement(c, safe, likely) if may_ask else None

    # A remark beside a statement needs no reply of its own.
    is_aside = sure.intent in questions.REMARKS and (stated or tapped or refusal or question)
    rest: Response[Move] = Response() if is_aside else _asked(c, sure, likely)
    if c.is_unseen and sure.intent in _MAY_HIDE_AN_OPINION and not is_aside:
        question = doubts.suspicion(c)
    return replace(
        rest,
        moves=[*stated, *rest.moves],
        text=lines(refusal, rest.text),
        offers=offers.against(c, seats(sure.vote)) if c.may_get_help else (),
        keyboard=rest.keyboard or (() if sure.vote or question else _to_nominate(c, safe)),
        question=question or rest.question,
        private=rest.private or (bool(refusal) and not c.is_for_bot),
    )


def _to_nominate(c: Conversation, meaning: Meaning) -> Keyboard:
    """Returns buttons to nominate the accused, for a writer in private who has no candidate.

    They are not offers, so a "yes" or "no" that follows still answers the computers.
    """
    view = c.view
    if not c.is_unseen or c.seat in view.nominations or c.me.lines_left == 0:
        return ()
    free = [seat for seat in view.in_game if not view.residents[seat].arrested]
    fresh = [s for s in seats(meaning.accuse) if s in free and s not in view.nominations.values()]
    return tuple((offer.button,) for offer in offers.against(c, fresh) if c.seat in free)


def _only_nominates(c: Conversation, meaning: Meaning, seat: Seat) -> bool:
    """Whether all that the line says of the player is a nomination that can be made now."""
    is_new = seat in c.view.in_game and c.view.nominations.get(c.seat) != seat
    return is_new and seat not in meaning.checked and c.called is None


def _asked(c: Conversation, sure: Meaning, likely: Meaning) -> Response[Move]:
    """Returns the questions for the computers, or the bot's answer where they can give none."""
    t, view, intent = c.scene.t, c.view, sure.intent
    gone = [seat for seat in seats(sure.about) if seat not in view.in_game]
    if gone and intent in questions.OF_THE_GONE:
        return answers.departure(c, gone) if c.is_for_bot else Response()
    if intent is Intent.CLAIMS:
        return Response([[ask] for ask in questions.asked(c, sure)])
    if intent not in questions.QUESTIONS and intent not in questions.REMARKS:
        return Response()
    if c.addressee is not None and c.addressee not in view.in_game:
        text = t("mafia-heard-gone", name=c.scene.name(c.addressee))
    elif intent is Intent.VOTED and view.house.day_number(view.day) == 1:
        text = lines(t("mafia-answer-no-vote"), answers.nominees(c))
    elif intent is Intent.VOTED and seats(sure.about) and c.addressee is None and c.is_for_bot:
        # It may ask how the named player voted, or why the last speaker voted against them.
        record = answers.answer(c, Meaning(Intent.OUT_VOTE, about=sure.about))
        return replace(
            record, moves=[[ask] for ask in questions.asked(c, sure) if c.you is not None]
        )
    elif intent is Intent.NIGHT and view.day == 1:
        text = t("mafia-answer-no-night")
    elif intent is Intent.OPINION and not sure.about:
        guesses = [Intent.OPINION, Intent.SUSPECT, Intent.TRUST]
        return Response(question=doubts.intents(c, likely, guesses) if c.is_for_bot else None)
    else:
        # "Why?" needs no guess at whom it concerns to be confirmed: the answer names them.
        meant = replace(sure, about=likely.about) if intent is Intent.WHY else sure
        if (asked := questions.asked(c, meant)) or intent is not Intent.WHY:
            # It may ask why the player has no vote, which the computers do not answer.
            muted = (
                s for s in seats(meant.about) if s in view.barred or view.residents[s].arrested
            )
            tells = intent is Intent.WHY and c.is_unseen and next(muted, None) is not None
            return Response(
                [[ask] for ask in asked], day.voteless(c.scene, view) if tells else None
            )
        text = t("mafia-unclear-why")
    return Response(text=text if c.is_for_bot else None)
