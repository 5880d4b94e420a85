"""The result, and the recap of what really happened each night."""

from collections.abc import Callable, Iterable
from itertools import groupby

from markupsafe import Markup, escape

from bot.screens.mafia import phrases, role_names, view_queries
from bot.screens.scene import Scene
from bot.wording.texts import Texts, lines, paragraphs
from engine.game import Seat
from engine.mafia.events import Deed
from engine.mafia.role_parts import Effect, Exit, Mark
from engine.mafia.roles import ABILITIES, Role
from engine.mafia.state import marks
from engine.mafia.view import View


def result(scene: Scene, view: View) -> Markup:
    assert view.ending
    t, seats = scene.t, range(len(view.residents))
    headline = t(f"mafia-result-{view.ending}", wording=phrases.variant(scene, view.day))
    if view.ending.is_victory or view.winners:
        others = (seat for seat in seats if seat not in view.winners)
        cast = paragraphs(
            _player_list(scene, view, "mafia-result-winners", view.winners),
            _player_list(scene, view, "mafia-result-others", others),
        )
    else:
        cast = lines(_player_list(scene, view, "mafia-result-roles", seats))
    return paragraphs(headline, cast, _played_out(scene, view))


def recap(scene: Scene, view: View) -> list[Markup]:
    t = scene.t

    def unmasked(seat: Seat) -> str:
        return f"{scene.names[seat]} ({role_names.short(t, _role(view, seat))})"

    def told(deed: Deed) -> str:
        led = any((deed.night + 1, seat) in view.swayed for seat in marks([deed], Mark.LED))
        return deed_line(t, deed, unmasked, led)

    nights = [
        lines(t("mafia-night", night=night), *map(told, deeds))
        for night, deeds in groupby(view.deeds, key=lambda deed: deed.night)
    ]
    return [paragraphs(t("mafia-recap"), nights[0]), *nights[1:]] if nights else []


def deed_line(t: Texts, deed: Deed, name: Callable[[Seat], str], led: bool = False) -> str:
    """Returns one action of the night as a line of the recap.

    Bellwether's choice is shown as an attempt, unless `led` says that it did replace a vote.
    """
    if not deed.targets:
        return t.plain("mafia-deed-nobody", why=deed.effect)
    actor = t.plain("mafia-deed-den") if deed.actor is None else name(deed.actor)
    what = "led" if led else deed.ability if deed.effect == Effect.DONE else deed.effect
    outcome = t.plain(f"mafia-deed-{what}")
    aim = "" if ABILITIES[deed.ability].on_self else " → " + ", ".join(map(name, deed.targets))
    return f"{role_names.ability_icon(t, deed.ability)} {actor}{aim}: {outcome}"


def player_line(
    scene: Scene, seat: Seat, role: Role, out: Exit | None, note: Markup | None = None
) -> Markup:
    """Returns a player's name and role, with how they went out or else the note, if any."""
    t = scene.t
    line = f"{role_names.icon(t, role)} {scene.names[seat]} — {role_names.full(t, role)}"
    note = t(f"mafia-fate-{out}") if out else note
    return Markup("{} <i>({})</i>").format(line, note) if note else escape(line)


def _played_out(scene: Scene, view: View) -> Markup | None:
    """Says that computers finished the game and, if only one person played, how they went out."""
    t, people = scene.t, view_queries.people(view)
    if not view.played_out:
        return None
    if len(people) != 1:
        return t("mafia-played-out")
    (seat,) = people
    fate = t(
        "mafia-own-fate",
        name=scene.name(seat),
        role=role_names.title(t, _role(view, seat)),
        fate=t(f"mafia-fate-{view.residents[seat].out}"),
    )
    return lines(t("mafia-played-out"), fate, t("mafia-own-win") if seat in view.winners else None)


def _role(view: View, seat: Seat) -> Role:
    role = view.residents[seat].role
    assert role, "every role is shown once the game is over"
    return role


def _player_list(scene: Scene, view: View, heading: str, seats: Iterable[Seat]) -> Markup | None:
    listed = [
        player_line(scene, seat, _role(view, seat), view.residents[seat].out) for seat in seats
    ]
    return lines(scene.t(heading), *listed) if listed else None
