"""The phone's screens for a vote, from the show of hands to the parting."""

from collections import defaultdict
from collections.abc import Iterator

from markupsafe import Markup

from bot.screens.mafia import phrases
from bot.screens.mafia.phone.day import announcements
from bot.screens.mafia.phone.layout import Pages, aloud, button, hint, screen, secret
from bot.screens.mafia.vote import title
from bot.screens.scene import Scene
from bot.telegram.messages import Message
from engine.mafia import events as e
from engine.mafia.moves import Abstain, Ballot, Vote
from engine.mafia.script import cues
from engine.mafia.state import Stage
from engine.mafia.view import View


def _for_the_mayor(scene: Scene, view: View, text: Markup) -> Markup:
    return hint(text) if view.house.open_ballot else secret(scene, text)


def _hands(scene: Scene, cue: cues.Hands) -> Message:
    t, view = scene.t, cue.view
    said = [*_call_to_vote(scene, view)] if cue.ballot == Vote(view.candidates[0]) else []
    if isinstance(cue.ballot, Vote):
        said.append(t("mayor-hands-expel", name=scene.name(cue.ballot.target)))
    else:
        said.append(t("mayor-hands-spare"))
    how = _for_the_mayor(scene, view, t("mayor-hands-how", count=len(cue.ticked)))
    return screen(scene, cue, title(scene, view), aloud(scene, *said), how)


def _call_to_vote(scene: Scene, view: View) -> Iterator[Markup]:
    t, count = scene.t, len(view.candidates)
    if view.stage is Stage.CONFIRMATION:
        yield t("mayor-confirm-say")
    else:
        yield t("mayor-vote-say", count=count, names=scene.listed(view.candidates))
    if count == 1 and not (view.may_spare or view.house.confirmation):
        yield t("mayor-one-hand")
    if voteless := [seat for seat in view.in_game if seat not in view.voters]:
        yield t("mayor-voteless", names=scene.listed(voteless))
    if not view.house.open_ballot:
        yield t("mayor-eyes-closed")


def _who_changes(scene: Scene, cue: cues.WhoChanges) -> Message:
    t, view = scene.t, cue.view
    said = None if cue.asked else aloud(scene, t("mayor-changes-say"))
    how = _for_the_mayor(scene, view, t("mayor-changes-more" if cue.asked else "mayor-changes-how"))
    return screen(scene, cue, title(scene, view), said, how, onward="count")


def _new_ballot(scene: Scene, cue: cues.NewBallot) -> Message:
    asked = _for_the_mayor(scene, cue.view, scene.t("mayor-new-ballot", name=scene.name(cue.seat)))
    spare = ((button(scene, cues.SPARE),),) if cues.SPARE in cue.offers else ()
    return screen(scene, cue, title(scene, cue.view), asked, buttons=spare, nobody="abstain")


def _verdict(scene: Scene, cue: cues.Verdict) -> Message:
    t, tally = scene.t, cue.tally
    counted = next(event for event in cue.events if isinstance(event, e.Counted))
    heads = phrases.tally(scene, (head for head in tally.heads if head[0] != Abstain()))
    said = aloud(
        scene,
        t("mayor-eyes-open") if cue.eyes_closed else None,
        *_unsealed(scene, counted),
        *(_led(scene, led.seat, led.ballot) for led in cue.events if isinstance(led, e.Led)),
        t("mayor-heads", tally=heads) if heads else t("mayor-no-hands"),
        t("mayor-doubled") if tally.doubled else None,
        _unless_expelled(scene, cue, counted),
        *announcements(scene, cue.events),
    )
    return screen(scene, cue, t("mayor-count", day=cue.day), said)


def _unsealed(scene: Scene, counted: e.Counted) -> Iterator[Markup]:
    voters = defaultdict[Ballot, list[int]](list)
    for seat, ballot in counted.unsealed:
        voters[ballot].append(seat)
    for ballot, seats in voters.items():
        names = scene.listed(seats)
        if isinstance(ballot, Vote):
            yield scene.t("mayor-unsealed-expel", name=scene.name(ballot.target), names=names)
        elif ballot != Abstain():
            yield scene.t("mayor-unsealed-spare", names=names)


def _led(scene: Scene, seat: int, ballot: Ballot) -> Markup:
    if isinstance(ballot, Vote):
        return scene.t("mayor-led-expel", name=scene.name(seat), target=scene.name(ballot.target))
    return scene.t("mayor-led-spare", name=scene.name(seat))


def _unless_expelled(scene: Scene, cue: cues.Verdict, counted: e.Counted) -> Markup | None:
    """Says that another vote follows, or that nobody leaves."""
    t = scene.t
    for event in cue.events:
        if isinstance(event, e.VoteOpened):
            key = "mayor-to-runoff" if event.runoff else "mayor-to-confirm"
            return t(key, names=scene.listed(event.candidates))
    if counted.chosen is not None:
        return None
    return t("mayor-tie" if phrases.why_nobody(cue.tally) == "tie" else "mayor-spared")


def _parting(scene: Scene, cue: cues.Parting) -> Message:
    t, hidden = scene.t, "-hidden" * cue.hidden_roles
    said = aloud(scene, t(f"mayor-parting-say{hidden}", name=scene.name(cue.seat)))
    return screen(scene, cue, said, hint(t(f"mayor-parting-how{hidden}")))


def _parted(scene: Scene, cue: cues.Parted) -> Message:
    return screen(scene, cue, aloud(scene, *announcements(scene, cue.events)))


PAGES: Pages = {
    cues.Hands: _hands,
    cues.WhoChanges: _who_changes,
    cues.NewBallot: _new_ballot,
    cues.Verdict: _verdict,
    cues.Parting: _parting,
    cues.Parted: _parted,
}
