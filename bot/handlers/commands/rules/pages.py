"""The `/rules` command, and the taps and links that turn its pages."""

from bot.community.groups import Group, locate
from bot.community.settings import Settings
from bot.games import GAMES
from bot.handlers.commands.rules import search
from bot.handlers.request import Request
from bot.handlers.rules_index import Page
from bot.screens.protocol import EDITION, PLAYERS, RulesPage
from bot.tables import lookup
from bot.tables.model.decline import Decline
from bot.tables.model.table import Running
from bot.tables.transact import Answer
from bot.telegram.buttons import Rules
from bot.telegram.messages import Button, Message, rows
from bot.wording.texts import Texts


async def ask(request: Request, words: str) -> None:
    table, t = await request.peek(), request.t
    chat, game = (table.chat, table.game) if table else (request.chat, None)
    pages = search.named(words or game or "", game)
    if len(pages) == 1:
        await request.show(await _render(request, chat, *pages))
        return
    if pages := pages or search.nearest(words):
        text, offered = t("rules-unknown"), [(_heading(t, page), page) for page in pages]
    else:
        text = t("rules-nothing" if words else "rules-which")
        offered = [(t.plain(f"{name}-title"), Page(name, "")) for name in GAMES]
    buttons = [_button(request, chat, label, page) for label, page in offered]
    await request.reply(text, rows(buttons, 1))


async def tap(request: Request, data: Rules) -> Answer:
    if await request.is_busy():
        return Answer(url=data.link(request.services.bot_name))
    await follow_link(request, data)
    return Answer()


async def follow_link(request: Request, link: Rules) -> None:
    if link.game not in GAMES:
        raise Decline("tap-unknown")
    await request.show(await _render(request, link.chat, Page(link.game, link.page)))


async def _render(request: Request, chat: int, page: Page) -> Message:
    """Uses the options of the reader's table in `chat`, else of any table there, else its own."""
    store = request.services.store
    group, (_, reserved) = await store.read(Group, chat), await locate(store, chat)
    tables = [await request.peek(), *await lookup.live_tables(store, reserved.tables)]
    table = next((x for x in tables if x and (x.chat, x.game) == (chat, page.game)), None)
    settings = table.settings if table else Settings(group.settings if group else {})
    options = settings.options(page.game)
    if isinstance(table, Running):
        setup = table.setup
        options = setup.options | {EDITION: str(setup.edition), PLAYERS: str(setup.players)}
    found = GAMES[page.game].screens.rules(request.t, page.name, options)
    if found is None:
        raise Decline("tap-unknown")
    return as_message(request, chat, page.game, found)


def as_message(request: Request, chat: int, game: str, page: RulesPage) -> Message:
    """Returns the page with a button for each of its links."""
    keyboard = tuple(
        tuple(_button(request, chat, label, Page(game, name)) for label, name in row)
        for row in page.links
    )
    return Message(page.text, keyboard, page.picture)


def _button(request: Request, chat: int, label: str, page: Page) -> Button:
    data = Rules(chat, *page)
    return (
        Button(label, url=data.link(request.services.bot_name))
        if _busy(request)
        else data.button(label)
    )


def _busy(request: Request) -> bool:
    """Whether the group has a table. Pages then turn in private, to save its rate limit."""
    return bool(request.reserved.tables) and not request.private


def _heading(t: Texts, page: Page) -> str:
    found = GAMES[page.game].screens.rules(t, page.name, Settings({}).options(page.game))
    assert found, page
    return found.text.partition("\n")[0].striptags()
