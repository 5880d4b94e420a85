"""What talk needs to know of the roles that a game may have: their names, and their sides."""

from collections.abc import Sequence
from functools import lru_cache

from bot.hearing import OFFICER, Kind, RoleName
from bot.screens.mafia import role_names, view_queries
from bot.screens.scene import Scene
from bot.wording.texts import Texts
from engine.mafia import decks
from engine.mafia.role_parts import CRIMINALS, TOWN
from engine.mafia.roles import OFFICERS, Role
from engine.mafia.view import View

Pool = Sequence[Role]


@lru_cache(maxsize=64)
def guests(t: Texts, pool: tuple[Role, ...]) -> tuple[RoleName, ...]:
    """Returns the names of the roles outside the printed game, as `hear` takes them."""

    def names(role: Role) -> tuple[str, ...]:
        aliases = t.plain(f"mafia-words-{role}").split(", ")
        return role_names.full(t, role), role_names.short(t, role), *aliases

    found = (role for role in pool if not role.is_printed)
    return tuple(RoleName(role, _kind(role), name) for role in found for name in names(role))


def meant(view: View, name: str | None) -> Role | None:
    """Returns the role with this id. For "the cop", it is whichever officer may be in the game."""
    if name != OFFICER:
        return next((role for role in Role if role == name), None)
    # Under a secret deck several officers can be claimed, and "the cop" is the one already claimed.
    claimed = [view.residents[view.me.seat].claim] if view.me else []
    likeliest = (*claimed, *view.claimable, *view_queries.roles_shown(view), *view.pool, *OFFICERS)
    return next(role for role in likeliest if role in OFFICERS)


def _kind(role: Role) -> Kind:
    if role.side is TOWN:
        return Kind.TURNCOAT if role.card.may_turn else Kind.TOWN
    return Kind.HOSTILE if role.side.hostile else Kind.NEUTRAL


def true_key(t: Texts, pool: Pool, key: str) -> str:
    """Returns the key of the text's wording that is true in a game with these roles.

    A plain text may call any enemy of the town "the gang", and anyone else "town". The wording
    KEY-any-enemy is for games with another enemy, and KEY-any-neutral for a neutral side.
    """
    for suffix, hostile in (("any-enemy", True), ("any-neutral", False)):
        if t.has(other := f"{key}-{suffix}") and any(
            role.side not in (TOWN, CRIMINALS) and role.side.hostile == hostile for role in pool
        ):
            return other
    return key


def possible(scene: Scene) -> Pool:
    """Returns the roles that the table's deck may hold, for use where there is no view."""
    options = scene.options
    return decks.pool(options if len(scene.names) in decks.sizes(options) else {})


def spoken(t: Texts, role: Role, otherwise: str) -> str:
    """Returns the role's name as it follows "I am", if that has a wording of its own."""
    return t.plain(key) if t.has(key := f"mafia-spoken-{role}") else otherwise
