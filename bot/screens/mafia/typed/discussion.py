"""What a typed line leads to while the computer players are listening."""

from dataclasses import replace

from bot.hearing import Intent, Meaning
from bot.screens.listener import Response
from bot.screens.mafia.typed import answers, doubts, offers, questions, statements
from bot.screens.mafia.typed.addressing import Conversation
from bot.screens.mafia.typed.reading import seats
from bot.wording.texts import lines
from engine.mafia.moves import Move


def respond(c: Conversation, sure: Meaning, likely: Meaning) -> Response[Move]:
    """Makes what is sure, and asks about statements that are only likely."""
    sure = statements.with_implied(c, sure, sure=True)
    likely = statements.with_implied(c, likely, sure=False)
    stated, refusal = statements.lines(c, sure), statements.why_not_claimed(c, sure)
    follows_answer = c.partner in c.computers and c.partner in likely.accuse + likely.vouch
    question = doubts.statement(c, sure, likely) if c.is_for_us or follows_answer else None

    # A remark beside a statement needs no reply of its own.
    is_aside = sure.intent in questions.REMARKS and (stated or refusal or question)
    rest: Response[Move] = Response() if is_aside else _asked(c, sure, likely)
    return replace(
        rest,
        moves=[*stated, *rest.moves],
        text=lines(refusal, rest.text),
        offers=offers.against(c, seats(sure.vote)) if c.may_get_help else (),
        question=question or rest.question,
        private=bool(refusal) and not c.is_for_us,
    )


def _asked(c: Conversation, sure: Meaning, likely: Meaning) -> Response[Move]:
    """Returns the questions for the computers, or the bot's answer where they can give none."""
    t, view, intent = c.scene.t, c.view, sure.intent
    gone = [seat for seat in seats(sure.about) if seat not in view.in_game]
    if intent is Intent.NAME and gone and c.is_for_us:
        return Response(text=answers.out(c, gone))
    if intent not in questions.QUESTIONS and intent not in questions.REMARKS:
        return Response()
    if c.addressee is not None and c.addressee not in view.in_game:
        text = t("mafia-refusal-target_gone")
    elif gone and intent in (Intent.OPINION, Intent.ROLE, Intent.CHARGE):
        text = answers.out(c, gone)
    elif intent is Intent.VOTED and view.house.day_number(view.day) == 1:
        text = lines(t("mafia-answer-no-vote"), answers.nominees(c))
    elif intent is Intent.VOTED and seats(sure.about) and c.addressee is None and c.is_for_us:
        # It may ask how the named player voted, or why the last speaker voted against them.
        record = answers.answer(c, Meaning(Intent.OUT_VOTE))
        return replace(
            record, moves=[[ask] for ask in questions.asked(c, sure) if c.you is not None]
        )
    elif intent is Intent.NIGHT and view.day == 1:
        text = t("mafia-answer-no-night")
    elif intent is Intent.OPINION and not sure.about:
        guess = likely if likely.about else Meaning(Intent.SUSPECT)
        return Response(question=doubts.intent(c, guess) if c.is_for_us else None)
    else:
        # "Why?" needs no guess at whom it concerns to be confirmed: the answer names them.
        meant = replace(sure, about=likely.about) if intent is Intent.WHY else sure
        if (asked := questions.asked(c, meant)) or intent is not Intent.WHY:
            return Response([[ask] for ask in asked])
        text = t("mafia-unclear-why")
    return Response(text=text if c.is_for_us else None)
