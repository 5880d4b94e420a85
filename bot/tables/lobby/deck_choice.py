"""A lobby's own choice of deck, which holds for that table and leaves the chat's setting alone."""

from bot.community.settings import Settings, deck_key
from bot.tables.model.decline import Decline
from bot.tables.model.table import Lobby, Table


def choose(table: Lobby, name: str) -> None:
    """`name` is a named deck, or `OWN` for the one that the chat has built."""
    if not (deck := table.settings.resolved_deck(table.game, name)):
        raise Decline("deck-no-own")
    table.deck, table.choosing_deck = deck, False


def keep(table: Lobby, last: Table) -> None:
    """Gives the lobby the last game's deck, unless its chat has chosen another since."""
    if not table.registered.decks:
        return
    key = deck_key(table.game)
    played, usual = last.settings.stored(key), table.settings.stored(key)
    if played != usual and (last.chat != table.chat or Settings(last.chosen).stored(key) == usual):
        table.deck = played


def fewest(table: Lobby) -> int:
    """Returns the fewest players that the table's deck serves, or 0 for a game without decks."""
    decks = table.registered.decks
    return decks.sizes(table.settings.stored(deck_key(table.game)))[0] if decks else 0


def falls_back(table: Lobby) -> bool:
    """Whether the players seated now are too few for the deck, and would play the default one."""
    return max(len(table.players), table.registered.game.min_players) < fewest(table)
