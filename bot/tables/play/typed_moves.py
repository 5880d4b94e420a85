"""Typed talk as moves and replies. The engine and the record get the moves, never the text."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

from markupsafe import Markup, escape

from bot.screens.listener import OFFERED, Offer, Place, Response, Typed
from bot.screens.scene import Scene
from bot.store.transaction import Transaction
from bot.tables.model.position import Position
from bot.tables.model.table import Running, Table, TalkState
from bot.tables.output import enqueue
from bot.tables.play.match import Match
from bot.tables.results import chronicle
from bot.tables.transact import save
from bot.telegram.buttons import Confirm
from bot.telegram.messages import Keyboard, Message
from bot.wording.texts import lines, paragraphs
from engine.game import PUBLIC, Play, Refusal, Seat


@dataclass(frozen=True, slots=True)
class Understood:
    """What a typed line leads to, in one phase of one game."""

    table: str
    seat: Seat
    place: Place
    scene: Scene
    """It has the phase, and the language of the chat that gets the reply."""
    response: Response[Any]
    ends_question: bool = False
    """The writer's last line got a question back, which this line answers or passes over."""

    @property
    def matters(self) -> bool:
        return bool(self.response.moves) or self.response.replies or self.ends_question


class Replies(NamedTuple):
    """What the writer is told. Each may be empty."""

    message: Message
    """In a group, it leaves out which moves were made, as the day's panel shows them."""
    warning: Markup
    """About the limit on talk. It is always private."""


def understand(table: Running, seat: Seat, typed: Typed) -> Understood | None:
    """Reads a line without writing anything. Returns None if this table reads no lines."""
    guide = table.registered.listener or table.registered.guide
    if not (guide and table.settings.hearing and any(player.level for player in table.players)):
        return None
    state = _talk_state(table, seat)
    typed = replace(typed, question=state.question, turn=state.turn)
    line = _responded(table, seat, typed.place, partial(guide.respond, typed=typed))
    return replace(line, ends_question=bool(typed.question))


def confirm(table: Running, seat: Seat, place: Place, meaning: str) -> Understood | None:
    """Like `understand`, for a tap on a button under a question back."""
    if not (listener := table.registered.listener):
        return None
    line = _responded(table, seat, place, partial(listener.confirmed, place=place, meaning=meaning))
    # In a group the button stays, and an answer leaves no move by which to tell a second tap.
    state = _talk_state(table, seat)
    is_open = meaning in (state.question, *state.other_choices)
    if place is Place.ALOUD and line.response.replies and not (line.response.moves or is_open):
        return replace(line, response=replace(line.response, repeated=True))
    return line


async def apply_line(tx: Transaction, line: Understood) -> Replies | None:
    """Makes the line's legal moves, and returns the replies. Returns None if its phase is over."""
    table, seat, response = await tx.load(Table, line.table), line.seat, line.response
    if not isinstance(table, Running) or table.timing_for(seat).phase != line.scene.phase:
        return None
    if table.paused != line.scene.paused:
        return None
    match, scene, listener = Match(tx, table), line.scene, table.registered.listener
    before, state = match.view(seat), _talk_state(table, seat)
    recalled = await _recalled(tx, table, line)
    made, refusals = _play(match, line)
    limit = next((r for _, r in refusals if listener and r.reason == listener.limit), None)
    reasons = dict.fromkeys(
        _why_not(match, line, move, each)
        for move, each in refusals
        if not (limit and each.reason == limit.reason)
    )

    echo = warning = None
    own, in_group = enqueue.scene_for(table, seat), line.place is Place.ALOUD
    if listener and made:
        after = match.view(seat)
        echo = None if in_group else listener.echo(scene, before, after, made)
        warning = listener.warning(own, before, after)
    if limit and (line.place is Place.ALONE or not state.told_of_limit):
        warning = own.t("typed-uncounted", why=match.screens.refusal(own, limit))
    offered, offer_text = _offers(match, line)
    question = None if limit else response.question
    text = paragraphs(
        lines(echo, *(reasons if response.addressed or not in_group else ())),
        lines(response.text, recalled),
        response.footer,
        None if offer_text in reasons else offer_text,
        question and question.text,
    )
    choices = tuple(
        (Confirm(table.id, scene.phase, seat, choice.meaning).button(choice.label),)
        for choice in (question.choices if question else ())
    )

    meanings = [choice.meaning for choice in question.choices] if question else []
    actions = (offer.action for offer in response.offers if (offer.button,) in offered)
    asked, *others = meanings or [" ".join((OFFERED, *actions)) if offered else ""]
    told, turn = state.told_of_limit or bool(limit), state.turn + (line.place is Place.ALONE)
    changed = _set_talk_state(table, seat, TalkState(scene.phase, asked, told, (*others,), turn))
    if made:
        await match.mark_active(seat)
        await match.save()
    elif changed:
        save(tx, table)
    return Replies(Message(text, (*offered, *choices, *response.keyboard)), warning or Markup())


def _responded(
    table: Running, seat: Seat, place: Place, respond: Callable[[Scene, Any], Response[Any]]
) -> Understood:
    """Writes the response in the group's language or, if it is private, in the player's own."""
    view = Position(table).view(seat)
    scene, own = (
        enqueue.scene_for(table, seat, place is Place.ALOUD),
        enqueue.scene_for(table, seat),
    )
    response = respond(scene, view)
    if response.private and own.t is not scene.t:
        scene, response = own, respond(own, view)
    return Understood(table.id, seat, place, scene, response)


def _play(match: Match, line: Understood) -> tuple[list[Any], list[tuple[Any, Refusal]]]:
    """Returns the moves that were made, and each statement that made none with its refusal."""
    listener = match.table.registered.listener
    made: list[Any] = []
    refusals = []
    for ways in line.response.moves:
        for way in ways:
            # If the start of the message was refused, the rest must not join the previous message.
            move = listener.continuing(way) if listener and made else way
            try:
                match.apply(Play(line.seat, move))
            except Refusal as refusal:
                if way is ways[-1]:
                    refusals.append((move, refusal))
            else:
                made.append(move)
                break
    return made, refusals


def _offers(match: Match, line: Understood) -> tuple[Keyboard, Markup | None]:
    """Returns the buttons of the legal offers with their text or, if there are none, why not."""
    legal: list[Offer[Any]] = []
    reasons = []
    for offer in line.response.offers:
        try:
            match.game.apply(match.state, Play(line.seat, offer.move))
        except Refusal as refusal:
            reasons.append(_why_not(match, line, offer.move, refusal))
        else:
            legal.append(offer)
    text = legal[0].text if legal else next(iter(reasons), None)
    return tuple((offer.button,) for offer in legal), text


def _why_not(match: Match, line: Understood, move: Any, refusal: Refusal) -> Markup:
    listener = match.table.registered.listener
    named = listener and listener.refusal(line.scene, match.view(line.seat), move, refusal)
    return named or escape(match.screens.refusal(line.scene, refusal))


async def _recalled(tx: Transaction, table: Running, line: Understood) -> Markup | None:
    if not (recall := line.response.recall):
        return None
    viewer = line.seat if line.response.recalls_secrets else PUBLIC
    events = chronicle.events_for(viewer, table, await tx.whole_record(table.id))
    return line.scene.t("typed-record-lost") if events is None else recall(events)


def _talk_state(table: Running, seat: Seat) -> TalkState:
    phase = table.timing_for(seat).phase
    state = table.talk.get(seat)
    return state if state and state.phase == phase else TalkState(phase)


def _set_talk_state(table: Running, seat: Seat, state: TalkState) -> bool:
    """Returns whether that has changed the table. A state that says nothing is not kept."""
    if state == TalkState(state.phase):
        return table.talk.pop(seat, None) is not None
    changed = table.talk.get(seat) != state
    table.talk[seat] = state
    return changed
