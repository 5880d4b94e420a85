"""The phone's screens for a day. They name players, and hold no secrets."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from bot.screens.mafia import phrases, role_names
from bot.screens.mafia.phone import night
from bot.screens.mafia.phone.layout import Pages, aloud, hint, screen
from bot.screens.scene import Scene
from bot.telegram.messages import Message
from engine.mafia import events as e
from engine.mafia.moves import Ballot, Vote
from engine.mafia.script import cues


def _morning(scene: Scene, cue: cues.Morning) -> Message:
    t = scene.t
    waking = t("mayor-morning-say", wording=phrases.variant(scene, cue.day))
    return screen(
        scene,
        cue,
        t("mafia-dawn", day=cue.day),
        aloud(scene, night.asleep(scene, cue.after), waking, *_announcements(scene, cue.events)),
    )


def _talk(scene: Scene, cue: cues.Talk) -> Message:
    t, view = scene.t, cue.view
    said = t("mayor-talk-first" if view.day == 1 else "mayor-talk-say")
    return screen(
        scene,
        cue,
        t("mafia-day", day=view.day),
        aloud(scene, phrases.head_count(scene, view), said),
        hint(t("mayor-talk-how")),
        onward="vote",
    )


def _who_leaves(scene: Scene, cue: cues.WhoLeaves) -> Message:
    return screen(scene, cue, scene.t("mayor-who-leaves"))


def _left(scene: Scene, cue: cues.Left) -> Message:
    return screen(scene, cue, aloud(scene, *_announcements(scene, cue.events)))


def _hands(scene: Scene, cue: cues.Hands) -> Message:
    t, view = scene.t, cue.view
    said: list[Markup] = []
    if cue.ballot == Vote(view.candidates[0]):
        names = scene.listed(view.candidates)
        said.append(t("mayor-vote-say", count=len(view.candidates), names=names))
        if len(view.candidates) == 1 and not view.may_spare:
            said.append(t("mayor-one-hand"))
        if voteless := [seat for seat in view.in_game if seat not in view.voters]:
            said.append(t("mayor-voteless", names=scene.listed(voteless)))
    if isinstance(cue.ballot, Vote):
        said.append(t("mayor-hands-expel", name=scene.name(cue.ballot.target)))
    else:
        said.append(t("mayor-hands-spare"))
    how = hint(t("mayor-hands-how", count=len(cue.ticked)))
    return screen(scene, cue, t("mafia-vote", day=view.day), aloud(scene, *said), how)


def _verdict(scene: Scene, cue: cues.Verdict) -> Message:
    t, tally = scene.t, cue.tally
    counted = next(event for event in cue.events if isinstance(event, e.Counted))
    heads = phrases.tally(scene, tally.heads)
    tied = counted.chosen is None and phrases.why_nobody(tally) == "tie"
    said = aloud(
        scene,
        *(_led(scene, led.seat, led.ballot) for led in cue.events if isinstance(led, e.Led)),
        t("mayor-heads", tally=heads) if heads else t("mayor-no-hands"),
        t("mayor-doubled") if tally.doubled else None,
        t("mayor-tie" if tied else "mayor-spared") if counted.chosen is None else None,
        *_announcements(scene, cue.events),
    )
    return screen(scene, cue, t("mayor-count", day=cue.day), said)


def _led(scene: Scene, seat: int, ballot: Ballot) -> Markup:
    if isinstance(ballot, Vote):
        return scene.t("mayor-led-expel", name=scene.name(seat), target=scene.name(ballot.target))
    return scene.t("mayor-led-spare", name=scene.name(seat))


def _announcements(scene: Scene, events: Sequence[e.Event]) -> Iterator[Markup]:
    t = scene.t
    for event in events:
        match event:
            case e.Dawn(expelled=()):
                yield t("mayor-quiet-night")
            case e.Out(seat, role, exit) if role:
                title = role_names.full(t, role)
                yield t(f"mayor-out-{exit}", name=scene.name(seat), role=title)
                if role.card.undercover:
                    yield t("mayor-nick-silence")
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


PAGES: Pages = {
    cues.Morning: _morning,
    cues.Talk: _talk,
    cues.WhoLeaves: _who_leaves,
    cues.Left: _left,
    cues.Hands: _hands,
    cues.Verdict: _verdict,
}
