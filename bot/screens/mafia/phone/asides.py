"""The end of a game, and the pages that are looked at without entering anything."""

from collections.abc import Iterator

from markupsafe import Markup

from bot.screens.mafia import ending, role_names
from bot.screens.mafia.phone.dealing import ABOUT, DOUBT
from bot.screens.mafia.phone.layout import BACK, CAST, Pages, aloud, covered, hint, key
from bot.screens.mafia.phone.lock import FORGOT
from bot.screens.phone import AGAIN, REDEAL, SHOW
from bot.screens.scene import Scene
from bot.telegram.messages import Message
from bot.wording.names import TROPHY
from bot.wording.texts import lines, paragraphs
from engine.mafia.script import cues

RECAP = "recap"
NIGHTS_A_PAGE = 3


def page(scene: Scene, cue: cues.Cue, action: str) -> Message | None:
    t, back = scene.t, key(scene, "return", SHOW)
    if action == CAST and cue.players:
        text = paragraphs(covered(scene, *_cast(scene, cue)), hint(t("mayor-cast-how")))
        return Message(text, ((key(scene, "hide", SHOW, "primary"),),))
    if action == ABOUT and isinstance(cue, cues.Deck):
        told = (
            t("mayor-about", role=role_names.title(t, role), about=t(f"mayor-about-{role}"))
            for role in dict.fromkeys(cue.roles)
        )
        return Message(aloud(scene, paragraphs(*told)), ((back,),))
    if action == DOUBT and isinstance(cue, cues.Peek | cues.HandOver):
        return Message(t("mayor-doubt"), ((back, key(scene, REDEAL, style="danger")),))
    if action == FORGOT and isinstance(cue, cues.Unlock):
        return Message(t("mayor-forgot"), ((back, key(scene, REDEAL, style="danger")),))
    return _recaps(scene, cue).get(action) if isinstance(cue, cues.Over) else None


def _cast(scene: Scene, cue: cues.Cue) -> Iterator[Markup]:
    t = scene.t
    for seat, player in enumerate(cue.players):
        role = player.role
        line = f"{role_names.icon(t, role)} {scene.names[seat]} — {role_names.full(t, role)}"
        fate = f"mafia-fate-{player.out}" if player.out else "mayor-held" * player.arrested
        yield lines(line) + (Markup(" <i>({})</i>").format(t(fate)) if fate else "")


def _recaps(scene: Scene, cue: cues.Over) -> dict[str, Message]:
    nights, pages = ending.recap(scene, cue.view), {}
    for first in range(0, len(nights), NIGHTS_A_PAGE):
        rest = first + NIGHTS_A_PAGE
        more = (key(scene, cues.NEXT, f"{RECAP}{rest}"),) if rest < len(nights) else ()
        keys = (key(scene, "result", SHOW), *more)
        pages[f"{RECAP}{first}"] = Message(paragraphs(*nights[first:rest]), (keys,))
    return pages


def _over(scene: Scene, cue: cues.Over) -> Message:
    recap = (key(scene, RECAP, f"{RECAP}0"),) if cue.view.deeds else ()
    keys = (key(scene, BACK), *recap), (key(scene, AGAIN, style="primary"),)
    return Message(f"{TROPHY} {ending.result(scene, cue.view)}", keys)


def _stopped(scene: Scene, cue: cues.Stopped) -> Message:
    """The roles stay hidden, as the game may yet go on."""
    cast = (key(scene, CAST),) if cue.players else ()
    keys = (key(scene, "resume", BACK), *cast), (key(scene, AGAIN, style="primary"),)
    return Message(scene.t("mayor-stopped"), keys)


PAGES: Pages = {cues.Over: _over, cues.Stopped: _stopped}
