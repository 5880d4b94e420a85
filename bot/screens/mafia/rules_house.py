"""The pages of `/rules` about house rules: which are on, and what each does."""

from collections.abc import Iterable, Mapping

from markupsafe import Markup

from bot.screens.mafia import phrases
from bot.screens.mafia.rules_links import in_rows, links
from bot.screens.protocol import RulesPage
from bot.wording.texts import Texts, lines, paragraphs
from engine.mafia.options import EXTRA_CRIMINALS, HouseRules, choice

PAGES = ("house_vote", "house_night", "house_exits")
MOST_EXPLAINED = 2
"""If more rules than this are on, other pages only name them."""
MOST_NAMED = 4
_PAGE_OF = {
    **dict.fromkeys(("night_first", "boss_decides"), "house_night"),
    **dict.fromkeys(("last_words", "hidden_roles", "see_all"), "house_exits"),
}


def page_of(rule: str) -> str:
    return _PAGE_OF.get(rule, "house_vote")


def summary(t: Texts, options: Mapping[str, str], edition: int) -> RulesPage:
    house, gang = HouseRules.chosen(options, edition), choice(options, "criminals")
    off = (rule for rule in house.offered(edition) if rule not in house.in_force)
    on = lines(
        _names(t, house.in_force), t(f"mafia-house-{gang}") if EXTRA_CRIMINALS[gang] else None
    )
    text = paragraphs(t("mafia-rules-house"), _on_and_off(t, on, _names(t, off)))
    return RulesPage(text, in_rows(links(t, *_pages(edition), ""), 2))


def page(t: Texts, name: str, house: HouseRules, edition: int) -> RulesPage:
    rules = [rule for rule in house.offered(edition) if page_of(rule) == name]
    on = lines(*(t(f"mafia-house-{rule}") for rule in rules if rule in house.in_force))
    off = lines(*(t(f"mafia-house-{rule}") for rule in rules if rule not in house.in_force))
    text = paragraphs(t(f"mafia-rules-{name}"), _on_and_off(t, on, off))
    return RulesPage(text, [links(t, "", "house")])


def in_force(t: Texts, house: HouseRules) -> Markup | None:
    """Returns the rules that are on, for the foot of another page."""
    if len(house.in_force) <= MOST_EXPLAINED:
        return phrases.house_rules(t, house)
    names, more = _names(t, house.in_force[:MOST_NAMED]), len(house.in_force) - MOST_NAMED
    return lines(
        t("mafia-house"), t("mafia-day-and-more", some=names, more=more) if more > 0 else names
    )


def _pages(edition: int) -> list[str]:
    return [name for name in PAGES if name in map(page_of, HouseRules.offered(edition))]


def _names(t: Texts, rules: Iterable[str]) -> str:
    return " · ".join(t.plain(f"mafia-option-{rule}") for rule in rules)


def _on_and_off(t: Texts, on: str, off: str) -> Markup:
    return paragraphs(
        on and lines(t("mafia-house-on"), on), off and lines(t("mafia-house-off"), off)
    )
