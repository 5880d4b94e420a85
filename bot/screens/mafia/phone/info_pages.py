"""The pages that only show information. Opening one adds no entry."""

from collections.abc import Iterator

from markupsafe import Markup, escape

from bot.screens.mafia import role_names
from bot.screens.mafia.phone.dealing import ABOUT, BOX, DOUBT, EXPLAIN, HOUSE
from bot.screens.mafia.phone.ending import recap_pages
from bot.screens.mafia.phone.layout import ROLES, aloud, button, covered, hint, paged
from bot.screens.mafia.phone.lock import FORGOT
from bot.screens.phone import REDEAL, SHOW
from bot.screens.scene import Scene
from bot.telegram.messages import Message
from bot.wording.texts import lines, paragraphs
from engine.mafia.decks import EDITION
from engine.mafia.options import HouseRules
from engine.mafia.role_parts import Slot
from engine.mafia.roles import Role
from engine.mafia.script import cues


def page(scene: Scene, cue: cues.Cue, action: str) -> Message | None:
    """Returns the page that the action opens from this cue, or None if it opens none."""
    t, back = scene.t, button(scene, "return", SHOW)
    if action == ROLES and cue.players:
        cast = list(_player_lines(scene, cue))
        if isinstance(cue, cues.Over):
            return Message(lines(*cast), ((button(scene, "result", SHOW),),))
        text = paragraphs(covered(scene, *cast), hint(t("mayor-cast-how")))
        return Message(text, ((button(scene, "hide", SHOW, "primary"),),))
    if action.startswith(ABOUT) and isinstance(cue, cues.Deck):
        told = (_about(scene, role) for role in dict.fromkeys(cue.roles))
        pages = paged(scene, ABOUT, told, "return", lambda text: aloud(scene, text))
        return pages.get(f"{ABOUT}0" if action == ABOUT else action)
    if action == EXPLAIN and isinstance(cue, cues.Deck):
        rules = (
            t("mayor-house-rule", rule=t(f"mafia-option-{rule}"), about=t(f"mayor-house-{rule}"))
            for rule in HouseRules.offered(EDITION)
        )
        return Message(lines(*rules), ((button(scene, "return", HOUSE),),))
    if action == DOUBT and isinstance(cue, cues.Peek | cues.HandOver):
        return Message(t("mayor-doubt"), ((back, button(scene, REDEAL, style="danger")),))
    if action == FORGOT and isinstance(cue, cues.Unlock):
        return Message(t("mayor-forgot"), ((back, button(scene, REDEAL, style="danger")),))
    return recap_pages(scene, cue).get(action) if isinstance(cue, cues.Over) else None


def _about(scene: Scene, role: Role) -> Markup:
    t = scene.t
    told = [t(f"mayor-about-{role}")]
    if role.slot is Slot.LONER:
        told.append(t(f"mayor-side-{role.side.name}"))
    return t("mayor-about", role=role_names.title(t, role), about=Markup(" ").join(told))


def _player_lines(scene: Scene, cue: cues.Cue) -> Iterator[Markup]:
    """At a big table the roles have their short names, and those who are out are struck through."""
    t, big = scene.t, len(cue.players) > BOX
    for seat, player in enumerate(cue.players):
        role = (role_names.short if big else role_names.full)(t, player.role)
        if player.was:
            role = t.plain("mayor-turned", was=role_names.short(t, player.was), role=role)
        line = escape(f"{role_names.icon(t, player.role)} {scene.names[seat]} — {role}")
        if player.out and big:
            yield Markup("<s>{}</s>").format(line)
        elif player.out or player.arrested:
            note = t(f"mafia-fate-{player.out}" if player.out else "mayor-held")
            yield Markup("{} <i>({})</i>").format(line, note)
        else:
            yield line
