"""`/roles`: the roles of the game that is being played here, or else of the chosen deck."""

from bot.community.groups import Group
from bot.community.settings import Settings
from bot.games import DECKS
from bot.handlers.commands import game_args, rules
from bot.handlers.commands.rules import search
from bot.handlers.game_names import USUAL_GAME, split_game
from bot.handlers.request import Request
from bot.screens.decks import DECK
from bot.tables.model.decline import Decline
from bot.tables.model.position import Position
from bot.tables.model.table import Running
from engine.game import PUBLIC


def understands(words: str) -> bool:
    """Returns whether the words are none, or name a deck, a role or another page of the rules."""
    return not game_args.deck(USUAL_GAME, words)[1] or bool(search.named(words, USUAL_GAME))


async def ask(request: Request, words: str) -> None:
    """With a deck's name, it lists that deck. Any other words are looked up as for `/rules`."""
    game, rest = split_game(words)
    deck, rest = game_args.deck(game, rest)
    if rest or game not in DECKS:
        await rules.ask(request, words)
        return
    tables = [table for table in reversed(await request.tables()) if table.game == game]
    table = max(
        tables, key=lambda x: (request.seated(x), not x.paused, bool(x.steps)), default=None
    )
    chat = table.chat if table else request.chat
    own = await request.services.store.read(Group, chat) or Group()
    settings = table.settings if table else Settings(own.settings)
    options, view = dict(settings.options(game)), None
    if deck:
        if not (resolved := settings.resolved_deck(game, deck)):
            raise Decline("deck-no-own")
        options[DECK] = resolved
    elif isinstance(table, Running):
        options, view = dict(table.setup.options), Position(table).view(PUBLIC)
    page = DECKS[game].roles_page(request.t, options, view)
    message = rules.as_message(request, chat, game, page)
    await request.reply(message.text, message.keyboard)
