"""A player's role card, and the alerts behind the "My role" and "Deck" buttons."""

from markupsafe import Markup

from bot.screens.mafia import phrases, role_names, view_queries
from bot.screens.scene import Scene
from bot.wording.texts import lines, paragraphs
from engine.mafia.view import Secrets, View

MAX_FINDINGS = 20
ROOM_FOR_NAMES = 140
"""How many of an alert's 200 characters the names of the den may take."""


def card(scene: Scene, view: View) -> Markup | None:
    if (me := view.me) is None:
        return None
    t, resident = scene.t, view.residents[me.seat]
    findings = [phrases.finding(scene, found) for found in me.findings[-MAX_FINDINGS:]]
    return paragraphs(
        lines(
            t("mafia-card-role", role=role_names.title(t, me.role)),
            t(f"mafia-goal-{me.role.side.name}"),
        ),
        t(f"mafia-ability-{me.role}"),
        t("mafia-nick-silence") if me.role.card.undercover else None,
        _den(scene, view, me),
        lines(t("mafia-card-findings"), *findings) if findings else None,
        t("mafia-card-arrested") if resident.arrested else None,
        t("mafia-card-out") if resident.out else None,
    )


def explain(scene: Scene, view: View, topic: str) -> str | None:
    """Returns the alert for the "role" or the "deck" button."""
    t, me = scene.t, view.me
    if topic == "deck":
        caveat = [t.plain("mafia-peek-dealt")] if view.house.hidden_roles else []
        return "\n".join((*caveat, *role_names.counted(t, view_queries.roles_left(view))))
    if topic != "role":
        return None
    if me is None:
        return t.plain("mafia-peek-onlooker")
    peek = [role_names.title(t, me.role), t.plain(f"mafia-team-{me.role.side.name}")]
    if mates := [seat for seat in me.den if seat != me.seat and seat in view.in_game]:
        names = phrases.names(scene, mates)
        fits = len(names.encode("utf-16-le")) // 2 <= ROOM_FOR_NAMES
        peek.append(t.plain("mafia-peek-den" if fits else "mafia-peek-big-den", names=names))
    if me.findings:
        peek.append(phrases.finding(scene, me.findings[-1]))
    return "\n".join(peek)


def _den(scene: Scene, view: View, me: Secrets) -> Markup | None:
    if not me.den:
        return None
    t, mates = scene.t, [seat for seat in me.den if seat != me.seat]
    if not mates:
        return t("mafia-card-alone")
    fox_about = any(
        role.card.undercover for role in view_queries.roles_left(view) if role is not me.role
    )
    return lines(
        t("mafia-card-den", names=scene.listed(mates)),
        t("mafia-card-fox-about") if fox_about else None,
    )
