"""The phone's screens for a morning and a discussion. They name players, and hold no secrets."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from bot.screens.mafia import phrases, role_names
from bot.screens.mafia.phone import night
from bot.screens.mafia.phone.layout import Pages, aloud, hint, screen
from bot.screens.scene import Scene
from bot.telegram.messages import Message
from engine.mafia import events as e
from engine.mafia.script import cues


def _morning(scene: Scene, cue: cues.Morning) -> Message:
    t = scene.t
    waking = t("mayor-morning-say", wording=phrases.variant(scene, cue.day))
    return screen(
        scene,
        cue,
        t("mafia-dawn", day=cue.day),
        aloud(scene, night.asleep(scene, cue.after), waking, *announcements(scene, cue.events)),
    )


def _talk(scene: Scene, cue: cues.Talk) -> Message:
    t, view = scene.t, cue.view
    day = view.house.day_number(view.day)
    said = t("mayor-talk-first" if day == 1 else "mayor-talk-say")
    return screen(
        scene,
        cue,
        t("mafia-day", day=day),
        aloud(scene, phrases.head_count(scene, view), said),
        hint(t("mayor-talk-how")),
        onward="vote",
    )


def _who_leaves(scene: Scene, cue: cues.WhoLeaves) -> Message:
    return screen(scene, cue, scene.t("mayor-who-leaves" + "-hidden" * cue.hidden_roles))


def _left(scene: Scene, cue: cues.Left) -> Message:
    return screen(scene, cue, aloud(scene, *announcements(scene, cue.events)))


def announcements(scene: Scene, events: Sequence[e.Event]) -> Iterator[Markup]:
    t = scene.t
    for event in events:
        match event:
            case e.Dawn(expelled=()):
                yield t("mayor-quiet-night")
            case e.Out():
                yield from _out(scene, event)
            case e.Parted(seat, taken=None):
                yield t("mayor-parted-alone", name=scene.name(seat))
            case e.Released(seats):
                yield t("mayor-released", names=scene.listed(seats))
    if any(isinstance(event, e.Ended) for event in events):
        yield t("mayor-last-news")
        return
    for event in events:  # news that matters only if the game goes on
        if isinstance(event, e.Dawn):
            yield from (t("mayor-arrested", name=scene.name(seat)) for seat in event.all_arrested)
            yield from (t("mayor-barred", name=scene.name(seat)) for seat in event.all_barred)
        if isinstance(event, e.DrawLooms):
            yield t("mayor-draw-looms")
        if isinstance(event, e.FloorGiven):
            yield t("mayor-last-words", names=scene.listed(event.seats), count=len(event.seats))


def _out(scene: Scene, out: e.Out) -> Iterator[Markup]:
    t, name = scene.t, scene.name(out.seat)
    if out.role is None:
        yield t(f"mayor-gone-{out.exit}", name=name)
        return
    title = role_names.full(t, out.role)
    if out.was:
        title = t.plain("mayor-turned", was=role_names.full(t, out.was), role=title)
    yield t(f"mayor-out-{out.exit}", name=name, role=title)
    if out.role.card.undercover:
        yield t("mayor-nick-silence")
    if t.has(remark := f"mayor-out-{out.exit}-{out.role}"):
        yield t(remark)


PAGES: Pages = {
    cues.Morning: _morning,
    cues.Talk: _talk,
    cues.WhoLeaves: _who_leaves,
    cues.Left: _left,
}
