"""What each button means. Whether the move is allowed is for the engine to say."""

from collections.abc import Mapping
from functools import cache

from bot.screens.mafia import phrasebook, talk, vote, words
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
    Sleep,
    Spare,
    Vote,
    Vouch,
)
from engine.mafia.roles import Ability
from engine.mafia.view import Secrets, View

_PLAIN: dict[str, Move] = {
    "ready": Ready(),
    "spare": Spare(),
    "abstain": Abstain(),
    "done": Done(),
    "nobody": Pick(),
    "sleep": Sleep(),
}
_OLD_MODES: dict[str, type[Accuse | Vouch]] = {"accuse": Accuse, "vouch": Vouch}
"""Only on panels that the first release posted: a tap on one of these, and then on a name."""


def tap(scene: Scene, view: View, action: str, draft: str) -> Reaction[Move] | None:
    if (me := view.me) is None:
        return None
    if action in _PLAIN:
        return _play(scene, view, me, _PLAIN[action])
    if view.claimable and (reaction := _talk(scene, view, me, action)):
        return reaction

    verb, _, number = action.partition("_")
    seats = _seats(len(view.residents))
    if (target := seats.get(number)) is None:
        return None
    match verb:
        case "name":
            return _play(scene, view, me, _OLD_MODES.get(draft, Nominate)(target))
        case "vote":
            return _play(scene, view, me, Vote(target))
        case "pick":
            return _play(scene, view, me, Pick(target))
        case Ability.COMPARE if Ability.COMPARE in me.abilities:
            return _compare(scene, view, me, seats.get(draft), target)
        case _ if verb in tuple(Ability):
            return _play(scene, view, me, Act(Ability(verb), target))
    return None


@cache
def _seats(players: int) -> Mapping[str, Seat]:
    return {str(seat): seat for seat in range(players)}


def _talk(scene: Scene, view: View, me: Secrets, action: str) -> Reaction[Move] | None:
    say = scene.t.plain
    if line := phrasebook.line_for(view, action):
        toast = say("mafia-toast-said", line=talk.gist(scene, me.seat, line))
        return Reaction(toast, Play(me.seat, line), phrasebook.follow_up(view, line))
    if action.startswith(phrasebook.OPEN):
        return Reaction("", draft=action)
    return Reaction(say("mafia-toast-now-a-name"), draft=action) if action in _OLD_MODES else None


def _compare(
    scene: Scene, view: View, me: Secrets, first: Seat | None, target: Seat
) -> Reaction[Move]:
    if first == target:
        return Reaction(scene.t.plain("mafia-toast-pair-dropped"))
    if first is None or first not in view.in_game:
        toast = scene.t.plain("mafia-toast-pair", name=scene.names[target])
        return Reaction(toast, draft=str(target))
    act = Act(Ability.COMPARE, *sorted((first, target)))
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
            return say("mafia-toast-voted", ballot=words.ballot_cast(scene, move))
        case Done():
            return say("mafia-toast-done")
        case Pick(target):
            return say("mafia-toast-picked", pick=words.pick_made(scene, target))
        case Sleep() if not me.abilities:
            return say("mafia-toast-asleep")
        case Act() | Sleep():
            return say("mafia-toast-chosen", choice=words.choice_made(scene, move))
    return ""


def _needed_after(view: View, seat: Seat) -> int:
    """A human who is ready counts towards both majorities, the table's and the humans'."""
    return max(0, view.ready_needed - (seat not in view.ready))
