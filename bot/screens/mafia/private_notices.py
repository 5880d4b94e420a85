"""Notices for one player: their role, what they learned at night, and that they are out."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.screens.mafia import ending, phrases, role_card, role_names, view_queries
from bot.screens.mafia.storyteller import MafiaStoryteller
from bot.screens.scene import Scene
from bot.screens.story import MAX_PARTING_LINE
from bot.telegram.messages import Message
from bot.wording.texts import lines, paragraphs
from engine.mafia.events import (
    Dealt,
    Deed,
    Dropped,
    Event,
    Farewell,
    Finding,
    Learned,
    Led,
    Turned,
    Unveiled,
)
from engine.mafia.role_parts import Exit
from engine.mafia.view import Secrets, View


def notices(scene: Scene, view: View, me: Secrets, events: Sequence[Event]) -> list[Message]:
    """Returns the notices for the private events of one step."""
    told = paragraphs(
        None if view.ending else _findings(scene, events),
        *(_event_text(scene, view, me, event) for event in events),
    )
    has_card = any(isinstance(e, Dealt | Turned) and e.seat == me.seat for e in events)
    own = Message(told, picture=role_card.picture(scene, me) if has_card else None)
    return [each for each in (own, *map(Message, _for_spectator(scene, view, events))) if each.text]


def last_words(scene: Scene, view: View, me: Secrets) -> Markup | None:
    """Says where to say one's last words, and invites a line for the morning's paper."""
    if me.seat not in view.speakers:
        return None
    t, typed = scene.t, scene.pace.talk_is_typed
    where = ("group" if scene.venue.has_group_chat else "here") if typed else "aloud"
    invited = me.seat in MafiaStoryteller().parting_writers(view)
    return lines(
        t("mafia-farewell-floor", where=where),
        t("mafia-farewell-paper", limit=MAX_PARTING_LINE) if invited else None,
    )


def outcasts(scene: Scene, view: View, me: Secrets) -> Markup | None:
    """Says with whom an expelled player may talk, if other people are playing."""
    t = scene.t
    if len(view_queries.people(view)) == 1:
        return None
    relay = t("mafia-farewell-relay", speaking="yes" if me.seat in view.speakers else "no")
    return lines(t("mafia-farewell-outcasts"), relay if scene.pace.talk_is_typed else None)


def _findings(scene: Scene, events: Sequence[Event]) -> Markup | None:
    """Lists the night's findings under one heading. Not all are the player's own discoveries."""
    if not (found := [event for event in events if isinstance(event, Finding)]):
        return None
    is_news = any(isinstance(event, Learned) for event in found)
    heading = scene.t("mafia-night-news" if is_news else "mafia-found")
    return lines(heading, *(phrases.finding(scene, event) for event in found))


def _event_text(scene: Scene, view: View, me: Secrets, event: Event) -> Markup | None:
    t = scene.t
    match event:
        case Dealt():
            return role_card.card(scene, view)
        case Led(ballot=ballot):
            return t("mafia-led", ballot=phrases.ballot_cast(scene, ballot))
        case _ if view.ending:
            return None  # the result message is about to reveal everything
        case Turned(seat) if seat == me.seat:
            news = t(role_names.own_key(t, "mafia-turned", me.was or me.role))
            return paragraphs(news, role_card.card(scene, view))
        case Turned(seat):
            return t("mafia-turned-den", name=scene.name(seat))
        case Dropped(target=target):
            return t("mafia-dropped", name=scene.name(target))
        case Farewell(exit=exit):
            return _farewell(scene, view, me, exit)
    return None


def _farewell(scene: Scene, view: View, me: Secrets, exit: Exit) -> Markup:
    """A player who has yet to answer the pause may not talk, so they are told of that after it."""
    t = scene.t
    company = len(view_queries.people(view)) > 1
    return paragraphs(
        t(f"mafia-farewell-{exit}", prospects=t(f"mafia-prospects-{me.role.side.name}", exit=exit)),
        last_words(scene, view, me),
        t("mafia-nick-silence") if me.role.card.undercover and company else None,
        None if exit.forfeits or view.parting == me.seat else outcasts(scene, view, me),
    )


def _for_spectator(scene: Scene, view: View, events: Sequence[Event]) -> list[Markup]:
    """Returns what an expelled player who sees all is shown, with a notice for each night."""
    if not view.reveals_all or view.ending or view_queries.only_computers_left(view):
        return []
    if any(isinstance(event, Unveiled) for event in events):
        cast = paragraphs(scene.t("mafia-unveiled"), ending.who_is_who(scene, view))
        return [cast, *ending.recap(scene, view)]
    deeds = [event for event in events if isinstance(event, Deed)]
    return ending.nights(scene, view, deeds, "mafia-unveiled-night")
