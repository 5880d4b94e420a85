"""The answer to `/roles`: the roles of a running game or of a deck, as far as they are public."""

from collections.abc import Collection, Mapping

from bot.screens.decks import DECK
from bot.screens.mafia import role_names, sides
from bot.screens.mafia.decks import wording
from bot.screens.mafia.rules_links import in_rows, links
from bot.screens.protocol import RulesPage
from bot.wording.texts import Texts, paragraphs
from engine.mafia import decks
from engine.mafia.roles import Role
from engine.mafia.view import View

IN_TWO_COLUMNS = 12
"""More buttons than this take three columns, so that the page fits a phone."""


def page(t: Texts, options: Mapping[str, str], view: View | None) -> RulesPage:
    """`view` is the running game's public view, whose `deck` is empty while that is secret."""
    name = decks.chosen(options)
    heading = t("mafia-roles-deck", deck=wording.title(t, name))
    roles: Collection[Role] = ()
    if view and view.deck:
        roles = view.deck
        text = paragraphs(t("mafia-roles-dealt"), sides.listing(t, roles))
    elif view or decks.plan(decks.sizes(options).start, options) is None:
        text = paragraphs(heading, t("mafia-roles-secret"))
    elif name == decks.OWN:
        roles, listed = decks.pool(options), sides.listing(t, decks.own.read(options[DECK]))
        fewest = decks.sizes(options).start
        text = paragraphs(heading, listed, t("mafia-roles-own", fewest=fewest))
    else:
        roles = decks.pool(options)
        text = paragraphs(heading, sides.by_side(t, roles), t("mafia-roles-by-size"))
    each = [(role_names.label(t, role), role.value) for role in Role if role in roles]
    lists = [(t.plain("mafia-roles-link-printed"), "roles"), *links(t, "guests")]
    return RulesPage(text, [*in_rows(each, 2 if len(each) <= IN_TWO_COLUMNS else 3), lists])
