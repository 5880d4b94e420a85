"""The pages that only show information. Opening one adds no entry."""

from collections.abc import Iterator

from markupsafe import Markup

from bot.screens.mafia import ending, role_names
from bot.screens.mafia.phone.dealing import ABOUT, DOUBT
from bot.screens.mafia.phone.ending import recap_pages
from bot.screens.mafia.phone.layout import ROLES, aloud, button, covered, hint
from bot.screens.mafia.phone.lock import FORGOT
from bot.screens.phone import REDEAL, SHOW
from bot.screens.scene import Scene
from bot.telegram.messages import Message
from bot.wording.texts import paragraphs
from engine.mafia.script import cues


def page(scene: Scene, cue: cues.Cue, action: str) -> Message | None:
    """Returns the page that the action opens from this cue, or None if it opens none."""
    t, back = scene.t, button(scene, "return", SHOW)
    if action == ROLES and cue.players:
        text = paragraphs(covered(scene, *_player_lines(scene, cue)), hint(t("mayor-cast-how")))
        return Message(text, ((button(scene, "hide", SHOW, "primary"),),))
    if action == ABOUT and isinstance(cue, cues.Deck):
        told = (
            t("mayor-about", role=role_names.title(t, role), about=t(f"mayor-about-{role}"))
            for role in dict.fromkeys(cue.roles)
        )
        return Message(aloud(scene, paragraphs(*told)), ((back,),))
    if action == DOUBT and isinstance(cue, cues.Peek | cues.HandOver):
        return Message(t("mayor-doubt"), ((back, button(scene, REDEAL, style="danger")),))
    if action == FORGOT and isinstance(cue, cues.Unlock):
        return Message(t("mayor-forgot"), ((back, button(scene, REDEAL, style="danger")),))
    return recap_pages(scene, cue).get(action) if isinstance(cue, cues.Over) else None


def _player_lines(scene: Scene, cue: cues.Cue) -> Iterator[Markup]:
    for seat, player in enumerate(cue.players):
        note = scene.t("mayor-held") if player.arrested else None
        yield ending.player_line(scene, seat, player.role, player.out, note)
