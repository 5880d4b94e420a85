"""Tells a person which moves their typed line has made."""

from collections.abc import Iterable, Sequence

from markupsafe import Markup

from bot.screens.mafia.talk import computer_speech, transcript
from bot.screens.mafia.typed import chatter
from bot.screens.scene import Scene
from bot.wording.texts import lines
from engine.game import Seat
from engine.mafia.moves import Ask, Claim, Line, Move, Ready, Retract, Sleep, Topic, Wish
from engine.mafia.roles import Role
from engine.mafia.talk import bare, unretracted
from engine.mafia.view import View


def of_moves(scene: Scene, before: View, after: View, made: Sequence[Move]) -> Markup:
    """Statements are repeated, as they can be undone. A question's answer speaks for itself."""
    assert before.me, "only a player is listened to"
    t, seat = scene.t, before.me.seat

    def gists(said: Iterable[Line]) -> str:
        return "; ".join(transcript.gist(scene, seat, line, before.pool) for line in said)

    spoken = [line for line in made if isinstance(line, Line)]
    stated = [line for line in spoken if _is_statement(line) and bare(line) != Retract()]
    own = {n: said.line for n, said in unretracted(before.lines).items() if said.seat == seat}
    # A retraction that names nothing is shown by what it has taken back.
    kept = unretracted(after.lines) if Retract() in map(bare, spoken) else own
    undone = [line for number, line in own.items() if number not in kept]
    earlier = (said.line for said in before.lines if said.seat == seat)
    first = before.house.day_number(before.day) == 1 and not any(map(_is_statement, earlier))
    wished = (move.target for move in made if isinstance(move, Wish))
    return lines(
        t("mafia-heard-undone", gists=gists(undone)) if undone else None,
        t("mafia-heard", gists=gists(stated)) if stated else None,
        t("mafia-heard-how") if (stated and first) or any(map(_claims_a_role, stated)) else None,
        *(_wish(scene, before, target) for target in wished),
        t("mafia-heard-sleep") if Sleep() in made else None,
        _readiness(scene, before, after) if Ready() in made else None,
    )


def _is_statement(line: Line) -> bool:
    return not isinstance(line, Ask) or line.topic is Topic.CONFESSION


def _claims_a_role(line: Line) -> bool:
    return isinstance(line, Claim) and line.role is not Role.CITIZEN


def _wish(scene: Scene, view: View, target: Seat) -> Markup:
    """A computer partner agrees, unless it may follow another person in the den instead."""
    assert view.me
    partner, *_ = partners = [seat for seat in view.me.tonight.pickers if seat != view.me.seat]
    if not all(view.residents[seat].computer for seat in partners):
        return scene.t("mafia-heard-wish", name=scene.name(target))
    name = computer_speech.called(scene, target)
    agreed = chatter.wording(scene, "den-agreed", view.day + target, name=name)
    return chatter.spoken(scene, partner, agreed)


def _readiness(scene: Scene, before: View, after: View) -> Markup:
    """Confirms that the player is ready, and says what the vote still waits for."""
    if after.stage is not before.stage or (after.nominations and not after.ready_needed):
        return scene.t("mafia-heard-ready")
    if after.nominations:
        return scene.t("mafia-heard-ready-waiting", needed=after.ready_needed)
    return scene.t("mafia-heard-ready-no-candidate")
