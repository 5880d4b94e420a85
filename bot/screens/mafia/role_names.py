"""The names and icons of roles and abilities, as plain strings from `locales/*/mafia/roles/`."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache

from bot.wording.texts import Texts
from engine.mafia.roles import Role


@cache
def icon(t: Texts, role: Role) -> str:
    return t.plain(f"mafia-icon-{role}")


@cache
def ability_icon(t: Texts, ability: str) -> str:
    return t.plain(f"mafia-ability-icon-{ability}")


def full(t: Texts, role: Role) -> str:
    return t.plain(f"mafia-role-{role}")


def short(t: Texts, role: Role) -> str:
    return t.plain(f"mafia-short-{role}")


def title(t: Texts, role: Role, was: Role | None = None) -> str:
    """Returns the icon and the full name. `was` is the role that was dealt, if it has changed."""
    return f"{icon(t, was or role)} {changed(t, role, was) if was else full(t, role)}"


def changed(t: Texts, role: Role, was: Role) -> str:
    """Returns the name for a player whose role has changed, such as "Chameleon turned bandit"."""
    return t.plain(own_key(t, "mafia-changed", was), was=short(t, was), role=short(t, role))


def label(t: Texts, role: Role) -> str:
    """Returns the icon and the short name, for a button."""
    return f"{icon(t, role)} {short(t, role)}"


def counted(
    t: Texts, roles: Iterable[Role], name: Callable[[Texts, Role], str] = title
) -> list[str]:
    """Returns each role's name once, with "× 2" and so on after those that repeat."""
    counts = Counter(roles)
    return [name(t, r) + (f" × {counts[r]}" if counts[r] > 1 else "") for r in Role if counts[r]]


def own_key(t: Texts, key: str, role: Role) -> str:
    """Returns the key of the role's own wording of a text, KEY-ROLE, if it has one; else KEY."""
    return f"{key}-{role}" if t.has(f"{key}-{role}") else key
