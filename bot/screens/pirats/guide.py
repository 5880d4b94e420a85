"""Answers a player's typed questions about the game. The computer players here do not talk."""

from markupsafe import escape

from bot import hearing
from bot.hearing import Intent
from bot.screens.listener import Place, Response, Typed
from bot.screens.pirats import alerts, panel
from bot.screens.pirats.text_board import text_board
from bot.screens.scene import Scene
from bot.wording.texts import lines, paragraphs
from engine.pirats import Pirats
from engine.pirats.moves import Move
from engine.pirats.view import View

_WHAT_NOW = (Intent.HELP, Intent.HOW_VOTE, Intent.STUCK, Intent.READY, Intent.SKIP, Intent.ACT)
_STANDINGS = (Intent.SUMMARY, Intent.ALIVE, Intent.NOMINEES)
_OWN = (Intent.MY_ROLE, Intent.MY_TEAM, Intent.MY_RESULTS)


class PiratsGuide:
    def respond(self, scene: Scene, view: View, typed: Typed) -> Response[Move]:
        alone = len(view.attendance.humans) == 1 and not typed.to_person
        in_group = typed.place is Place.GROUP
        if view.viewer is None or typed.place is Place.RELAYED:
            return Response()
        if in_group and not (typed.to_bot or alone):
            return Response()
        heard = hearing.hear(typed.text, scene.names, view.viewer, usernames=typed.usernames)
        # An answer makes no move, so in private the likely reading is enough for one.
        return answer(scene, view, typed.place, (heard.sure if in_group else heard.likely).intent)


def answer(scene: Scene, view: View, place: Place, intent: Intent | None) -> Response[Move]:
    t = scene.t
    now = t("paused") if scene.paused else panel.prompt(scene, view)
    if intent in _WHAT_NOW:
        return Response(text=paragraphs(t("pirats-help"), now), page="turn")
    if intent in _STANDINGS:
        return Response(text=paragraphs(text_board(scene, view), now))
    if intent in _OWN and place is not Place.GROUP:
        return Response(text=escape(alerts.explain(scene, view, "hand")), page="species")
    match intent:
        case Intent.GOAL:
            return Response(text=t("pirats-help-goal"), page="scoring")
        case Intent.RULES:
            return Response(page="", search=True)
        case Intent.DECK:
            return Response(page="species", search=True)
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
    return Response(text=t("pirats-no-talk"), page="", search=True)
