"""The result, and the recap of what really happened each night."""

from collections.abc import Callable, Iterable
from itertools import groupby

from markupsafe import Markup

from igroteka.bot.screens.mafia import words
from igroteka.bot.screens.scene import Scene
from igroteka.bot.texts import Texts, lines, paragraphs
from igroteka.engine.game import Seat
from igroteka.engine.mafia.events import Deed, Effect
from igroteka.engine.mafia.roles import Role
from igroteka.engine.mafia.victory import WINNERS
from igroteka.engine.mafia.view import View


def result(scene: Scene, view: View) -> Markup:
    assert view.ending
    t, seats = scene.t, range(len(view.residents))
    headline = t(f"mafia-result-{view.ending}", wording=words.wording(scene, view.day))
    if view.ending not in WINNERS:
        return paragraphs(headline, _cast(scene, view, "mafia-result-roles", seats))

    def won(seat: Seat) -> bool:
        out = view.residents[seat].out
        return _role(view, seat).team is team and not (out and out.forfeits)

    team = WINNERS[view.ending]
    return paragraphs(
        headline,
        _cast(scene, view, "mafia-result-winners", filter(won, seats)),
        _cast(scene, view, "mafia-result-others", (seat for seat in seats if not won(seat))),
    )


def recap(scene: Scene, view: View) -> list[Markup]:
    t = scene.t

    def unmasked(seat: Seat) -> str:
        return f"{scene.names[seat]} ({words.short_role(t, _role(view, seat))})"

    nights = [
        lines(t("mafia-night", night=night), *(deed_line(t, deed, unmasked) for deed in deeds))
        for night, deeds in groupby(view.deeds, key=lambda deed: deed.night)
    ]
    return [paragraphs(t("mafia-recap"), nights[0]), *nights[1:]] if nights else []


def deed_line(t: Texts, deed: Deed, name: Callable[[Seat], str]) -> str:
    if not deed.targets:
        return t.plain("mafia-deed-nobody")
    actor = t.plain("mafia-deed-den") if deed.actor is None else name(deed.actor)
    outcome = t.plain(f"mafia-deed-{deed.ability if deed.effect is Effect.DONE else deed.effect}")
    targets = ", ".join(map(name, deed.targets))
    return f"{words.ABILITY_ICONS[deed.ability]} {actor} → {targets}: {outcome}"


def _role(view: View, seat: Seat) -> Role:
    role = view.residents[seat].role
    assert role, "every role is shown once the game is over"
    return role


def _cast(scene: Scene, view: View, heading: str, seats: Iterable[Seat]) -> Markup | None:
    t, listed = scene.t, []
    for seat in seats:
        role, out = _role(view, seat), view.residents[seat].out
        line = f"{words.ROLE_ICONS[role]} {scene.names[seat]} — {words.role_name(t, role)}"
        listed.append(
            Markup("{} <i>({})</i>").format(line, t(f"mafia-fate-{out}")) if out else line
        )
    return lines(t(heading), *listed) if listed else None
