"""Decides what becomes of a typed line. It never nominates, votes or picks for a player.

reading.py      reads the line, and `addressing.py` says whom it may be for
discussion.py   by day: `statements.py`, `retractions.py`, and `questions.py` for the computers
choosing.py     in other phases: a victim for the den's computers, and `offers.py` of moves
ballot_talk.py  other talk in a vote, with `chatter.py` for replies in kind
night_talk.py   the same at night, with `advice.py` on whom to choose
answers.py      questions about the game: `guidance.py`, `recollections.py`, `short_rules.py`
wishes.py       going on, choosing nobody, and using an ability
doubts.py       questions back
"""

from collections.abc import Sequence
from dataclasses import replace

import msgspec
from markupsafe import Markup

from bot import hearing
from bot.hearing import Heard, Intent, Meaning, Pronoun
from bot.screens.listener import OFFERED, Place, Response, Typed
from bot.screens.mafia.talk import transcript
from bot.screens.mafia.typed import (
    answers,
    causes,
    choosing,
    discussion,
    doubts,
    echoes,
    guidance,
    offers,
    questions,
    reading,
    retractions,
    wishes,
)
from bot.screens.mafia.typed.addressing import Conversation
from bot.screens.scene import Scene
from bot.wording.texts import lines
from engine.game import Refusal
from engine.mafia.moves import Line, Move, Nominate
from engine.mafia.refusals import Reason
from engine.mafia.state import AT_NIGHT
from engine.mafia.talk import bare
from engine.mafia.view import View


class MafiaListener:
    limit: str = Reason.TALKED_OUT

    def respond(self, scene: Scene, view: View, typed: Typed) -> Response[Move]:
        return respond(scene, view, typed, reading.read(scene, view, typed))

    def confirmed(self, scene: Scene, view: View, place: Place, meaning: str) -> Response[Move]:
        return _confirmed(Conversation(scene, view, Typed("", place, to_bot=True)), meaning)

    def continuing(self, move: Move) -> Move:
        return _marked(move, continues=True)

    def echo(self, scene: Scene, before: View, after: View, made: Sequence[Move]) -> Markup:
        return echoes.of_moves(scene, before, after, made)

    def refusal(self, scene: Scene, view: View, move: Move, refusal: Refusal) -> Markup | None:
        meant = [
            s for field in ("target", "other") if (s := getattr(move, field, None)) is not None
        ]
        if refusal.reason is Reason.TARGET_GONE:
            gone = (scene.name(seat) for seat in meant if seat not in view.in_game)
            return lines(*(scene.t("mafia-heard-gone", name=name) for name in gone)) or None
        if len(meant) == 1 and scene.t.has(key := f"mafia-heard-{refusal.reason}"):
            return scene.t(key, name=scene.name(meant[0]))
        return None

    def warning(self, scene: Scene, before: View, after: View) -> Markup | None:
        was, left = (view.me.lines_left if view.me else None for view in (before, after))
        return None if left == was else transcript.limit_warning(scene, left)


def respond(scene: Scene, view: View, typed: Typed, heard: Heard) -> Response[Move]:
    """Returns what a line with this reading leads to."""
    sure, likely = (reading.with_subject(each, heard) for each in (heard.sure, heard.likely))
    c = Conversation(scene, view, typed, sure.called, heard.named, heard.guesses)
    if c.seat not in view.in_game and not c.is_unseen:
        return Response()  # last words and the talk of those who are out are for people
    if typed.question and (response := _answer_to_question(c, sure)):
        return response
    response = _response(
        c, sure.resolved(c.seat, c.you), likely.resolved(c.seat, c.partner, c.they)
    )
    response = causes.added(c, likely.resolved(c.seat), response)
    if not (response.moves or response.replies):
        return _not_understood(c, likely)
    return replace(
        response,
        moves=[[_marked(move, typed=True) for move in ways] for ways in response.moves],
        # A button for a move is for one player, so a group of several does not get it.
        private=response.private or (bool(response.offers) and not c.is_only_person),
        addressed=c.is_for_bot,
    )


def _response(c: Conversation, sure: Meaning, likely: Meaning) -> Response[Move]:
    if sure.intent is Intent.NAME and sure.about_role and not sure.about:
        sure = replace(sure, intent=Intent.RULES)
    if sure.intent is None and likely.intent in answers.LEAVING:
        likely = replace(likely, intent=None)
    if sure.intent is None and c.is_for_bot and _is_comment(c, likely):
        sure = replace(sure, intent=Intent.REMARK)
    about_game = sure.intent in answers.INTENTS or likely.intent in answers.INTENTS
    if c.scene.paused and not about_game:
        return Response(text=c.scene.t("paused") if c.is_for_bot else None)

    response = _joined(_said_to_table(c, sure, likely), _asked_of_bot(c, sure, likely))
    if not (c.is_heard or about_game or response.moves or response.replies):
        # No reply here makes a move, so in private the likely reading is enough for one.
        meant = replace(likely, intent=sure.intent or likely.intent) if c.is_unseen else sure
        response = choosing.otherwise(c, meant)
    if response.replies or not c.is_for_bot:
        return response
    is_empty = sure.intent is Intent.STATEMENT and not response.moves
    return _with_guesses(c, response, likely) if sure.intent is None or is_empty else response


def _is_comment(c: Conversation, likely: Meaning) -> bool:
    """Whether a line with no sure intent is most like small talk, which is not asked about."""
    if likely.intent:
        return likely.intent in questions.SMALL_TALK
    is_likeliest = bool(c.guesses) and c.guesses[0] in questions.SMALL_TALK
    return is_likeliest and not doubts.intents(c, likely, c.guesses)


def _said_to_table(c: Conversation, sure: Meaning, likely: Meaning) -> Response[Move]:
    if c.scene.paused:
        return Response()
    return discussion.respond(c, sure, likely) if c.is_heard else choosing.respond(c, sure, likely)


def _asked_of_bot(c: Conversation, sure: Meaning, likely: Meaning) -> Response[Move]:
    if c.may_get_help and sure.intent in answers.INTENTS:
        return answers.answer(c, sure)
    if c.may_get_help and likely.intent in wishes.INTENTS:
        # A line that is also about a player may mean a move against them, so it ends no phase.
        names = sure.vote or any(seat != c.called for seat in c.named)
        return wishes.respond(c, likely, sure=sure.intent is likely.intent and not names)
    return Response()


def _joined(talk: Response[Move], answer: Response[Move]) -> Response[Move]:
    """Returns the response to a line that both says something and asks something of the bot."""
    offered = {offer.move: offer for offer in (*talk.offers, *answer.offers)}
    return replace(
        answer,
        moves=[*talk.moves, *answer.moves],
        text=lines(talk.text, answer.text),
        recall=answer.recall or talk.recall,
        recalls_secrets=(answer if answer.recall else talk).recalls_secrets,
        footer=talk.footer,
        keyboard=answer.keyboard or talk.keyboard,
        offers=list(offered.values()),
        question=talk.question,
        private=talk.private or answer.private,
    )


def _with_guesses(c: Conversation, made: Response[Move], likely: Meaning) -> Response[Move]:
    """Gives the likely answer if it makes no move, and offers the other guesses as buttons."""
    if likely.intent in answers.INTENTS:
        others = [] if c.scene.paused else [each for each in c.guesses if each != likely.intent]
        answer = answers.answer(c, likely)
        if answer.page is not None:  # it has its own button for the rules
            others = [each for each in others if each is not Intent.RULES]
        question = doubts.intents(c, likely, others, "mafia-doubt-other")
        return replace(_joined(made, answer), question=question)
    if not made.moves:
        guesses = [] if likely.intent is Intent.NOISE else c.guesses
        return replace(made, question=doubts.intents(c, likely, guesses))
    # Beside a statement, only a likely question or comparison is worth asking about.
    is_worth = c.is_heard and likely.intent in (*questions.QUESTIONS, Intent.SAME, Intent.APART)
    guesses = [likely.intent] if likely.intent and is_worth else []
    return replace(made, question=doubts.intents(c, likely, guesses, "mafia-doubt-also"))


def _answer_to_question(c: Conversation, sure: Meaning) -> Response[Move] | None:
    """Responds to a yes or a no after a question back. Returns None for any other line."""
    t, question = c.scene.t, c.typed.question
    # A yes that names a player, or replies to one, is for that player.
    if sure.about or reading.states_something(sure) or c.addressee is not None or c.is_for_person:
        return None
    if not (c.is_for_bot or c.typed.undisturbed):
        return None
    kind, *actions = question.split()
    if kind == OFFERED:
        return _answer_to_offer(c, sure.intent, actions)
    if sure.intent in (Intent.YES, Intent.AGREE):
        return _confirmed(c, question)
    asked = doubts.decode(c.view, question)
    drops_it = sure.intent is Intent.UNDO and asked and not _own_lines_since(c, asked[0])
    if sure.intent in (Intent.NO, Intent.DISAGREE) or drops_it:
        return Response(text=None if c.typed.place is Place.ALOUD else t("mafia-doubt-dropped"))
    return None


def _answer_to_offer(
    c: Conversation, intent: Intent | None, actions: Sequence[str]
) -> Response[Move] | None:
    """The reply goes where the offer went. By day, agreeing is left for the computers' opinions."""
    if intent is Intent.YES or (intent is Intent.AGREE and not (c.is_heard or c.is_in_den)):
        offered = offers.again(c, actions, "mafia-offer-again")
        text = None if offered else c.scene.t("mafia-offer-by-tap")
        return Response(text=text, offers=offered, private=not c.is_only_person)
    if intent is Intent.READY and c.is_heard and c.seat not in c.view.nominations:
        offered = offers.again(c, actions, "mafia-offer-untapped")
        # The reminder has a button for being ready too, so it is not given twice.
        if offered and all(isinstance(offer.move, Nominate) for offer in offered):
            ready = offers.to_be_ready(c, "mafia-offer")
            return Response(offers=offered + ready, private=not c.is_only_person)
    if intent is Intent.NO:
        in_group = c.typed.place is Place.ALOUD
        return Response(text=None if in_group else c.scene.t("mafia-offer-declined"))
    return None


def _confirmed(c: Conversation, meaning: str) -> Response[Move]:
    """Responds to the confirmed meaning, unless it has been said since the question."""
    if (asked := doubts.decode(c.view, meaning)) is None:
        return Response()
    count, heard = asked
    response = respond(c.scene, c.view, Typed("", c.typed.place, to_bot=True), heard)
    said = _own_lines_since(c, count)
    moves = [bare(move) for ways in response.moves for move in ways if isinstance(move, Line)]
    if any(move in said for move in moves) or (said and heard.sure.intent in retractions.INTENTS):
        return Response(text=c.scene.t("typed-answered"), repeated=True)
    return response


def _own_lines_since(c: Conversation, count: int) -> list[Line]:
    return [bare(said.line) for said in c.view.lines[count:] if said.seat == c.seat]


def _not_understood(c: Conversation, likely: Meaning) -> Response[Move]:
    """Admits it in private. Where people talk to each other, the bot keeps quiet."""
    t, place = c.scene.t, c.typed.place
    to_computer = place is Place.RELAYED and c.is_heard and c.is_for_bot
    # At night a private line may have been meant as a choice. Plain talk is told who can see it.
    is_unclear = likely.intent in (None, Intent.NOISE)
    at_night = place is Place.ASIDE and c.view.stage in AT_NIGHT and is_unclear
    if not (place is Place.ALONE or to_computer or at_night):
        return Response()
    if len(c.typed.text) > hearing.MAX_LENGTH:
        return Response(text=t("mafia-unclear-long", limit=hearing.MAX_LENGTH))
    nameless = {Pronoun.YOU, Pronoun.THEY}.intersection(likely.accuse + likely.vouch)
    key = "mafia-unclear-who" if nameless else "mafia-unclear"
    return Response(text=t(key) + " " + guidance.example(c))


def _marked(move: Move, **flags: bool) -> Move:
    """Sets the flags on a line. Other moves have none."""
    return msgspec.structs.replace(move, **flags) if isinstance(move, Line) else move
