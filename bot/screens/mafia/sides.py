"""Texts about the sides, which depend on the roles that a game has or may have."""

from collections.abc import Collection, Iterable

from markupsafe import Markup

from bot.screens.mafia import role_names
from bot.wording.texts import Texts, lines
from engine.mafia.role_parts import CRIMINALS, TOWN, Slot
from engine.mafia.roles import Role, in_order

GROUPS = (TOWN.name, CRIMINALS.name, "loners")


def group(role: Role) -> str:
    """Returns which of `GROUPS` the role is listed under."""
    return "loners" if role.slot is Slot.LONER else role.side.name


def has_gang(roles: Iterable[Role]) -> bool:
    return any(role.side is CRIMINALS for role in roles)


def loners(roles: Iterable[Role]) -> tuple[Role, ...]:
    return in_order({role for role in roles if role.slot is Slot.LONER})


def goal(t: Texts, role: Role, pool: Collection[Role], certain: bool) -> Markup:
    """Says how the role wins among these roles. Unless `certain`, some may not have been dealt."""
    key, others = f"mafia-goal-{role.side.name}", loners(pool)
    if role.slot is Slot.LONER or not others:
        return t(key)
    rivals = ", ".join(role_names.title(t, other) for other in others if other.side.hostile)
    if role.side is TOWN and not has_gang(pool):
        return t("mafia-goal-town-no-gang", rivals=rivals)
    own = t("mafia-goal-criminals-among-loners" if role.side is CRIMINALS else key)
    warning = t("mafia-goal-rivals" if certain else "mafia-goal-possible-rivals", rivals=rivals)
    return own + " " + warning if rivals else own


def uncounted(t: Texts, key: str, roles: Iterable[Role]) -> Markup | None:
    """Returns the text `key` about those of the roles that may join the criminals, if any."""
    turning = ", ".join(role_names.short(t, role) for role in roles if role.card.may_turn)
    return t(key, roles=turning) if turning else None


def listing(t: Texts, roles: Collection[Role]) -> Markup:
    """Lists the roles: one a line if all are printed ones, and otherwise `by_side`."""
    if all(role.is_printed for role in roles):
        return lines(*role_names.counted(t, roles))
    return by_side(t, roles)


def by_side(t: Texts, roles: Collection[Role]) -> Markup:
    """Lists the town, the criminals and the loners, each in one line."""
    groups = {name: [role for role in roles if group(role) == name] for name in GROUPS}
    return lines(
        *(
            t(f"mafia-listing-{name}", roles=", ".join(role_names.counted(t, each, _unbroken)))
            for name, each in groups.items()
            if each
        )
    )


def _unbroken(t: Texts, role: Role) -> str:
    """Returns the role's label, with no place for a line to break after the icon."""
    return role_names.label(t, role).replace(" ", "\N{NO-BREAK SPACE}", 1)
