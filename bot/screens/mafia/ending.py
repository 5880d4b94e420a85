"""The result, and the recap of what really happened each night."""

from collections.abc import Callable, Iterable
from itertools import groupby

from markupsafe import Markup, escape

from bot.screens.mafia import mayor_lines, role_names, view_queries
from bot.screens.scene import Scene
from bot.wording.texts import Texts, lines, paragraphs
from engine.game import Seat
from engine.mafia.events import Deed, Ending
from engine.mafia.role_parts import Effect, Exit, Mark, Slot
from engine.mafia.roles import ABILITIES, Role
from engine.mafia.state import marks
from engine.mafia.view import View

TURNED = "turned"
"""The result of the action that changed its target's role."""


def result(scene: Scene, view: View) -> Markup:
    assert view.ending
    if view.ending.is_victory or view.winners:
        others = (seat for seat in range(len(view.residents)) if seat not in view.winners)
        cast = paragraphs(
            _player_list(scene, view, "mafia-result-winners", view.winners),
            _player_list(scene, view, "mafia-result-others", others),
        )
    else:
        cast = who_is_who(scene, view)
    headline = lines(_headline(scene, view), *_other_wins(scene, view))
    return paragraphs(headline, cast, _played_out(scene, view))


def who_is_who(scene: Scene, view: View) -> Markup:
    """Lists every player's role. It needs a view that reveals all."""
    return lines(_player_list(scene, view, "mafia-result-roles", range(len(view.residents))))


def recap(scene: Scene, view: View) -> list[Markup]:
    """Tells every night so far, for the mayor's phone and for an expelled player who sees all."""
    told = nights(scene, view, view.deeds, "mafia-night")
    return [paragraphs(scene.t("mafia-recap"), told[0]), *told[1:]] if told else []


def nights(scene: Scene, view: View, deeds: Iterable[Deed], heading: str) -> list[Markup]:
    """Returns a text for each night of these deeds, with the roles as they were that night."""
    t = scene.t

    def told(deed: Deed) -> str:
        def unmasked(seat: Seat) -> str:
            return f"{scene.names[seat]} ({_role_on(t, view, seat, deed.night)})"

        led = any((deed.night + 1, seat) in view.swayed for seat in marks([deed], Mark.LED))
        return deed_line(t, deed, unmasked, led)

    return [
        lines(t(heading, night=night), *map(told, of_night))
        for night, of_night in groupby(deeds, key=lambda deed: deed.night)
    ]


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
    scene: Scene,
    seat: Seat,
    role: Role,
    out: Exit | None,
    note: Markup | None = None,
    was: Role | None = None,
) -> Markup:
    """Returns a player's name and role, with how they went out or else the note, if any."""
    t = scene.t
    name = role_names.changed(t, role, was) if was else role_names.full(t, role)
    line = f"{role_names.icon(t, was or role)} {scene.names[seat]} — {name}"
    note = t(f"mafia-fate-{out}") if out else note
    return Markup("{} <i>({})</i>").format(line, note) if note else escape(line)


def role_in(view: View, seat: Seat, round: int) -> Role:
    """Returns the role that the player had in this round's day and night."""
    role, was = _role(view, seat), view.residents[seat].was
    if was is None:
        return role
    earlier = (deed for deed in view.deeds if deed.night < round and seat in deed.targets)
    return role if any(deed.effect == TURNED for deed in earlier) else was


def _headline(scene: Scene, view: View) -> Markup:
    t, key = scene.t, f"mafia-result-{view.ending}"
    if view.ending is Ending.DRAW and len(view.in_game) < 2:
        key = "mafia-result-draw-deserted"
    return lines(t(key), mayor_lines.speech(scene, mayor_lines.RESULT))


def _other_wins(scene: Scene, view: View) -> list[Markup]:
    """Names each winner whose side is not the one that ended the game."""
    t, roles = scene.t, {seat: _role(view, seat) for seat in view.winners}
    return [
        t("mafia-result-own-goal", name=scene.name(seat), role=role_names.title(t, role))
        for seat, role in roles.items()
        if role.side.name != view.ending
    ]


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
        role=role_names.title(t, _role(view, seat), view.residents[seat].was),
        fate=t(f"mafia-fate-{view.residents[seat].out}"),
    )
    win = "mafia-own-win-alone" if _role(view, seat).slot is Slot.LONER else "mafia-own-win"
    return lines(t("mafia-played-out"), fate, t(win) if seat in view.winners else None)


def _role(view: View, seat: Seat) -> Role:
    role = view.residents[seat].role
    assert role, "the view must reveal all"
    return role


def _role_on(t: Texts, view: View, seat: Seat, night: int) -> str:
    """Returns the short name of the role that the player had on this night."""
    role, was = role_in(view, seat, night), view.residents[seat].was
    return role_names.changed(t, role, was) if was and was != role else role_names.short(t, role)


def _player_list(scene: Scene, view: View, heading: str, seats: Iterable[Seat]) -> Markup | None:
    def line(seat: Seat) -> Markup:
        resident = view.residents[seat]
        return player_line(scene, seat, _role(view, seat), resident.out, was=resident.was)

    listed = [*map(line, seats)]
    return lines(scene.t(heading), *listed) if listed else None
