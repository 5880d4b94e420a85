"""The pages of `/rules`: finds each by its name, and writes those about the course of a game."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup
from msgspec.structs import asdict

from bot.screens.mafia import role_names, rules_decks, rules_house, rules_roles, sides
from bot.screens.mafia.rules_links import in_rows, links
from bot.screens.protocol import EDITION, PLAYERS, RulesPage
from bot.wording.texts import Texts, lines, paragraphs
from engine.mafia import decks
from engine.mafia.options import BOX, OFF, ON, HouseRules
from engine.mafia.role_parts import Turn
from engine.mafia.roles import Role

_CHAPTERS = ("day", "night", "roles", "deck", "rulings", "house")
_RULINGS = ("rulings", "rulings_day", "rulings_night")
_GUEST_RULINGS = ("rulings_guests", "rulings_attempts")
_SEARCHED = (*_CHAPTERS, "mayor", "police", "guests", "victory", "decks", *rules_decks.KINDS)


def page(t: Texts, page: str, options: Mapping[str, str]) -> RulesPage | None:
    edition = int(options.get(EDITION, decks.EDITION))
    house, dealt = HouseRules.chosen(options, edition), _as_played(options, edition)
    pool, is_own = decks.pool(dealt, edition), decks.chosen(dealt) == decks.OWN
    has_guests = not all(role.is_printed for role in pool)
    # Sentences that depend on a house rule or on the deck get its state as a variable.
    facts = asdict(house) | {
        "sparing": house.allows_sparing(edition),
        "open_leads": house.announces_leads(edition),
        "guests": has_guests,
        "loners": sides.loners(pool),
        "own_deck": is_own,
    }
    wording = {fact: ON if on else OFF for fact, on in facts.items()}
    match page:
        case "":
            text = paragraphs(t("mafia-rules-overview", **wording), rules_house.in_force(t, house))
            chapters = (*_CHAPTERS, "guests", "victory") if has_guests else _CHAPTERS
            return RulesPage(text, in_rows(links(t, *chapters), 2))
        case "day":
            text = paragraphs(t("mafia-rules-day", **wording), rules_house.in_force(t, house))
            return RulesPage(text, [links(t, "", "night")])
        case "night":
            text = t("mafia-rules-night", order=_night_order(t, pool), **wording)
            return RulesPage(text, [links(t, "", "roles")])
        case "house":
            return rules_house.summary(t, options, edition)
        case "mayor":
            return RulesPage(t("mafia-rules-mayor"), [links(t, "")])
        case "roles":
            return rules_roles.printed(t)
        case "guests":
            return rules_roles.guests(t)
        case "police":
            return rules_roles.police(t, wording)
        case "victory":
            return RulesPage(t("mafia-rules-victory"), [links(t, "", "guests")])
        case _ if page in rules_house.PAGES:
            return rules_house.page(t, page, house, edition)
        case _ if page in _RULINGS:
            others = links(t, *(other for other in _RULINGS if other != page))
            last = links(t, "", "rulings_guests") if has_guests else links(t, "")
            return RulesPage(t(f"mafia-rules-{page}", **wording), [others, last])
        case _ if page in _GUEST_RULINGS:
            others = links(t, *(other for other in _GUEST_RULINGS if other != page))
            return RulesPage(t(f"mafia-rules-{page}"), [others, links(t, "", "guests")])
        case _ if page in tuple(Role):
            return rules_roles.role(t, Role(page), wording)
    return rules_decks.page(t, page, options, edition)


def search_words(t: Texts) -> Mapping[str, str]:
    """Maps each word that may follow `/rules` to the page that it opens."""
    found = rules_decks.search_words(t)
    for rule in HouseRules.offered(decks.EDITION):
        found[t.plain(f"mafia-option-{rule}").lower()] = rules_house.page_of(rule)
    for role in Role:
        found |= dict.fromkeys(
            (role_names.full(t, role).lower(), role_names.short(t, role).lower()), role.value
        )
    found |= dict.fromkeys(t.plain("mafia-words-overview").split(", "), "")
    for name in (*_SEARCHED, *map(str, Role)):
        found |= dict.fromkeys(t.plain(f"mafia-words-{name}").split(", "), name)
    return found


def _as_played(options: Mapping[str, str], edition: int) -> Mapping[str, str]:
    """Returns the options, with the box as the deck if a running game was too small for its own."""
    if PLAYERS in options and decks.played(int(options[PLAYERS]), options, edition) == BOX:
        return {**options, "deck": BOX}
    return options


def _night_order(t: Texts, roles: Sequence[Role]) -> Markup:
    """Roles that have the same line, as the officers do, are listed once."""
    turns: list[tuple[int, str]] = [(Turn.DEN, "den")] if sides.has_gang(roles) else []
    turns += [(role.turn, role) for role in roles if role.turn is not None]
    steps = dict.fromkeys(t(f"mafia-turn-{name}") for _, name in sorted(turns))
    return lines(*(f"{number}. " + step for number, step in enumerate(steps, 1)))
