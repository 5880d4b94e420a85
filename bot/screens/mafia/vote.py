"""The group's panel for the vote, its runoff and its confirmation."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from markupsafe import Markup

from bot.screens.mafia import day, keyboards, phrases, view_queries
from bot.screens.scene import Scene
from bot.telegram.messages import Keyboard, Message, rows
from bot.wording.texts import lines, paragraphs
from engine.game import Seat
from engine.mafia.events import Counted, Event, Led, Out, Voted
from engine.mafia.moves import Ballot, Vote
from engine.mafia.role_parts import Exit
from engine.mafia.state import Stage
from engine.mafia.view import View

VOTED = "voted"
"""The draft that records that the player has voted, in a solo game with hidden ballots."""


def panel(scene: Scene, view: View) -> Message:
    t = scene.t
    if view.house.open_ballot:
        awaited = (seat for seat in view.voters if seat not in view.ballots)
        progress = t("mafia-vote-awaited", names=phrases.mentions(scene, awaited))
    else:
        key = "mafia-vote-sealed" if view.house.sealed_ballot else "mafia-vote-turnout"
        progress = t(key, cast=view.ballots_cast, voters=len(view.voters))
    text = paragraphs(
        lines(title(scene, view), question(scene, view), day.voteless(scene, view)),
        ballots_by_choice(scene, view.ballots),
        lines(progress, phrases.deadline(scene, "mafia-vote-due")),
    )
    return Message(text, keyboard(scene, view))


def closed(scene: Scene, view: View, events: Sequence[Event]) -> Message | None:
    """Returns the panel's final content: who voted how. It adds up to the tally in the verdict."""
    ballots = dict(view.ballots)
    for event in events:
        match event:
            case Voted(seat, ballot):
                ballots[seat] = ballot
            case Counted(unsealed=unsealed):
                ballots.update(unsealed)
            case Out(seat, exit=Exit.LEFT):
                ballots = {s: b for s, b in ballots.items() if s != seat and b != Vote(seat)}
    if not ballots:
        return None
    led = {event.seat: event.ballot for event in events if isinstance(event, Led)}
    return Message(lines(title(scene, view), ballots_by_choice(scene, ballots | led, led)))


def title(scene: Scene, view: View) -> Markup:
    return scene.t(f"mafia-{view.stage}", day=view.house.day_number(view.day))


def question(scene: Scene, view: View) -> Markup:
    t, changeable = scene.t, "on" if view.house.changeable_votes else "off"
    if view.candidates == (view_queries.sole_reader(scene, view),):
        return t("mafia-vote-you" if view.may_spare else "mafia-vote-you-no-sparing")
    if len(view.candidates) == 1:
        key = "mafia-vote-one" if view.may_spare else "mafia-vote-one-no-sparing"
        return t(key, name=scene.name(view.candidates[0]), changeable=changeable)
    if view.stage is Stage.VOTE and view.candidates == view.in_game and not view.nominations:
        return t("mafia-vote-everyone", changeable=changeable)
    return t("mafia-vote-several", changeable=changeable)


def ballots_by_choice(
    scene: Scene, ballots: Mapping[Seat, Ballot], led: Collection[Seat] = ()
) -> Markup:
    voters = defaultdict(list)
    for seat, ballot in ballots.items():
        name = scene.names[seat]
        voters[ballot].append(scene.t.plain("mafia-tally-led", name=name) if seat in led else name)
    return lines(
        *(
            Markup("• <b>{} — {}</b> ← {}").format(
                phrases.ballot_name(scene, ballot), len(names), ", ".join(names)
            )
            for ballot, names in sorted(voters.items(), key=lambda item: -len(item[1]))
        )
    )


def keyboard(scene: Scene, view: View) -> Keyboard:
    """Returns the ballot's buttons. A panel's sole reader gets only those that they may use."""
    label, reader = scene.t.plain, view_queries.sole_reader(scene, view)
    if reader is not None and (reader not in view.voters or _is_done(scene, view, reader)):
        return ()
    others = [seat for seat in view.candidates if seat != reader]
    if len(view.candidates) == 1:
        buttons = [scene.button(label("mafia-button-expel"), f"vote_{s}", "danger") for s in others]
        if view.may_spare:
            buttons.append(scene.button(label("mafia-button-spare"), "spare", "success"))
        paper = rows(buttons, 2)
    else:
        paper = keyboards.pack(scene.button(scene.names[s], f"vote_{s}") for s in others)
    return (
        *paper,
        (
            scene.button(label("mafia-button-abstain"), "abstain"),
            *keyboards.private_panel_link(scene),
        ),
    )


def _is_done(scene: Scene, view: View, reader: Seat) -> bool:
    """Whether the reader has cast a vote that cannot change.

    It checks the draft too, because a solo game's panel uses the public view, which has no secret
    ballots in it.
    """
    return not view.house.changeable_votes and (reader in view.ballots or scene.draft == VOTED)
