"""What a typed line leads to outside the discussion: in a vote, at night or when out."""

from bot.hearing import Intent, Meaning
from bot.screens.listener import Place, Response
from bot.screens.mafia.typed import (
    answers,
    ballot_talk,
    chatter,
    guidance,
    night_talk,
    offers,
    questions,
    retractions,
)
from bot.screens.mafia.typed.addressing import Conversation
from bot.screens.mafia.typed.reading import seats, states_something
from bot.wording.texts import lines
from engine.game import Seat
from engine.mafia.moves import Move, Wish
from engine.mafia.state import AT_NIGHT, VOTING, Stage

_UNCLEAR = (None, Intent.STATEMENT, Intent.NAME)


def respond(c: Conversation, sure: Meaning, likely: Meaning) -> Response[Move]:
    """Responds to a line that chooses a player.

    An offer is itself a question back, so the likely reading is enough for one.
    """
    if c.addressee in c.me.den and c.addressee in likely.accuse and c.den_partner is not None:
        return Response()  # the partner answers for itself
    view, wish = c.view, _wish_for_den(c, sure)
    if not c.may_get_help:
        return Response(wish)
    # A mere opinion is taken for a choice only where nothing else could come of it.
    is_choice = c.is_in_den or (c.is_unseen and view.stage is not Stage.DISCUSSION)
    meant = sure if sure.intent in questions.QUESTIONS - {Intent.REQUEST} else likely
    chosen = _chosen(meant) if is_choice else seats(meant.vote)
    off_ballot = set(view.in_game).difference(view.candidates, [c.seat])
    if view.stage in VOTING and c.is_unseen and chosen and off_ballot.issuperset(chosen):
        return ballot_talk.respond(c, Meaning(Intent.WHY, about=(*chosen,)))
    offered = offers.against(c, chosen)
    spares = view.may_spare and view.stage in VOTING and view.candidates[0] in likely.vouch
    return Response(wish, offers=offered or (offers.to_spare(c) if is_choice and spares else ()))


def otherwise(c: Conversation, meaning: Meaning) -> Response[Move]:
    """Responds to a line that chooses nobody and asks the bot nothing."""
    view, is_alone = c.view, c.typed.place is Place.ALONE
    if not c.may_get_help:
        return Response()
    is_out = c.seat not in view.in_game
    about = seats(meaning.about) or ([c.seat] if is_out and meaning.intent is Intent.WHY else [])
    gone = [seat for seat in about if seat not in view.in_game]
    if gone and c.is_for_bot and meaning.intent in questions.OF_THE_GONE:
        return answers.departure(c, gone)
    if is_alone and meaning.intent in _UNCLEAR and (guess := _unclear_choice(c, meaning)):
        return guess
    if view.stage in VOTING and c.is_for_bot and not is_out:
        return ballot_talk.respond(c, meaning)
    if view.stage in AT_NIGHT and not is_out:
        return night_talk.respond(c, meaning)
    return _from_mayor(c, meaning) if is_alone else Response()


def _chosen(meaning: Meaning) -> list[Seat]:
    return seats(meaning.about if meaning.intent is Intent.NAME else meaning.vote or meaning.accuse)


def _wish_for_den(c: Conversation, sure: Meaning) -> list[list[Move]]:
    """Returns the wish for the den's computers, if the line names one victim."""
    named, pickers = _chosen(sure), c.me.tonight.pickers
    listening = c.seat in pickers and any(seat in c.computers for seat in pickers)
    return [[Wish(named[0])]] if len(named) == 1 and listening else []


def _unclear_choice(c: Conversation, meaning: Meaning) -> Response[Move] | None:
    """Offers the move against a player who is named in a line that says nothing clear of them."""
    needs_two = any(c.me.role.abilities[name].targets == 2 for name in c.me.tonight.targets)
    if not states_something(meaning) and (offered := offers.against(c, c.mentioned)):
        return Response(offers=offered)
    if needs_two and (c.mentioned or _chosen(meaning)):
        return Response(text=lines(c.scene.t("mafia-refusal-needs_two"), guidance.what_to_do(c)))
    return None


def _from_mayor(c: Conversation, meaning: Meaning) -> Response[Move]:
    """Replies to a player who is out or is leaving, or who waits for someone else to."""
    intent = meaning.intent
    if text := chatter.small_talk(c, None, intent):
        return Response(text=lines(text, guidance.what_to_do(c)))
    is_talk = intent in (*questions.QUESTIONS, *questions.REMARKS, *retractions.INTENTS)
    if is_talk or states_something(meaning) or _chosen(meaning):
        return Response(text=lines(chatter.reply(c, None, "heard"), guidance.what_to_do(c)))
    return Response()
