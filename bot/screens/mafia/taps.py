"""Turns a tap into a move and a toast. The engine decides whether the move is allowed."""

from collections.abc import Mapping
from functools import cache

from bot.screens.mafia import night, phrases, vote
from bot.screens.mafia.talk import button_pages, transcript
from bot.screens.protocol import Reaction
from bot.screens.scene import Scene
from engine.game import Play, Seat
from engine.mafia.moves import (
    Abstain,
    Accuse,
    Act,
    Ballot,
    Done,
    Move,
    Nominate,
    Pick,
    Ready,
    Retract,
    Sleep,
    Spare,
    TakeAlong,
    Vote,
    Vouch,
)
from engine.mafia.roles import ABILITIES
from engine.mafia.view import Secrets, View

_PLAIN: dict[str, Move] = {
    "ready": Ready(),
    "spare": Spare(),
    "abstain": Abstain(),
    "done": Done(),
    "nobody": Pick(),
    "sleep": Sleep(),
    "alone": TakeAlong(),
}
_OLD_MODES: dict[str, type[Accuse | Vouch]] = {"accuse": Accuse, "vouch": Vouch}
"""Two-tap buttons on panels that the first release posted: one of these, and then a name."""


def tap(scene: Scene, view: View, action: str, draft: str) -> Reaction[Move] | None:
    if (me := view.me) is None:
        return None
    if action in _PLAIN:
        return _play(scene, view, me, _PLAIN[action])
    if action in (night.DEN_PAGE, night.OWN_PAGE):
        return Reaction("", draft=action)
    verb, _, number = action.rpartition("_")
    seats = _seats(len(view.residents))
    target = seats.get(number)
    if target is not None and verb in me.tonight.targets:
        if me.role.abilities[verb].targets == 2:
            return _pair(scene, view, me, verb, seats.get(draft), target)
        return _play(scene, view, me, Act(verb, target))
    ability, _, first = verb.rpartition("_")
    if target is not None and first in seats and ability in me.tonight.targets:
        return _pair(scene, view, me, ability, seats[first], target)  # both names in one button
    if view.claimable and (reaction := _talk(scene, view, me, action)):
        return reaction
    if target is None:
        return None
    match verb:
        case "name":
            return _play(scene, view, me, _OLD_MODES.get(draft, Nominate)(target))
        case "vote":
            return _play(scene, view, me, Vote(target))
        case "pick":
            return _play(scene, view, me, Pick(target))
        case "take":
            return _play(scene, view, me, TakeAlong(target))
        case _ if verb in ABILITIES:  # the engine will say why they may not use it
            return _play(scene, view, me, Act(verb, target))
    return None


@cache
def _seats(players: int) -> Mapping[str, Seat]:
    return {str(seat): seat for seat in range(players)}


def _talk(scene: Scene, view: View, me: Secrets, action: str) -> Reaction[Move] | None:
    say = scene.t.plain
    if line := button_pages.line_for(view, action):
        toast = say("mafia-toast-said", line=transcript.gist(scene, me.seat, line, view.pool))
        if me.lines_left and not isinstance(line, Retract):
            toast += f"\n{transcript.limit_warning(scene, me.lines_left - 1) or ''}".rstrip()
        return Reaction(toast, Play(me.seat, line), button_pages.follow_up(view, line))
    if action.startswith(button_pages.OPEN):
        return Reaction("", draft=action)
    return Reaction(say("mafia-toast-now-a-name"), draft=action) if action in _OLD_MODES else None


def _pair(
    scene: Scene, view: View, me: Secrets, ability: str, first: Seat | None, target: Seat
) -> Reaction[Move]:
    """An ability with two targets takes two taps. The first is kept as the draft."""
    if first == target:
        return Reaction(scene.t.plain("mafia-toast-pair-dropped"))
    if first is None or first not in me.tonight.targets[ability]:
        toast = scene.t.plain("mafia-toast-pair", name=scene.names[target])
        return Reaction(toast, draft=str(target))
    act = Act(ability, *sorted((first, target)))
    if act == me.choice:  # the engine would refuse it, and the first name would stay marked
        return Reaction(_toast(scene, view, me, act))
    return _play(scene, view, me, act)


def _play(scene: Scene, view: View, me: Secrets, move: Move) -> Reaction[Move]:
    unseen = scene.venue.has_one_reader and isinstance(move, Ballot) and not view.house.open_ballot
    draft = vote.VOTED if unseen else ""
    return Reaction(_toast(scene, view, me, move), Play(me.seat, move), draft)


def _toast(scene: Scene, view: View, me: Secrets, move: Move) -> str:
    say = scene.t.plain
    match move:
        case Nominate(target):
            return say("mafia-toast-nominated", name=scene.names[target])
        case Ready():
            return say("mafia-toast-ready", needed=_needed_after(view, me.seat))
        case Vote() | Spare() | Abstain():
            return phrases.ballot_accepted(scene, view, move)
        case TakeAlong(target):
            return phrases.taken_along(scene, target)
        case Done():
            return say("mafia-toast-done")
        case Pick(target):
            return say("mafia-toast-picked", pick=phrases.pick_made(scene, target))
        case Sleep() if not me.tonight.targets:
            return say("mafia-toast-asleep")
        case Act() | Sleep():
            return say("mafia-toast-chosen", choice=phrases.choice_made(scene, move))
    return ""


def _needed_after(view: View, seat: Seat) -> int:
    """Returns how many more must be ready after this tap.

    A person counts towards both majorities, the table's and the people's, so it is one fewer.
    """
    return max(0, view.ready_needed - (seat not in view.ready))
