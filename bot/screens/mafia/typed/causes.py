"""Adds the announced cause to the reply to a line about a vote that was lost or changed."""

from dataclasses import replace

from bot.hearing import Intent, Meaning
from bot.screens.listener import Response
from bot.screens.mafia import day
from bot.screens.mafia.typed import recollections
from bot.screens.mafia.typed.addressing import Conversation
from bot.screens.mafia.typed.reading import seats, states_something
from bot.wording.texts import lines
from engine.mafia.moves import Move
from engine.mafia.roles import Role
from engine.mafia.state import AT_NIGHT, VOTING, Stage

_PROTESTS = (Intent.ACCOUNT, Intent.DISAGREE, Intent.COMPLAIN, Intent.WHY, Intent.VOTED)


def added(c: Conversation, likely: Meaning, response: Response[Move]) -> Response[Move]:
    """Returns the response unchanged if the line is about no such vote."""
    stage = c.view.stage
    if not c.is_for_bot or c.scene.paused:
        return response
    if stage is Stage.DISCUSSION or stage in VOTING:
        return _with_lost_vote(c, likely, response)
    may_be_led = Role.BELLWETHER in (c.view.deck or c.view.pool)
    is_protest = stage in AT_NIGHT and likely.intent in _PROTESTS
    if not (may_be_led and is_protest and response.text) or response.recall:
        return response
    return replace(
        response,
        text=None,
        recall=lambda events: lines(
            recollections.led_votes(c.scene, events, c.seat), response.text
        ),
    )


def _with_lost_vote(c: Conversation, likely: Meaning, response: Response[Move]) -> Response[Move]:
    t, view = c.scene.t, c.view
    about = seats(likely.about) or ([c.seat] if likely.intent is Intent.HOW_VOTE else [])
    about = [seat for seat in about if seat in view.in_game]
    cause = lines(
        t("mafia-answer-why-arrested") if any(view.residents[s].arrested for s in about) else None,
        t("mafia-answer-why-barred") if any(s in view.barred for s in about) else None,
    )
    if not cause or likely.intent not in (Intent.WHY, Intent.HOW_VOTE):
        return response
    who = day.voteless(c.scene, view)
    # The line may also ask why the player is suspected, which the response answers.
    is_suspected = any(seat in (*view.nominations.values(), *view.candidates) for seat in about)
    if not (is_suspected or states_something(likely) or c.addressee is not None):
        return Response(text=lines(who, cause))
    text = response.text
    return replace(response, text=lines(text, None if text and who in text else who, cause))
