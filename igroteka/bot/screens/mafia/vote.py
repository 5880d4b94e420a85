"""The group's panel for the vote and for its confirmation."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from markupsafe import Markup

from igroteka.bot.messages import Keyboard, Message
from igroteka.bot.screens.mafia import day, words
from igroteka.bot.screens.scene import Scene
from igroteka.bot.texts import lines, paragraphs
from igroteka.engine.game import Seat
from igroteka.engine.mafia.events import Event, Exit, Out, Voted
from igroteka.engine.mafia.moves import Ballot, Vote
from igroteka.engine.mafia.view import View


def panel(scene: Scene, view: View) -> Message:
    t = scene.t
    if view.house.secret_ballot:
        progress = t("mafia-vote-turnout", cast=view.ballots_cast, voters=len(view.voters))
    else:
        awaited = (seat for seat in view.voters if seat not in view.ballots)
        progress = t("mafia-vote-awaited", names=words.mentions(scene, awaited))
    text = paragraphs(
        lines(_title(scene, view), _question(scene, view), day.voteless(scene, view)),
        _ballots(scene, view.ballots),
        lines(progress, t("mafia-vote-due", due=scene.due())),
    )
    return Message(text, _keyboard(scene, view))


def closed(scene: Scene, view: View, events: Sequence[Event]) -> Message | None:
    """Who voted how, which the verdict does not repeat."""
    ballots = dict(view.ballots)
    for event in events:
        match event:
            case Voted(seat, ballot):
                ballots[seat] = ballot
            case Out(seat, exit=Exit.LEFT):
                ballots = {s: b for s, b in ballots.items() if s != seat and b != Vote(seat)}
    return Message(lines(_title(scene, view), _ballots(scene, ballots))) if ballots else None


def _title(scene: Scene, view: View) -> Markup:
    return scene.t(f"mafia-{view.stage}", day=view.day)


def _question(scene: Scene, view: View) -> Markup:
    if len(view.candidates) == 1:
        return scene.t("mafia-vote-one", name=scene.name(view.candidates[0]))
    if view.candidates == view.in_game and not view.nominations:
        return scene.t("mafia-vote-everyone")
    return scene.t("mafia-vote-several")


def _ballots(scene: Scene, ballots: Mapping[Seat, Ballot]) -> Markup:
    voters = defaultdict(list)
    for seat, ballot in ballots.items():
        voters[ballot].append(seat)
    return lines(
        *(
            Markup("• <b>{} — {}</b> ← {}").format(
                words.ballot_name(scene, ballot), len(seats), scene.listed(seats)
            )
            for ballot, seats in sorted(voters.items(), key=lambda item: -len(item[1]))
        )
    )


def _keyboard(scene: Scene, view: View) -> Keyboard:
    label = scene.t.plain
    if len(view.candidates) == 1:
        expel = scene.button(label("mafia-button-expel"), f"vote_{view.candidates[0]}", "danger")
        paper: Keyboard = ((expel, scene.button(label("mafia-button-spare"), "spare", "success")),)
    else:
        paper = words.pack(scene.button(scene.names[s], f"vote_{s}") for s in view.candidates)
    return (*paper, (scene.button(label("mafia-button-abstain"), "abstain"),))
