"""Responds to a person who wants to go on, to choose nobody, or to use their ability."""

from bot.hearing import Intent, Meaning
from bot.screens.listener import Response
from bot.screens.mafia.typed import guidance, offers
from bot.screens.mafia.typed.addressing import Conversation
from bot.screens.mafia.typed.reading import seats
from engine.mafia.moves import Move, Ready, Sleep
from engine.mafia.state import AT_NIGHT, VOTING, Stage

INTENTS = (Intent.READY, Intent.SKIP, Intent.ACT)


def respond(c: Conversation, meaning: Meaning, sure: bool) -> Response[Move]:
    view, me = c.view, c.me
    match meaning.intent:
        case Intent.ACT if view.stage not in AT_NIGHT:
            return Response(text=c.scene.t("mafia-help-act") if c.is_for_bot else None)
        case Intent.ACT:
            named = seats(meaning.about or meaning.accuse or meaning.vouch) or c.mentioned
            offered = offers.abilities(c, named) + offers.picks(c, named)
        case Intent.READY if view.stage is Stage.DISCUSSION and c.seat in view.in_game:
            if sure and (c.is_unseen or c.is_only_person):
                return Response([[Ready()]])
            offered = offers.to_be_ready(c, "mafia-offer")
        case Intent.READY if view.stage in VOTING or me.tonight.targets or me.tonight.pickers:
            offered = []  # they have a choice to make, and have not said which
        case _ if sure and c.is_unseen and guidance.situation(c) == "sleep" and not me.den:
            return Response([[Sleep()]])  # it is the only move that they have
        case _:
            offered = offers.to_pass(c)
    if offered or not c.is_for_bot:
        return Response(offers=offered)
    return guidance.reminder(c)
