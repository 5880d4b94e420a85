"""Answers a player's typed questions about the game. The computer players here do not talk."""

from functools import partial

from markupsafe import Markup, escape

from bot import hearing
from bot.hearing import Intent
from bot.screens.listener import Offer, Place, Response, Typed
from bot.screens.pirats import alerts, panel, symbols
from bot.screens.scene import Scene
from bot.wording.texts import lines, paragraphs
from engine.pirats import Pirats
from engine.pirats.moves import DrawDeck, Move
from engine.pirats.scoring import score
from engine.pirats.view import View

_WHAT_NOW = (Intent.HELP, Intent.HOW_VOTE, Intent.STUCK, Intent.READY, Intent.SKIP, Intent.ACT)
_STANDINGS = (Intent.SUMMARY, Intent.ALIVE, Intent.NOMINEES)
_LEAVING = (Intent.PAUSE, Intent.QUIT, Intent.AGAIN)
_OWN = (Intent.MY_ROLE, Intent.MY_TEAM, Intent.MY_RESULTS)


class PiratsGuide:
    def respond(self, scene: Scene, view: View, typed: Typed) -> Response[Move]:
        alone = len(view.attendance.humans) == 1 and not typed.to_person
        in_group = typed.place is Place.ALOUD
        if view.viewer is None or typed.place is Place.RELAYED:
            return Response()
        if in_group and not (typed.to_bot or alone):
            return Response()
        heard = hearing.hear(typed.text, scene.names, view.viewer, usernames=typed.usernames)
        # An answer makes no move, so in private the likely reading is enough for one.
        needs_certainty = in_group or heard.likely.intent in _LEAVING
        intent = (heard.sure if needs_certainty else heard.likely).intent
        return answer(scene, view, typed.place, intent)


def answer(scene: Scene, view: View, place: Place, intent: Intent | None) -> Response[Move]:
    t = scene.t
    now = t("paused") if scene.paused else panel.prompt(scene, view)
    short = partial(_short_answer, scene, view, place)
    if intent in _WHAT_NOW:
        return Response(text=paragraphs(t("pirats-help"), now), page="turn", short_answer=short)
    if intent in _STANDINGS:
        return Response(text=paragraphs(_scores(scene, view), now))
    if intent in _OWN and place is not Place.ALOUD:
        return Response(text=escape(alerts.explain(scene, view, "hand")), page="species")
    match intent:
        case Intent.GOAL:
            return Response(text=t("pirats-help-goal"), page="scoring")
        case Intent.RULES:
            return Response(page="", search=True, short_answer=short)
        case Intent.DECK:
            return Response(page="species", search=True, short_answer=short)
        case Intent.TIME:
            return Response(text=lines(panel.ending_warning(t, view.board), now))
        case Intent.PAUSE:
            return Response(text=t("paused" if scene.paused else "typed-pause"))
        case Intent.QUIT:
            return Response(
                text=t("typed-quit" if len(view.attendance.humans) == 1 else "typed-leave")
            )
        case Intent.AGAIN:
            return Response(text=t("typed-again", command=f"/{Pirats.name}"))
    if place is not Place.ALONE:
        return Response()
    return Response(text=t("pirats-no-talk"), page="", search=True, short_answer=short)


def _scores(scene: Scene, view: View) -> Markup:
    """Lists the players' points, the most first."""
    points = {seat: score(view.board.players[seat]) for seat in view.board.order}
    return lines(
        *(
            scene.t("pirats-score-row", name=symbols.player(scene, seat), points=points[seat])
            for seat in sorted(points, key=lambda seat: -points[seat])
        )
    )


def _short_answer(scene: Scene, view: View, place: Place, question: str) -> Response[Move]:
    """Answers the one such question, about drawing cards. The player to move gets the button."""
    t, ask = scene.t, view.board.ask
    may_draw = ask and ask.seat == view.viewer and place is not Place.ALOUD and not scene.paused
    button = scene.button(t.plain("pirats-button-deck"), "deck", "success")
    offer: Offer[Move] = Offer(DrawDeck(), button, t("pirats-offer-deck"))
    return Response(text=t(f"pirats-short-rule-{question}"), offers=[offer] if may_draw else [])
