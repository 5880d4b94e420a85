"""Decks in words: a deck's name, what it holds, and why one is refused. All are plain text."""

from collections import Counter
from collections.abc import Iterable, Mapping

from bot.screens.mafia import role_names
from bot.screens.mafia.decks import typed
from bot.wording import names
from bot.wording.texts import Texts
from engine.game import Refusal
from engine.mafia import decks
from engine.mafia.decks.own import Flaw
from engine.mafia.decks.plan import Plan
from engine.mafia.role_parts import Slot
from engine.mafia.roles import Role

NAMED_ROLES = 7
"""A summary names up to this many different roles. Beyond that it counts them by kind."""
_KINDS = {
    Slot.OFFICER: "officers",
    Slot.CELEBRITY: "helpers",
    Slot.BANDIT: "criminals",
    Slot.BOSS: "criminals",
    Slot.LONER: "loners",
    Slot.CITIZEN: "citizens",
}


def title(t: Texts, name: str) -> str:
    """Returns the title of a named deck, or of `decks.OWN`."""
    return t.plain(f"mafia-deck-{name}")


def refusal(t: Texts, refused: Refusal) -> str:
    """Words a `Flaw` or a `TextFlaw`, in up to 200 characters."""
    facts = dict(refused.facts)
    for key in facts.keys() & {"role", "other"}:
        facts[key] = role_names.full(t, Role(str(facts[key])))
    if "side" in facts:
        facts["side"] = t.plain(f"mafia-team-{facts['side']}")
    if word := str(facts.get("word", "")):
        facts["word"] = names.excerpt(word, 30)
    text = t.plain(f"mafia-deck-flaw-{refused.reason}", **facts)
    if refused.reason is Flaw.UNKNOWN_ROLE and (meant := typed.nearest(word)):
        return f"{text} {t.plain('mafia-deck-meant', role=role_names.full(t, meant))}"
    return text


def summary(
    t: Texts, options: Mapping[str, str], players: int, named_roles: int = NAMED_ROLES
) -> str:
    """Returns one line: the chosen deck, and what it holds for this many players.

    For too few players, it describes the deck's smallest table. `shortfall` then says the rest.
    """
    sizes = decks.sizes(options)
    players = min(max(players, sizes[0]), sizes[-1])
    name, plan = decks.chosen(options), decks.plan(players, options)
    holds = (
        _holds(t, plan, named_roles if name == decks.OWN else NAMED_ROLES)
        if plan
        else t.plain("mafia-deck-secret")
    )
    return t.plain("mafia-deck-summary", deck=title(t, name), players=players, holds=holds)


def shortfall(t: Texts, options: Mapping[str, str], players: int) -> str | None:
    """Says that the box is played, if a game could start with too few players for the deck."""
    fewest = decks.sizes(options)[0]
    short = fewest > max(players, decks.sizes({})[0])
    return t.plain("mafia-deck-shortfall", fewest=fewest) if short else None


def listed(t: Texts, roles: Iterable[Role]) -> str:
    """Returns the roles' short names, with "× 2" and so on after those that repeat."""
    counts = Counter(roles)
    present = sorted(counts, key=lambda role: [*_KINDS].index(role.slot))
    return ", ".join(
        role_names.short(t, role) + (f"\u00a0×\u00a0{counts[role]}" if counts[role] > 1 else "")
        for role in present
    )


def _holds(t: Texts, plan: Plan, named_roles: int) -> str:
    certain = plan.certain + [r for pool, size in plan.draws if size == len(pool) for r in pool]
    drawn = [role for pool, size in plan.draws if size < len(pool) for role in pool[:size]]
    if not drawn and len(set(certain)) <= named_roles:
        return listed(t, certain)
    counts = Counter(_KINDS[role.slot] for role in certain + drawn)
    parts = {kind: t.plain(f"mafia-deck-{kind}", count=n) for kind, n in counts.items()}
    if "loners" in parts and not any(role.slot is Slot.LONER for role in drawn):
        parts["loners"] = listed(t, (role for role in certain if role.slot is Slot.LONER))
    return ", ".join(parts[kind] for kind in dict.fromkeys(_KINDS.values()) if kind in parts)
