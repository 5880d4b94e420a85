"""The script for the dawn's private news, which the mayor gives by signs before eyes open.

A topic is raised every night while its role may be in the game, whether or not there is news.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.game import Seat
from engine.mafia import den
from engine.mafia.events import Finding, Learned
from engine.mafia.roles import Role
from engine.mafia.script import cues
from engine.mafia.script.cues import NOBODY, Awake, Script
from engine.mafia.state import State

BY_TOUCH = {Role("owl"): "held"}
"""Roles whose news may be for any player, each with the `Learned.text` that is its topic.

Nobody is woken: the mayor walks round the table, and touches that player's shoulder.
"""
BY_NOD = {Role("cat"): "luck"}
"""Roles whose news is for their own holder, who is woken for a nod or a shake of the head."""
TURNED, JOINED = "turned", "joined"
"""The topics for a role that may turn: its holder is told, and then the den."""


def unrevealed(state: State) -> dict[Seat, Role]:
    """Returns the dealt role of each player who, for all that the table knows, may be in."""
    return {seat: p.dealt for seat, p in enumerate(state.players) if not state.shown(seat)}


def give(night: State, morning: State, findings: Sequence[Finding], awake: Awake) -> Script[Awake]:
    """Passes on these findings and any change of role, and returns who was woken last."""
    topics = (*BY_TOUCH.values(), *BY_NOD.values())
    learned = [each for each in findings if isinstance(each, Learned) and each.text in topics]
    for finding in findings:
        if finding not in learned:
            yield cues.Answer(night.day, finding, players=night.players)

    def cue(topic: str, after: Awake, woken: Sequence[Seat], about: Sequence[Seat]) -> cues.News:
        in_game = tuple(seat for seat in woken if seat in night.in_game)
        return cues.News(night.day, topic, after, in_game, tuple(about), players=night.players)

    def told(topic: str) -> list[Seat]:
        return [each.seat for each in learned if each.text == topic]

    seats = {role: seat for seat, role in unrevealed(night).items()}
    for role, topic in BY_TOUCH.items():
        if role in seats:
            yield replace(cue(topic, awake, (), told(topic)), wakes=False)
            awake = NOBODY
    for role, topic in BY_NOD.items():
        if role in seats:
            yield cue(topic, awake, [seats[role]], told(topic))
            awake = role
    for role in sorted(role for role in seats if role.card.may_turn):
        seat = seats[role]
        turned = [seat] if morning.players[seat].was and seat in night.in_game else []
        yield cue(TURNED, awake, [seat], turned)
        yield cue(JOINED, role, sorted({*den.members(night), *turned}), turned)
        awake = None
    return awake
