"""Decides what becomes of a typed line. It never nominates, votes or picks for a player.

reading.py      reads the line, and `addressing.py` says whom it may be for
discussion.py   by day: `statements.py`, `retractions.py`, and `questions.py` for the computers
choosing.py     in other phases: wishes for the den, and `offers.py` of moves
answers.py      questions about the game, with `guidance.py` and `recollections.py`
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
    choosing,
    discussion,
    doubts,
    echoes,
    guidance,
    questions,
    reading,
    retractions,
    wishes,
)
from bot.screens.mafia.typed.addressing import Conversation
from bot.screens.scene import Scene
from bot.wording.texts import lines
from engine.mafia.moves import Line, Move
from engine.mafia.refusals import Reason
from engine.mafia.talk import bare
from engine.mafia.view import View


class MafiaListener:
    limit: str = Reason.TALKED_OUT

    def respond(self, scene: Scene, view: View, typed: Typed) -> Response[Move]:
        return respond(scene, view, typed, reading.read(scene, view, typed))

    def confirmed(self, scene: Scene, view: View, place: Place, meaning: str) -> Response[Move]:
        return _confirmed(Conversation(scene, view, Typed("", place, to_bot=True)), meaning)

    def echo(self, scene: Scene, before: View, after: View, made: Sequence[Move]) -> Markup:
        return echoes.of_moves(scene, before, after, made)

    def warning(self, scene: Scene, before: View, after: View) -> Markup | None:
        was, left = (view.me.lines_left if view.me else None for view in (before, after))
        return None if left == was else transcript.limit_warning(scene, left)


def respond(scene: Scene, view: View, typed: Typed, heard: Heard) -> Response[Move]:
    """Returns what a line with this reading leads to."""
    sure, likely = (reading.with_subject(each, heard) for each in (heard.sure, heard.likely))
    c = Conversation(scene, view, typed, sure.called)
    if c.seat not in view.in_game and not c.is_unseen:
        return Response()  # last words and the talk of those who are out are for people
    if typed.question and (response := _answer_to_question(c, sure)):
        return response
    response = _response(
        c, sure.resolved(c.seat, c.you), likely.resolved(c.seat, c.partner, c.they)
    )
    if not (response.moves or response.replies):
        return _not_understood(c, likely)
    return replace(
        response,
        moves=[[_as_typed(move, n > 0) for move in ways] for n, ways in enumerate(response.moves)],
        # A button for a move is for one player, so a group of several does not get it.
        private=response.private or (bool(response.offers) and not c.is_only_person),
    )


def _response(c: Conversation, sure: Meaning, likely: Meaning) -> Response[Move]:
    if sure.intent is Intent.NAME and sure.about_role and not sure.about:
        sure = replace(sure, intent=Intent.RULES)
    own: Response[Move] = Response()
    if sure.intent in answers.INTENTS and c.may_get_help:
        own = answers.answer(c, sure)
    elif c.scene.paused and (likely.intent not in answers.INTENTS):
        return Response(text=c.scene.t("paused"))
    elif likely.intent in wishes.INTENTS and c.may_get_help:
        own = wishes.respond(c, likely, sure=sure.intent is likely.intent)
    if not c.scene.paused and c.is_heard:
        own = _joined(discussion.respond(c, sure, likely), own)
    elif not (c.scene.paused or own.replies or own.moves or likely.intent in answers.INTENTS):
        own = choosing.respond(c, sure, likely)

    is_remark = likely.intent in questions.REMARKS and likely.intent not in (
        Intent.SAME,
        Intent.APART,
    )
    if sure.intent or own.replies or not c.is_for_us or (own.moves and is_remark):
        return own
    return _with_doubt_of_intent(c, own, likely)


def _joined(talk: Response[Move], answer: Response[Move]) -> Response[Move]:
    """Returns the response to a line that both says something and asks something of the bot."""
    return replace(
        answer,
        moves=[*talk.moves, *answer.moves],
        text=lines(talk.text, answer.text),
        recall=answer.recall or talk.recall,
        offers=[*talk.offers, *answer.offers],
        question=talk.question,
        private=talk.private or answer.private,
    )


def _with_doubt_of_intent(c: Conversation, made: Response[Move], likely: Meaning) -> Response[Move]:
    if likely.intent is Intent.RULES and not likely.about_role:
        return replace(made, text=c.scene.t("mafia-doubt-rules"), page="", search=True)
    if likely.intent in answers.INTENTS or (c.is_heard and not c.scene.paused):
        undoes_itself = made.moves and likely.intent in retractions.INTENTS
        return made if undoes_itself else replace(made, question=doubts.intent(c, likely))
    # Nobody would answer this even if it were confirmed, so it gets the same reply without asking.
    return made if made.moves else choosing.respond(c, likely, likely)


def _answer_to_question(c: Conversation, sure: Meaning) -> Response[Move] | None:
    """Responds to a yes or a no after a question back. Returns None for any other line."""
    t, question = c.scene.t, c.typed.question
    if sure.about or reading.states_something(sure) or c.is_for_person:
        return None
    if not (c.is_for_us or c.typed.undisturbed):
        return None
    if sure.intent in (Intent.YES, Intent.AGREE):
        return (
            Response(text=t("mafia-offer-by-tap"))
            if question == OFFERED
            else _confirmed(c, question)
        )
    asked = doubts.decode(c.view, question)
    drops_it = sure.intent is Intent.UNDO and asked and not _own_lines_since(c, asked[0])
    if sure.intent in (Intent.NO, Intent.DISAGREE) or drops_it:
        return Response(text=None if c.typed.place is Place.GROUP else t("mafia-doubt-dropped"))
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
    if not (place is Place.ALONE or (place is Place.RELAYED and c.is_heard and c.is_for_us)):
        return Response()
    if len(c.typed.text) > hearing.MAX_LENGTH:
        return Response(text=t("mafia-unclear-long", limit=hearing.MAX_LENGTH))
    nameless = {Pronoun.YOU, Pronoun.THEY}.intersection(likely.accuse + likely.vouch)
    key = "mafia-unclear-who" if nameless else "mafia-unclear"
    return Response(text=t(key) + " " + guidance.example(c))


def _as_typed(move: Move, continues: bool) -> Move:
    if isinstance(move, Line):
        return msgspec.structs.replace(move, typed=True, continues=continues)
    return move
