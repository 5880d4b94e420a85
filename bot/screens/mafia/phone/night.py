"""The screens of a night. Aloud there are only roles, and the same words whatever is chosen."""

from markupsafe import Markup

from bot.screens.mafia import words
from bot.screens.mafia.phone.layout import BACK, Pages, aloud, hint, key, screen, secret
from bot.screens.scene import Scene
from bot.telegram.messages import Message, rows
from engine.mafia.events import Checked, Compared
from engine.mafia.roles import Ability
from engine.mafia.script import cues

UNCOVER = "uncover"
SECRET = (cues.WhichCard, cues.Meeting, cues.Call, cues.Aim, cues.SecondPick, cues.Answer)
"""The screens that may be on show only while the players' eyes are closed."""


def cover(scene: Scene) -> Message:
    """The same for every secret screen."""
    keys = key(scene, BACK), key(scene, UNCOVER, style="primary")
    return Message(scene.t("mayor-covered"), (keys,))


def asleep(scene: Scene, who: cues.Caller) -> Markup:
    if who is None:
        return scene.t("mayor-den-sleeps")
    return scene.t("mayor-sleeps", role=words.role_name(scene.t, who))


def _dusk(scene: Scene, cue: cues.Dusk) -> Message:
    t = scene.t
    said = aloud(scene, t("mayor-dusk-say", wording=words.wording(scene, cue.night)))
    return screen(scene, cue, t("mafia-night", night=cue.night), said, hint(t("mayor-dusk-how")))


def _call(scene: Scene, cue: cues.Call) -> Message:
    t, who = scene.t, cue.who or "den"
    before = asleep(scene, cue.after[-1]) if cue.after else None
    arrested = [seat for seat in cue.awake if cue.players[seat].arrested]
    idle = cues.NEXT in cue.offers
    return screen(
        scene,
        cue,
        t("mafia-night", night=cue.night),
        aloud(scene, before, t(f"mayor-call-{who}")),
        secret(
            scene,
            t("mayor-awake", names=scene.listed(cue.awake), count=len(cue.awake)),
            t("mayor-no-say", names=scene.listed(arrested)) if arrested else None,
            t("mayor-just-wait") if idle else t("mayor-call-how", who=str(who)),
        ),
        keys=rows((key(scene, each.value) for each in cue.offers if isinstance(each, Ability)), 1),
    )


def _aim(scene: Scene, cue: cues.Aim) -> Message:
    t = scene.t
    asked = secret(scene, t(f"mayor-aim-{cue.ability}"))
    return screen(scene, cue, t("mafia-night", night=cue.night), asked)


def _second_pick(scene: Scene, cue: cues.SecondPick) -> Message:
    t = scene.t
    told = secret(scene, t("mayor-second-pick", name=scene.name(cue.nick)))
    return screen(scene, cue, t("mafia-night", night=cue.night), told)


def _answer(scene: Scene, cue: cues.Answer) -> Message:
    """It tells nothing but the answer, so the screen itself may be shown."""
    t = scene.t
    match cue.finding:
        case Checked(_, target, role):
            told = t("mayor-answer-role", name=scene.name(target), role=words.role_title(t, role))
        case Compared(_, target, other, same):
            names = {"name": scene.name(target), "other": scene.name(other)}
            told = t("mayor-answer-same" if same else "mayor-answer-different", **names)
        case _:
            told = t("mayor-answer-none")
    return screen(scene, cue, t("mafia-night", night=cue.night), secret(scene, told))


PAGES: Pages = {
    cues.Dusk: _dusk,
    cues.Call: _call,
    cues.Aim: _aim,
    cues.SecondPick: _second_pick,
    cues.Answer: _answer,
}
