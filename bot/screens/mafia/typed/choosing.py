"""What a typed line leads to outside the discussion: in a vote, at night or when out."""

from dataclasses import replace

from bot.hearing import Intent, Meaning
from bot.screens.listener import Place, Response
from bot.screens.mafia.typed import answers, guidance, offers, questions, retractions
from bot.screens.mafia.typed.addressing import Conversation
from bot.screens.mafia.typed.reading import seats, states_something
from bot.wording.texts import lines
from engine.game import Seat
from engine.mafia.moves import Move, Wish
from engine.mafia.state import AT_NIGHT, VOTING, Stage

_OF_THE_CHOICE = (Intent.SUSPECT, Intent.OTHERS, Intent.STUCK, Intent.QUIET)
_AGREEING = (Intent.AGREE, Intent.YES, Intent.OK)


def respond(c: Conversation, sure: Meaning, likely: Meaning) -> Response[Move]:
    """Responds to a line that chooses a player.

    An offer is itself a question back, so the likely reading is enough for one.
    """
    view, wish = c.view, _wish_for_den(c, sure)
    if not c.may_get_help:
        return Response(wish)
    # A mere opinion is taken for a choice only where nothing else could come of it.
    is_choice = _is_in_den(c) or (c.is_unseen and view.stage is not Stage.DISCUSSION)
    offered = offers.against(c, _chosen(likely) if is_choice else seats(likely.vote))
    spares = view.may_spare and view.stage in VOTING and view.candidates[0] in likely.vouch
    return Response(wish, offers=offered or (offers.to_spare(c) if is_choice and spares else ()))


def otherwise(c: Conversation, sure: Meaning, likely: Meaning) -> Response[Move]:
    """Responds to a line that chooses nobody and asks the bot nothing."""
    in_den = _is_in_den(c) and c.may_get_help
    if in_den and (sure.intent in _OF_THE_CHOICE or (sure.intent in _AGREEING and c.is_unseen)):
        picked = (each.target for each in c.me.picks if each.seat != c.seat)
        own = [each.target for each in c.me.picks if each.seat == c.seat]
        targets = [
            s for s in dict.fromkeys(picked) if s not in own and s in c.me.tonight.pick_targets
        ]
        picks = offers.picks(c, [s for s in targets if s is not None], "mafia-offer-follow")
        return Response(text=answers.den_choice(c), offers=picks)
    return _nobody_listens(c, sure, likely) if c.typed.place is Place.ALONE else Response()


def _is_in_den(c: Conversation) -> bool:
    return c.view.stage in AT_NIGHT and c.seat in c.me.tonight.den_awake


def _chosen(meaning: Meaning) -> list[Seat]:
    return seats(meaning.about if meaning.intent is Intent.NAME else meaning.vote or meaning.accuse)


def _wish_for_den(c: Conversation, sure: Meaning) -> list[list[Move]]:
    """Returns the wish for the den's computers, if the line names one victim."""
    named, pickers = _chosen(sure), c.me.tonight.pickers
    listening = c.seat in pickers and any(seat in c.computers for seat in pickers)
    return [[Wish(named[0])]] if len(named) == 1 and listening else []


def _nobody_listens(c: Conversation, sure: Meaning, likely: Meaning) -> Response[Move]:
    """Replies to talk in the computers' place, and says what the game is waiting for."""
    t, intent = c.scene.t, sure.intent
    about_game = (*questions.QUESTIONS, *questions.REMARKS, *retractions.INTENTS)
    if not states_something(sure) and t.has(key := f"mafia-host-{intent}"):
        return Response(text=t(key))
    if intent in retractions.INTENTS and c.view.stage in AT_NIGHT and c.me.den:
        return Response(text=t("mafia-help-change"))
    if not (intent in about_game or states_something(likely) or _chosen(likely)):
        return Response()
    view, reminder = c.view, guidance.reminder(c)
    lead = None
    if _chosen(likely) and any(c.me.role.abilities[a].targets == 2 for a in c.me.tonight.targets):
        lead = t("mafia-refusal-needs_two")
    elif c.seat in view.in_game and intent is not Intent.STUCK:
        lead = t("mafia-not-now")
    standings = view.stage in VOTING and intent in (*_OF_THE_CHOICE, Intent.VOTED)
    text = lines(lead, answers.nominees(c) if standings else None, reminder.text)
    return replace(reminder, text=text)
