"""The pages of `/rules`."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from markupsafe import Markup

from igroteka.bot.screens.mafia.words import (
    ROLE_ICONS,
    house_rules,
    role_counts,
    role_name,
    role_title,
    short_role,
)
from igroteka.bot.screens.protocol import RulesPage
from igroteka.bot.texts import Texts, lines, paragraphs
from igroteka.engine.mafia import deck
from igroteka.engine.mafia.options import HouseRules
from igroteka.engine.mafia.roles import Role

Link: TypeAlias = tuple[str, str]

_CHAPTERS = ("day", "night", "roles", "deck", "rulings")
_RULINGS = ("rulings", "rulings_day", "rulings_night")
_DECKS = {f"deck_{players}": players for players in deck.SHAPES}


def page(t: Texts, page: str, options: Mapping[str, str]) -> RulesPage | None:
    def links(*pages: str) -> list[Link]:
        return [(t.plain(f"mafia-link-{name or 'overview'}"), name) for name in pages]

    house = house_rules(t, HouseRules.chosen(options))
    match page:
        case "":
            text = paragraphs(t("mafia-rules-overview"), house)
            return RulesPage(text, _rows(links(*_CHAPTERS, "house"), 2))
        case "day":
            return RulesPage(paragraphs(t("mafia-rules-day"), house), [links("", "night")])
        case "night":
            return RulesPage(t("mafia-rules-night"), [links("", "roles")])
        case "house":
            every = (t(f"mafia-house-{rule}") for rule in HouseRules.__struct_fields__)
            text = paragraphs(t("mafia-rules-house"), house or lines(t("mafia-house-off"), *every))
            return RulesPage(text, [links("")])
        case "roles":
            roles = [(f"{ROLE_ICONS[role]} {short_role(t, role)}", role.value) for role in Role]
            return RulesPage(t("mafia-rules-roles"), [*_rows(roles, 2), links("")])
        case _ if page in _RULINGS:
            others = (other for other in _RULINGS if other != page)
            return RulesPage(t(f"mafia-rules-{page}"), [links(*others), links("")])
        case _ if page in tuple(Role):
            return RulesPage(_role(t, Role(page)), [links("", "roles")])
        case _ if page == "deck" or page in _DECKS:
            text = _deck(t, _DECKS[page], options) if page in _DECKS else t("mafia-rules-deck")
            sizes = [(str(players), name) for name, players in _DECKS.items()]
            return RulesPage(text, [*_rows(sizes, 6), links("")])
    return None


def words(t: Texts) -> Mapping[str, str]:
    found = {
        f"{word} {players}".strip(): name
        for name, players in _DECKS.items()
        for word in ("", *t.plain("mafia-words-deck").split(", "))
    }
    for role in Role:
        found |= dict.fromkeys(
            (role_name(t, role).lower(), short_role(t, role).lower()), role.value
        )
    found |= dict.fromkeys(t.plain("mafia-words-overview").split(", "), "")
    for name in (*_CHAPTERS, "house", *map(str, Role)):
        found |= dict.fromkeys(t.plain(f"mafia-words-{name}").split(", "), name)
    return found


def _role(t: Texts, role: Role) -> Markup:
    return paragraphs(
        lines(Markup("<b>{}</b>").format(role_title(t, role)), t(f"mafia-goal-{role.team}")),
        t(f"mafia-ability-{role}"),
        t("mafia-nick-silence") if role is Role.NICK else None,
        t(f"mafia-fine-print-{role}"),
    )


def _deck(t: Texts, players: int, options: Mapping[str, str]) -> Markup:
    certain, officers, celebrities, draws = deck.plan(players, options)
    drawn = []
    for pool, count in ((officers, 1), (celebrities, draws)):
        if len(pool) == count:
            certain = certain + pool
        elif count:
            among = ", ".join(short_role(t, role) for role in pool)
            drawn.append(t("mafia-rules-drawn", count=count, among=among))
    return lines(t("mafia-rules-deck-for", players=players), *role_counts(t, certain), *drawn)


def _rows(links: Sequence[Link], width: int) -> list[Sequence[Link]]:
    return [links[start : start + width] for start in range(0, len(links), width)]
