"""The phone's screens between the deal and the first phase."""

from markupsafe import Markup

from bot.screens.mafia import role_names
from bot.screens.mafia.decks import wording
from bot.screens.mafia.phone import night
from bot.screens.mafia.phone.layout import Pages, aloud, hint, screen, secret
from bot.screens.scene import Scene
from bot.telegram.messages import Message
from engine.mafia.role_parts import CRIMINALS, Slot
from engine.mafia.roles import Role
from engine.mafia.script import cues


def _cast(scene: Scene, cue: cues.Cast) -> Message:
    t = scene.t
    loners = (_goal(scene, role) for role in cue.roles if role.slot is Slot.LONER)
    said = aloud(scene, t("mayor-cast-say", roles=wording.listed(t, cue.roles)), *loners)
    return screen(scene, cue, t("mayor-cast"), said)


def _goal(scene: Scene, role: Role) -> Markup:
    t = scene.t
    return t("mayor-about", role=role_names.full(t, role), about=t(f"mayor-side-{role.side.name}"))


def _rules(scene: Scene, cue: cues.Rules) -> Message:
    t = scene.t
    said = aloud(scene, *(t(f"mayor-house-{rule}") for rule in cue.house.in_force))
    return screen(scene, cue, t("mayor-house"), said)


def _opening(scene: Scene, cue: cues.Opening) -> Message:
    t, enemies = scene.t, {role.side for role in cue.roles if role.side.hostile}
    which = "gang" if enemies == {CRIMINALS} else "both" if CRIMINALS in enemies else "loner"
    said = aloud(scene, t("mayor-opening-say", enemies=which))
    return screen(scene, cue, t("mayor-opening"), said, hint(t("mayor-opening-how")))


def _meeting(scene: Scene, cue: cues.Meeting) -> Message:
    t, roles = scene.t, [cue.players[seat].role for seat in cue.den]
    with_nick = any(role.card.undercover for role in roles)
    who = "nick" if with_nick else "many" if len(roles) > 1 else "one"
    return screen(
        scene,
        cue,
        t("mayor-meeting"),
        aloud(scene, t("mayor-meeting-say", who=who)),
        secret(scene, night.awake(scene, cue.den), t("mayor-meeting-how")),
    )


def _introduction(scene: Scene, cue: cues.Introduction) -> Message:
    t, role = scene.t, role_names.full(scene.t, cue.players[cue.seat].role)
    return screen(
        scene,
        cue,
        t("mayor-introduction"),
        aloud(scene, night.asleep(scene, cue.after), t("mayor-introduction-say", role=role)),
        secret(
            scene,
            night.awake(scene, [cue.seat]),
            t("mayor-introduction-how", name=scene.name(cue.known)),
        ),
    )


PAGES: Pages = {
    cues.Cast: _cast,
    cues.Rules: _rules,
    cues.Opening: _opening,
    cues.Meeting: _meeting,
    cues.Introduction: _introduction,
}
