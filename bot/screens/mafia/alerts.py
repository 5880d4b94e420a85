"""The alerts behind the "My role" and "Deck" buttons. Each takes its fullest form that fits."""

from collections.abc import Iterator, Sequence

from bot.screens.mafia import phrases, role_names, view_queries
from bot.screens.scene import Scene
from bot.telegram.messages import utf16_length
from bot.wording.texts import Texts
from engine.mafia.role_parts import TOWN, Slot
from engine.mafia.roles import Role
from engine.mafia.view import Secrets, View

MAX_ALERT = 200
"""Telegram's limit for an alert, in UTF-16 code units."""


def explain(scene: Scene, view: View, topic: str) -> str | None:
    if topic == "deck":
        forms = _deck(scene.t, view)
    elif topic != "role":
        return None
    elif view.me is None:
        return scene.t.plain("mafia-peek-onlooker")
    else:
        forms = _role(scene, view, view.me)
    texts = ("\n".join(filter(None, form)) for form in forms)
    return next(text for text in texts if utf16_length(text) <= MAX_ALERT)


def _role(scene: Scene, view: View, me: Secrets) -> Iterator[Sequence[str]]:
    say = scene.t.plain
    team = "mafia-peek-loner" if me.role.slot is Slot.LONER else f"mafia-team-{me.role.side.name}"
    head = role_names.title(scene.t, me.role, me.was), say(team)
    mates = [seat for seat in me.den if seat != me.seat and seat in view.in_game]
    den = say("mafia-peek-den", names=phrases.names(scene, mates)) if mates else ""
    found = phrases.finding(scene, me.findings[-1]) if me.findings else ""
    yield *head, den, found
    if found:
        yield *head, den, say("mafia-peek-more")
    yield *head, say("mafia-peek-more" if found else "mafia-peek-big-den")


def _deck(t: Texts, view: View) -> Iterator[Sequence[str]]:
    if view.deck:
        roles = view_queries.roles_left(view)
        as_dealt = view.house.hidden_roles and not view.reveals_all
        head = [t.plain("mafia-peek-dealt")] if as_dealt else []
    else:
        roles = view_queries.roles_shown(view)
        head = [t.plain("mafia-peek-secret"), t.plain("mafia-peek-shown") if roles else ""]
    yield *head, *role_names.counted(t, roles)
    # A list that is cut short loses the town's roles first.
    kinds = sorted(dict.fromkeys(roles), key=_is_plain_town)
    names = [role_names.counted(t, [r] * roles.count(r), role_names.short)[0] for r in kinds]
    yield *head, ", ".join(names)
    for kept in reversed(range(len(kinds))):
        more = sum(map(roles.count, kinds[kept:]))
        yield *head, t.plain("mafia-day-and-more", some=", ".join(names[:kept]), more=more)


def _is_plain_town(role: Role) -> tuple[bool, bool]:
    return role.side is TOWN and not role.card.may_turn, role.slot is Slot.CITIZEN
