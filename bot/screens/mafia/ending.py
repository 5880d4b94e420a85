"""The result, and the recap of what really happened each night."""

from collections.abc import Callable, Iterable
from itertools import groupby

from markupsafe import Markup

from bot.screens.mafia import role_names, words
from bot.screens.scene import Scene
from bot.wording.texts import Texts, lines, paragraphs
from engine.game import Seat
from engine.mafia.events import Deed
from engine.mafia.role_parts import Effect, Mark
from engine.mafia.roles import Role
from engine.mafia.state import marks
from engine.mafia.view import View


def result(scene: Scene, view: View) -> Markup:
    assert view.ending
    t, seats = scene.t, range(len(view.residents))
    headline = t(f"mafia-result-{view.ending}", wording=words.wording(scene, view.day))
    if view.ending.is_victory or view.winners:
        others = (seat for seat in seats if seat not in view.winners)
        cast = paragraphs(
            _cast(scene, view, "mafia-result-winners", view.winners),
            _cast(scene, view, "mafia-result-others", others),
        )
    else:
        cast = lines(_cast(scene, view, "mafia-result-roles", seats))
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
    """To pick a voter is only an attempt, unless the next count is known to have `led` them."""
    if not deed.targets:
        return t.plain("mafia-deed-nobody", why=deed.effect)
    actor = t.plain("mafia-deed-den") if deed.actor is None else name(deed.actor)
    what = "led" if led else deed.ability if deed.effect == Effect.DONE else deed.effect
    outcome = t.plain(f"mafia-deed-{what}")
    targets = ", ".join(map(name, deed.targets))
    return f"{role_names.ability_icon(t, deed.ability)} {actor} → {targets}: {outcome}"


def _played_out(scene: Scene, view: View) -> Markup | None:
    """A lone person is also reminded what became of them."""
    t, people = scene.t, words.people(view)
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


def _cast(scene: Scene, view: View, heading: str, seats: Iterable[Seat]) -> Markup | None:
    t, listed = scene.t, []
    for seat in seats:
        role, out = _role(view, seat), view.residents[seat].out
        line = f"{role_names.icon(t, role)} {scene.names[seat]} — {role_names.full(t, role)}"
        listed.append(
            Markup("{} <i>({})</i>").format(line, t(f"mafia-fate-{out}")) if out else line
        )
    return lines(t(heading), *listed) if listed else None
