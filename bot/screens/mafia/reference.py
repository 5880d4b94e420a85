"""The pages of `/rules`."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from markupsafe import Markup
from msgspec.structs import asdict

from bot.screens.mafia.words import (
    ROLE_ICONS,
    house_rules,
    role_counts,
    role_name,
    role_title,
    short_role,
)
from bot.screens.protocol import EDITION, RulesPage
from bot.wording.texts import Texts, lines, paragraphs
from engine.mafia import deck
from engine.mafia.options import GANGS, OFF, ON, HouseRules, choice
from engine.mafia.roles import OFFICERS, Role

Link: TypeAlias = tuple[str, str]

_CHAPTERS = ("day", "night", "roles", "deck", "rulings")
_RULINGS = ("rulings", "rulings_day", "rulings_night")
_DECKS = {f"deck_{players}": players for players in deck.SHAPES}


def page(t: Texts, page: str, options: Mapping[str, str]) -> RulesPage | None:
    def links(*pages: str) -> list[Link]:
        return [(t.plain(f"mafia-link-{name or 'overview'}"), name) for name in pages]

    def roles(*shown: Role) -> list[Sequence[Link]]:
        return _rows([(f"{ROLE_ICONS[r]} {short_role(t, r)}", r.value) for r in shown], 2)

    edition = int(options.get(EDITION, deck.EDITION))
    chosen, gang = HouseRules.chosen(options, edition), choice(options, "criminals")
    house = house_rules(t, chosen)
    # A sentence that a house rule changes is worded for the rules in force.
    rules = asdict(chosen) | {
        "sparing": chosen.allows_sparing(edition),
        "open_leads": chosen.announces_leads(edition),
    }
    wording = {rule: ON if on else OFF for rule, on in rules.items()}
    match page:
        case "":
            text = paragraphs(t("mafia-rules-overview"), house)
            return RulesPage(text, _rows(links(*_CHAPTERS, "house"), 2))
        case "day":
            return RulesPage(
                paragraphs(t("mafia-rules-day", **wording), house), [links("", "night")]
            )
        case "night":
            return RulesPage(t("mafia-rules-night"), [links("", "roles")])
        case "house":
            unused = (rule for rule in chosen.offered(edition) if rule not in chosen.in_force)
            off = [t(f"mafia-house-{rule}") for rule in unused]
            on = [t(f"mafia-house-{rule}") for rule in chosen.in_force]
            on += [t(f"mafia-house-{gang}")] if GANGS[gang] else []
            text = paragraphs(
                t("mafia-rules-house"),
                lines(t("mafia-house-on"), *on) if on else None,
                lines(t("mafia-house-off"), *off),
            )
            return RulesPage(text, [links("")])
        case "mayor":
            return RulesPage(t("mafia-rules-mayor"), [links("")])
        case "roles":
            return RulesPage(
                t("mafia-rules-roles"), [*roles(*Role), links("police", "mayor"), links("")]
            )
        case "police":
            return RulesPage(t("mafia-rules-police"), [*roles(*OFFICERS), links("", "roles")])
        case _ if page in _RULINGS:
            others = (other for other in _RULINGS if other != page)
            return RulesPage(t(f"mafia-rules-{page}", **wording), [links(*others), links("")])
        case _ if page in tuple(Role):
            return RulesPage(_role(t, Role(page), wording), [links("", "roles")])
        case _ if page == "deck" or page in _DECKS:
            since = max(each for each in deck.DECKS if each <= edition)
            dealt = {name: n for name, n in _DECKS.items() if n in deck.DECKS[since]}
            text = t("mafia-rules-deck")
            if page in dealt:
                text = _deck(t, dealt[page], deck.plan(dealt[page], options, edition))
            sizes = [(str(players), name) for name, players in dealt.items()]
            return RulesPage(text, [*_rows(sizes, 6), links("")])
    return None


def words(t: Texts) -> Mapping[str, str]:
    found = {str(players): name for name, players in _DECKS.items()}
    for rule in HouseRules.offered(deck.EDITION):
        found[t.plain(f"mafia-option-{rule}").lower()] = "house"
    for role in Role:
        found |= dict.fromkeys(
            (role_name(t, role).lower(), short_role(t, role).lower()), role.value
        )
    found |= dict.fromkeys(t.plain("mafia-words-overview").split(", "), "")
    for name in (*_CHAPTERS, "house", "mayor", "police", *map(str, Role)):
        found |= dict.fromkeys(t.plain(f"mafia-words-{name}").split(", "), name)
    return found


def _role(t: Texts, role: Role, wording: Mapping[str, str]) -> Markup:
    return paragraphs(
        lines(Markup("<b>{}</b>").format(role_title(t, role)), t(f"mafia-goal-{role.team}")),
        t(f"mafia-ability-{role}"),
        t("mafia-nick-silence") if role is Role.NICK else None,
        t(f"mafia-fine-print-{role}", **wording),
    )


def _deck(t: Texts, players: int, plan: deck.Plan) -> Markup:
    certain, officers, celebrities, draws = plan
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
