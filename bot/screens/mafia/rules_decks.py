"""The pages of `/rules` about decks. They are drawn from the options, never from a game's deal.

"deck" and "deck_9" are about the deck in force; "deck_city" and "deck_city_9", about a named one.
"""

from collections.abc import Mapping

from markupsafe import Markup

from bot.screens.mafia import phrases, role_names, sides
from bot.screens.mafia.rules_links import in_rows, links
from bot.screens.protocol import RulesPage
from bot.wording.texts import Texts, lines, paragraphs
from engine.mafia import decks
from engine.mafia.decks.plan import Plan
from engine.mafia.options import BIG_CITY, BOX

KINDS = tuple(f"deck_{name}" for name in (*decks.NAMED, decks.OWN))
MOST_LINES = 8
"""A deck with more roles than this is listed by side, and not with a line for each."""
_SIZES = decks.sizes({})
_PAGES = {
    "_".join(str(part) for part in ("deck", name, players) if part): (name, players)
    for name in ("", *decks.NAMED)
    for players in (0, *_SIZES)
}
"""By the page's name: its deck, or "" for the one in force, and its number of players, or 0."""


def page(t: Texts, name: str, options: Mapping[str, str], edition: int) -> RulesPage | None:
    if name == "decks":
        return RulesPage(t("mafia-rules-decks"), in_rows(links(t, *KINDS, "guests", ""), 2))
    if name == f"deck_{decks.OWN}":
        return RulesPage(t("mafia-rules-deck-own"), [links(t, "", "decks")])
    if name not in _PAGES:
        return None
    deck, players = _PAGES[name]
    if deck:
        options, edition = {**options, "deck": deck}, decks.EDITION
    served = decks.sizes(options, edition)
    has_plans = decks.plan(served.start, options, edition) is not None
    prefix = f"deck_{deck}" if deck else "deck"
    sizes = [(str(size), f"{prefix}_{size}") for size in served if has_plans]
    back = links(t, "", "decks") if edition >= BIG_CITY else links(t, "")
    return RulesPage(_text(t, players, options, edition), [*in_rows(sizes, 6), back])


def search_words(t: Texts) -> dict[str, str]:
    found = {str(players): f"deck_{players}" for players in _SIZES}
    for name in decks.NAMED:
        for word in t.plain(f"mafia-words-deck_{name}").split(", ")[:2]:
            found |= {f"{word} {players}": f"deck_{name}_{players}" for players in _SIZES}
    return found


def _text(t: Texts, players: int, options: Mapping[str, str], edition: int) -> Markup:
    chosen, served = decks.chosen(options), decks.sizes(options, edition)
    plan = decks.plan(players, options, edition) if players in decks.sizes({}, edition) else None
    if plan is None and chosen == decks.OWN:
        roles = sides.listing(t, decks.own.read(options["deck"]))
        return t("mafia-rules-deck-chosen", roles=roles, fewest=served.start)
    if plan is None:
        key = "mafia-rules-deck" if chosen == BOX else f"mafia-rules-deck-{chosen}"
        return t(key, fewest=served.start)
    if players not in served:
        return paragraphs(_plan(t, BOX, players, plan), phrases.too_few_for_deck(t, options))
    return _plan(t, chosen, players, plan)


def _plan(t: Texts, deck: str, players: int, plan: Plan) -> Markup:
    certain, draws = plan
    drawn = []
    for pool, count in draws:
        if len(pool) == count:
            certain = certain + pool
        elif count:
            among = ", ".join(role_names.short(t, role) for role in pool)
            drawn.append(t("mafia-rules-drawn", count=count, among=among))
    key = "mafia-rules-deck-for" if deck == BOX else "mafia-rules-named-deck-for"
    heading = t(key, deck=t.plain(f"mafia-deck-called-{deck}"), players=players)
    is_short = len(set(certain)) <= MOST_LINES
    listed = role_names.counted(t, certain) if is_short else [sides.by_side(t, certain)]
    return lines(heading, *listed, *drawn)
