"""The pages of `/rules`."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from markupsafe import Markup
from msgspec.structs import asdict

from bot.screens.mafia import role_names
from bot.screens.mafia.phrases import house_rules
from bot.screens.protocol import EDITION, RulesPage
from bot.wording.texts import Texts, lines, paragraphs
from engine.mafia import decks
from engine.mafia.decks.plan import Plan
from engine.mafia.options import EXTRA_CRIMINALS, OFF, ON, HouseRules, choice
from engine.mafia.role_parts import Slot, Turn
from engine.mafia.roles import OFFICERS, Role, in_slot

Link: TypeAlias = tuple[str, str]

_CHAPTERS = ("day", "night", "roles", "deck", "rulings")
_RULINGS = ("rulings", "rulings_day", "rulings_night")
_DECKS = {f"deck_{players}": players for players in decks.sizes({})}


def page(t: Texts, page: str, options: Mapping[str, str]) -> RulesPage | None:
    def links(*pages: str) -> list[Link]:
        return [(t.plain(f"mafia-link-{name or 'overview'}"), name) for name in pages]

    def roles(*shown: Role) -> list[Sequence[Link]]:
        return _rows([(role_names.label(t, r), r.value) for r in shown], 2)

    edition = int(options.get(EDITION, decks.EDITION))
    chosen, gang = HouseRules.chosen(options, edition), choice(options, "criminals")
    house = house_rules(t, chosen)
    # Sentences that depend on a house rule get its state as a variable.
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
            order = _night_order(t, decks.pool(options, edition))
            return RulesPage(t("mafia-rules-night", order=order), [links("", "roles")])
        case "house":
            unused = (rule for rule in chosen.offered(edition) if rule not in chosen.in_force)
            off = [t(f"mafia-house-{rule}") for rule in unused]
            on = [t(f"mafia-house-{rule}") for rule in chosen.in_force]
            on += [t(f"mafia-house-{gang}")] if EXTRA_CRIMINALS[gang] else []
            text = paragraphs(
                t("mafia-rules-house"),
                lines(t("mafia-house-on"), *on) if on else None,
                lines(t("mafia-house-off"), *off),
            )
            return RulesPage(text, [links("")])
        case "mayor":
            return RulesPage(t("mafia-rules-mayor"), [links("")])
        case "roles":
            return RulesPage(_roles(t), [*roles(*Role), links("police", "mayor"), links("")])
        case "police":
            return RulesPage(t("mafia-rules-police"), [*roles(*OFFICERS), links("", "roles")])
        case _ if page in _RULINGS:
            others = (other for other in _RULINGS if other != page)
            return RulesPage(t(f"mafia-rules-{page}", **wording), [links(*others), links("")])
        case _ if page in tuple(Role):
            return RulesPage(_role(t, Role(page), wording), [links("", "roles")])
        case _ if page == "deck" or page in _DECKS:
            text, shapes = t("mafia-rules-deck"), decks.sizes(options, edition)
            players = _DECKS.get(page, 0)
            if players in shapes and (plan := decks.plan(players, options, edition)):
                text = _deck(t, players, plan)
            sizes = [(str(players), name) for name, players in _DECKS.items() if players in shapes]
            return RulesPage(text, [*_rows(sizes, 6), links("")])
    return None


def search_words(t: Texts) -> Mapping[str, str]:
    """Maps each word that may follow `/rules` to the page that it opens."""
    found = {str(players): name for name, players in _DECKS.items()}
    for rule in HouseRules.offered(decks.EDITION):
        found[t.plain(f"mafia-option-{rule}").lower()] = "house"
    for role in Role:
        found |= dict.fromkeys(
            (role_names.full(t, role).lower(), role_names.short(t, role).lower()), role.value
        )
    found |= dict.fromkeys(t.plain("mafia-words-overview").split(", "), "")
    for name in (*_CHAPTERS, "house", "mayor", "police", *map(str, Role)):
        found |= dict.fromkeys(t.plain(f"mafia-words-{name}").split(", "), name)
    return found


def _night_order(t: Texts, roles: Sequence[Role]) -> Markup:
    """Roles that have the same line, as the officers do, are listed once."""
    turns: list[tuple[int, str]] = [(Turn.DEN, "den")]
    turns += [(role.turn, role) for role in roles if role.turn is not None]
    steps = dict.fromkeys(t(f"mafia-turn-{name}") for _, name in sorted(turns))
    return lines(*(f"{number}. " + step for number, step in enumerate(steps, 1)))


def _roles(t: Texts) -> Markup:
    def listed(*slots: Slot, conjunction: str | None = None) -> str:
        names = [
            t.plain(f"mafia-listed-{r}" if t.has(f"mafia-listed-{r}") else f"mafia-short-{r}")
            for r in in_slot(*slots)
        ]
        if conjunction is None or len(names) < 2:
            return ", ".join(names)
        return t.plain(f"mafia-list-{conjunction}", rest=", ".join(names[:-1]), last=names[-1])

    loners = listed(Slot.LONER)
    return paragraphs(
        t(
            "mafia-rules-roles",
            officers=listed(Slot.OFFICER, conjunction="or"),
            celebrities=listed(Slot.CELEBRITY),
            criminals=listed(Slot.BANDIT, Slot.BOSS, conjunction="and"),
        ),
        t("mafia-rules-loners", loners=loners) if loners else None,
        t("mafia-rules-which-role"),
    )


def _role(t: Texts, role: Role, wording: Mapping[str, str]) -> Markup:
    return paragraphs(
        lines(
            Markup("<b>{}</b>").format(role_names.title(t, role)), t(f"mafia-goal-{role.side.name}")
        ),
        t(f"mafia-ability-{role}"),
        t("mafia-nick-silence") if role.card.undercover else None,
        t(f"mafia-fine-print-{role}", **wording),
    )


def _deck(t: Texts, players: int, plan: Plan) -> Markup:
    certain, draws = plan
    drawn = []
    for pool, count in draws:
        if len(pool) == count:
            certain = certain + pool
        elif count:
            among = ", ".join(role_names.short(t, role) for role in pool)
            drawn.append(t("mafia-rules-drawn", count=count, among=among))
    return lines(
        t("mafia-rules-deck-for", players=players), *role_names.counted(t, certain), *drawn
    )


def _rows(links: Sequence[Link], width: int) -> list[Sequence[Link]]:
    return [links[start : start + width] for start in range(0, len(links), width)]
