"""The phone's screens for a night.

The text to read aloud names only roles, and is the same whatever the players choose.
"""

from markupsafe import Markup

from bot.screens.mafia import phrases, role_names
from bot.screens.mafia.phone.layout import BACK, Pages, aloud, button, hint, screen, secret
from bot.screens.scene import Scene
from bot.telegram.messages import Message, rows
from engine.mafia.events import Checked, Compared, Learned
from engine.mafia.role_parts import Effect
from engine.mafia.script import cues

UNCOVER = "uncover"
SECRET = (cues.WhichCard, cues.Meeting, cues.Call, cues.Aim, cues.SecondPick, cues.Answer)
"""The screens that may be shown only while the players' eyes are closed."""


def cover(scene: Scene) -> Message:
    """Returns the screen that hides a secret one. It is the same for all of them."""
    buttons = button(scene, BACK), button(scene, UNCOVER, style="primary")
    return Message(scene.t("mayor-covered"), (buttons,))


def asleep(scene: Scene, who: cues.Caller) -> Markup:
    if who is None:
        return scene.t("mayor-den-sleeps")
    return scene.t("mayor-sleeps", role=role_names.full(scene.t, who))


def _dusk(scene: Scene, cue: cues.Dusk) -> Message:
    t = scene.t
    said = aloud(scene, t("mayor-dusk-say", wording=phrases.variant(scene, cue.night)))
    return screen(scene, cue, t("mafia-night", night=cue.night), said, hint(t("mayor-dusk-how")))


def _call(scene: Scene, cue: cues.Call) -> Message:
    t, who = scene.t, cue.who or "den"
    before = asleep(scene, cue.after[-1]) if cue.after else None
    arrested = [seat for seat in cue.awake if cue.players[seat].arrested]
    idle = cues.NEXT in cue.offers
    pointing = "den" if cue.who is None else "pair" if cue.targets == 2 else "one"
    how = t("mayor-call-how", gesture="sign" if cue.abilities else pointing)
    return screen(
        scene,
        cue,
        t("mafia-night", night=cue.night),
        aloud(scene, before, t(f"mayor-call-{who}")),
        secret(
            scene,
            t("mayor-awake", names=scene.listed(cue.awake), count=len(cue.awake)),
            t("mayor-no-say", names=scene.listed(arrested)) if arrested else None,
            t("mayor-just-wait") if idle else how,
        ),
        buttons=rows((button(scene, f"{who}-{ability}", ability) for ability in cue.abilities), 1),
    )


def _aim(scene: Scene, cue: cues.Aim) -> Message:
    t = scene.t
    asked = secret(scene, t(f"mayor-aim-{cue.role}-{cue.ability}"))
    return screen(scene, cue, t("mafia-night", night=cue.night), asked)


def _second_pick(scene: Scene, cue: cues.SecondPick) -> Message:
    t = scene.t
    told = secret(scene, t("mayor-second-pick", name=scene.name(cue.nick)))
    return screen(scene, cue, t("mafia-night", night=cue.night), told)


def _answer(scene: Scene, cue: cues.Answer) -> Message:
    """Shows only the answer, so that the mayor can show this screen to the player."""
    t = scene.t
    match cue.finding:
        case Checked(_, target, role):
            told = t("mayor-answer-role", name=scene.name(target), role=role_names.title(t, role))
        case Compared(_, target, other, same):
            names = {"name": scene.name(target), "other": scene.name(other)}
            told = t("mayor-answer-same" if same else "mayor-answer-different", **names)
        case Learned(seat) as learned:
            finding = phrases.finding(scene, learned)
            told = t("mayor-answer-other", name=scene.name(seat), finding=finding)
        case effect:
            told = t("mayor-answer-foiled" if effect == Effect.FOILED else "mayor-answer-cancelled")
    return screen(scene, cue, t("mafia-night", night=cue.night), secret(scene, told))


PAGES: Pages = {
    cues.Dusk: _dusk,
    cues.Call: _call,
    cues.Aim: _aim,
    cues.SecondPick: _second_pick,
    cues.Answer: _answer,
}
