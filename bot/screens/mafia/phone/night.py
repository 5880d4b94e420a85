"""The phone's screens for a night.

The text to read aloud names only roles, and is the same whatever the players choose.
"""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from bot.screens.mafia import phrases, role_names
from bot.screens.mafia.phone.layout import BACK, Pages, aloud, button, hint, screen, secret
from bot.screens.scene import Scene
from bot.telegram.messages import Message, rows
from engine.game import Seat
from engine.mafia.events import Checked, Compared, Learned
from engine.mafia.role_parts import Effect
from engine.mafia.roles import Role
from engine.mafia.script import cues

UNCOVER = "uncover"
_SECRET = (
    cues.WhichCard
    | cues.Meeting
    | cues.Introduction
    | cues.Call
    | cues.Aim
    | cues.SecondPick
    | cues.OwnPick
    | cues.FirstPick
    | cues.Answer
    | cues.News
)


def is_secret(cue: cues.Cue) -> bool:
    """Whether the screen may be shown only while the players' eyes are closed."""
    if isinstance(cue, cues.Hands | cues.WhoChanges | cues.NewBallot):
        return not cue.view.house.open_ballot
    return isinstance(cue, _SECRET)


def cover(scene: Scene) -> Message:
    """Returns the screen that hides a secret one. It is the same for all of them."""
    buttons = button(scene, BACK), button(scene, UNCOVER, style="primary")
    return Message(scene.t("mayor-covered"), (buttons,))


def asleep(scene: Scene, who: cues.Awake) -> Markup | None:
    if who is None:
        return scene.t("mayor-den-sleeps")
    if isinstance(who, Role):
        return scene.t("mayor-sleeps", role=role_names.full(scene.t, who))
    return None


def awake(scene: Scene, seats: Sequence[Seat]) -> Markup:
    if not seats:
        return scene.t("mayor-absent")
    return scene.t("mayor-awake", names=scene.listed(seats), count=len(seats))


def _dusk(scene: Scene, cue: cues.Dusk) -> Message:
    t = scene.t
    falls = t("mayor-dusk-say", wording=phrases.variant(scene, cue.night))
    said = aloud(
        scene,
        asleep(scene, cue.after),
        t("mayor-dusk-first") if cue.opens_game else falls,
        t("mayor-dusk-watched") if cue.watched else None,
    )
    return screen(scene, cue, t("mafia-night", night=cue.night), said, hint(t("mayor-dusk-how")))


def _call(scene: Scene, cue: cues.Call) -> Message:
    t, who = scene.t, cue.who or "den"
    before = asleep(scene, cue.after[-1]) if cue.after else None
    call = t("mayor-call-den-by-most") if cue.by_most else t(f"mayor-call-{who}")
    arrested = [seat for seat in cue.awake if cue.players[seat].arrested]
    return screen(
        scene,
        cue,
        t("mafia-night", night=cue.night),
        aloud(scene, before, call),
        secret(
            scene,
            awake(scene, cue.awake),
            t("mayor-no-say", names=scene.listed(arrested)) if arrested else None,
            *_how_to_enter(scene, cue),
        ),
        buttons=rows((button(scene, f"{who}-{ability}", ability) for ability in cue.abilities), 1),
    )


def _how_to_enter(scene: Scene, cue: cues.Call) -> Iterator[Markup]:
    t = scene.t
    if cue.listens:
        yield t("mayor-listens")
    elif cues.NEXT in cue.offers:
        yield t("mayor-just-wait" if cue.awake else "mayor-pause")
    elif cue.abilities:
        yield t("mayor-call-how", gesture="sign")
    elif cue.who is None:
        yield t("mayor-call-how", gesture="split" if cues.SPLIT in cue.offers else "den")
    else:
        yield t("mayor-call-how", gesture="pair" if cue.targets == 2 else "one")
        others = (s for s, each in enumerate(cue.players) if not each.out and s not in cue.awake)
        if any(seat not in cue.offers for seat in others):
            yield t("mayor-not-offered")


def _aim(scene: Scene, cue: cues.Aim) -> Message:
    t = scene.t
    asked = secret(scene, t(f"mayor-aim-{cue.role}-{cue.ability}"))
    return screen(scene, cue, t("mafia-night", night=cue.night), asked)


def _second_pick(scene: Scene, cue: cues.SecondPick) -> Message:
    t = scene.t
    told = secret(scene, t("mayor-second-pick", name=scene.name(cue.nick)))
    return screen(scene, cue, t("mafia-night", night=cue.night), told)


def _own_pick(scene: Scene, cue: cues.OwnPick) -> Message:
    t = scene.t
    asked = secret(scene, t("mayor-own-pick", name=scene.name(cue.seat)))
    return screen(scene, cue, t("mafia-night", night=cue.night), asked)


def _first_pick(scene: Scene, cue: cues.FirstPick) -> Message:
    t = scene.t
    asked = secret(scene, t("mayor-first-pick"))
    return screen(scene, cue, t("mafia-night", night=cue.night), asked)


def _answer(scene: Scene, cue: cues.Answer) -> Message:
    """Shows only the answer, so that the mayor can show this screen to the player."""
    t = scene.t
    match cue.finding:
        case Checked(_, target, role, shared_by):
            # A guest has no card, and a card would not tell the Cadet who was checked.
            by_card = role.is_printed and shared_by is None
            key = "mayor-answer-role" if by_card else "mayor-answer-screen"
            told = t(key, name=scene.name(target), role=role_names.title(t, role))
        case Compared(_, target, other, same):
            names = {"name": scene.name(target), "other": scene.name(other)}
            told = t("mayor-answer-same" if same else "mayor-answer-different", **names)
        case Learned(text=text, about=about) if t.has(f"mayor-learned-{text}"):
            told = t(f"mayor-learned-{text}", names=scene.listed(about), count=len(about))
        case Learned(seat) as learned:
            finding = phrases.finding(scene, learned)
            told = t("mayor-answer-other", name=scene.name(seat), finding=finding)
        case effect:
            told = t("mayor-answer-foiled" if effect == Effect.FOILED else "mayor-answer-cancelled")
    return screen(scene, cue, t("mafia-night", night=cue.night), secret(scene, told))


def _news(scene: Scene, cue: cues.News) -> Message:
    t, key = scene.t, f"mayor-news-{cue.topic}"
    sign = t(f"{key}-sign", names=scene.listed(cue.about), count=len(cue.about))
    absent = cue.wakes and not cue.awake
    return screen(
        scene,
        cue,
        t("mayor-news", night=cue.night),
        aloud(scene, asleep(scene, cue.after), t(key)),
        secret(
            scene,
            awake(scene, cue.awake) if cue.wakes else None,
            t("mayor-pause") if absent else sign,
        ),
    )


PAGES: Pages = {
    cues.Dusk: _dusk,
    cues.Call: _call,
    cues.Aim: _aim,
    cues.SecondPick: _second_pick,
    cues.OwnPick: _own_pick,
    cues.FirstPick: _first_pick,
    cues.Answer: _answer,
    cues.News: _news,
}
