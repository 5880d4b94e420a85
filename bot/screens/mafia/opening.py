"""The opening message: the deck, its roles and the house rules."""

from markupsafe import Markup

from bot.screens.mafia import mayor_lines, phrases, sides
from bot.screens.scene import Scene
from bot.wording.texts import lines, paragraphs
from engine.mafia import decks
from engine.mafia.events import Opened
from engine.mafia.options import BOX
from engine.mafia.view import View


def message(scene: Scene, view: View, opened: Opened) -> Markup:
    t = scene.t
    where = t("mafia-opening-cards", url=scene.bot_url) if scene.bot_url else None
    has_guests = not all(role.is_printed for role in opened.deck)
    return paragraphs(
        lines(t("mafia-opening"), *mayor_lines.chosen(scene, mayor_lines.OPENING)),
        None if sides.has_gang(view.pool) else t("mafia-opening-no-gang"),
        _deck_name(scene, len(view.residents)),
        lines(t("mafia-opening-deck"), sides.listing(t, opened.deck)) if opened.deck else None,
        sides.uncounted(t, "mafia-uncounted-why", opened.deck),
        t("mafia-opening-guests") if has_guests or not opened.deck else None,
        phrases.house_rules(t, opened.house),
        where if scene.venue.has_group_chat else None,
    )


def _deck_name(scene: Scene, players: int) -> Markup | None:
    """Names any deck but the box, or says that the table is too small for it."""
    t, chosen = scene.t, decks.chosen(scene.options)
    if decks.played(players, scene.options) != chosen:
        return phrases.too_few_for_deck(t, scene.options)
    return None if chosen == BOX else t(f"mafia-opening-{chosen}")
