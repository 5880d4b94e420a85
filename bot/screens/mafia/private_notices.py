"""Notices for one player: their role, what they learned at night, and that they are out."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.screens.mafia import phrases, role_card, view_queries
from bot.screens.scene import Scene
from bot.wording.texts import lines, paragraphs
from engine.mafia.events import Checked, Compared, Dealt, Dropped, Event, Farewell, Learned, Led
from engine.mafia.role_parts import Exit
from engine.mafia.view import Secrets, View


def notice(scene: Scene, view: View, me: Secrets, events: Sequence[Event]) -> Markup:
    """Returns the notice for the private events of one step."""
    return paragraphs(*(_event_text(scene, view, me, event) for event in events))


def _event_text(scene: Scene, view: View, me: Secrets, event: Event) -> Markup | None:
    t = scene.t
    match event:
        case Dealt():
            return role_card.card(scene, view)
        case Led(ballot=ballot):
            return t("mafia-led", ballot=phrases.ballot_cast(scene, ballot))
        case _ if view.ending:
            return None  # the result message is about to reveal everything
        case Checked() | Compared() | Learned():
            return lines(t("mafia-found"), phrases.finding(scene, event))
        case Dropped(target=target):
            return t("mafia-dropped", name=scene.name(target))
        case Farewell(exit=exit):
            return _farewell(scene, view, me, exit)
    return None


def _farewell(scene: Scene, view: View, me: Secrets, exit: Exit) -> Markup:
    t = scene.t
    company = len(view_queries.people(view)) > 1
    speaking, typed = me.seat in view.speakers, scene.pace.talk_is_typed
    where = ("group" if scene.venue.has_group_chat else "here") if typed else "aloud"
    relay = t("mafia-farewell-relay", speaking="yes" if speaking else "no")
    outcasts = lines(t("mafia-farewell-outcasts"), relay if typed else None)
    return paragraphs(
        t(f"mafia-farewell-{exit}", prospects=t(f"mafia-prospects-{me.role.side.name}", exit=exit)),
        t("mafia-farewell-floor", where=where) if speaking else None,
        t("mafia-nick-silence") if me.role.card.undercover and company else None,
        outcasts if company and not exit.forfeits else None,
    )
