"""The buttons that build a deck of one's own. The caller keeps the roles chosen so far.

An action is up to 20 ASCII characters, with no colon: "+ROLE" adds a role, "-ROLE" removes one, and
"=PAGE" turns the page. The roles need not be playable: `flaw` says what is still wrong.
"""

from collections.abc import Sequence

from bot.screens.mafia import role_names
from bot.screens.mafia.decks import wording
from bot.telegram.messages import ticked
from bot.wording.texts import Texts
from engine.game import Refusal
from engine.mafia.decks import own
from engine.mafia.role_parts import TOWN, Slot
from engine.mafia.roles import Role, in_order

PAGES = ("town", "guests", "foes")


def drafted(draft: str) -> list[Role]:
    """Returns the roles in a stored draft. Unlike `own.read`, it refuses nothing."""
    return [Role(word) for word in draft.split(",") if word in tuple(Role)]


def rows(t: Texts, roles: Sequence[Role], page: str = PAGES[0]) -> list[list[tuple[str, str]]]:
    """Returns one page's rows of buttons, each a label and an action."""

    def switch(role: Role) -> tuple[str, str]:
        chosen = role in roles
        return ticked(role_names.label(t, role), chosen), f"-{role}" if chosen else f"+{role}"

    def counter(role: Role) -> list[tuple[str, str]]:
        name = role_names.short(t, role)
        return [(f"➖ {name}", f"-{role}"), (f"➕ {name} ({roles.count(role)})", f"+{role}")]

    def tab(name: str) -> tuple[str, str]:
        label = t.plain(f"mafia-deck-page-{name}")
        return f"· {label} ·" if name == page else label, f"={name}"

    # Citizens fill the spare seats, so they need buttons only if a typed deck has named some.
    offered = (role for role in Role if role is not Role.CITIZEN or role in roles)
    here = [role for role in offered if _page_of(role) == page]
    switches = [switch(role) for role in here if not role.repeats]
    return [
        [tab(name) for name in PAGES],
        *(counter(role) for role in here if role.repeats),
        *(switches[at : at + 2] for at in range(0, len(switches), 2)),
    ]


def apply(roles: Sequence[Role], action: str) -> list[Role]:
    """Returns the roles after an action. A new officer replaces the old one.

    An action that is unknown, or that cannot be done, changes nothing.
    """
    kept, role = list(roles), _role_in(action)
    if role and action[0] == "-" and role in kept:
        kept.remove(role)
    elif role and action[0] == "+" and (role.repeats or role not in kept):
        kept = [other for other in kept if not other.slot is role.slot is Slot.OFFICER]
        if len(kept) >= own.SIZES[-1] and Role.CITIZEN in kept:
            kept.remove(Role.CITIZEN)
        kept += [role] * (len(kept) < own.SIZES[-1])
    return list(in_order(kept))


def page_after(action: str) -> str:
    """Returns the page to show after an action, so the caller need not keep it."""
    if role := _role_in(action):
        return _page_of(role)
    return action[1:] if action[1:] in PAGES else PAGES[0]


def flaw(t: Texts, roles: Sequence[Role]) -> str | None:
    """Returns why the roles cannot be played yet, or None if they can."""
    try:
        own.check(roles)
    except Refusal as refused:
        return wording.refusal(t, refused)
    return None


def _role_in(action: str) -> Role | None:
    return Role(action[1:]) if action[:1] in ("+", "-") and action[1:] in tuple(Role) else None


def _page_of(role: Role) -> str:
    if role.side is not TOWN:
        return "foes"
    return "town" if role.is_printed else "guests"
