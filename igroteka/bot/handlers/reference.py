"""`/rules`: each game's reference, found by a word and browsed with buttons."""

import difflib
import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

from igroteka.bot.games import GAMES
from igroteka.bot.groups import Group
from igroteka.bot.handlers.request import Answer, Request
from igroteka.bot.links import deep_link
from igroteka.bot.messages import Button, Message, rows
from igroteka.bot.settings import Settings
from igroteka.bot.tables import claims
from igroteka.bot.tables.decline import Decline
from igroteka.bot.texts import LANGUAGES, Texts, texts

SUGGESTIONS = 3


class Page(NamedTuple):
    game: str
    name: str


async def ask(request: Request, words: str) -> None:
    table = await request.peek()
    if request.private and not table:
        table = await claims.table_of(request.host.store, request.user.id)
    chat, t = table.chat if table else request.chat, request.t
    query = _plain(words)
    page = _find(query, table.game if table else None) if query else None
    if not query and table:
        page = Page(table.game, "")
    if page:
        await request.show(await _render(request, chat, page))
        return
    games = [(t.plain(f"{game}-title"), Page(game, "")) for game in GAMES]
    offered = _nearest(t, query) if query else games
    buttons = [_button(request, chat, label, page) for label, page in offered]
    await request.reply(t("rules-unknown" if query else "rules-which"), rows(buttons, 1))


async def tap(request: Request, data: str) -> Answer:
    chat, page = _parse(data, ":")
    if _busy(request):
        return Answer(url=deep_link(request.host.bot_name, "r", chat, *page))
    await request.show(await _render(request, chat, page))
    return Answer()


async def follow_link(request: Request, payload: str) -> None:
    await request.show(await _render(request, *_parse(payload, "_")))


def game_called(word: str) -> str | None:
    """The game that goes by this name in some language."""
    return next((page.game for page in _index().get(_plain(word), ()) if not page.name), None)


async def _render(request: Request, chat: int, page: Page) -> Message:
    """With the house rules of that chat."""
    table = await request.peek()
    group = await request.host.store.read(Group, chat)
    settings = Settings(group.settings if group else {})
    if table and table.chat == chat and table.steps:
        settings = table.settings
    found = GAMES[page.game].screens.rules(request.t, page.name, settings.options(page.game))
    if found is None:
        raise Decline("tap-unknown")
    keyboard = tuple(
        tuple(_button(request, chat, label, Page(page.game, name)) for label, name in row)
        for row in found.links
    )
    return Message(found.text, keyboard)


def _button(request: Request, chat: int, label: str, page: Page) -> Button:
    if _busy(request):
        return Button(label, url=deep_link(request.host.bot_name, "r", chat, *page))
    return Button(label, f"r:{chat}:{page.game}:{page.name}")


def _busy(request: Request) -> bool:
    """A game needs the group's messages, so pages are turned in private."""
    return bool(request.room.tables) and not request.private


def _parse(data: str, separator: str) -> tuple[int, Page]:
    parts = re.fullmatch(separator.join((r"(-?[0-9]{1,19})", "([a-z]+)", "([a-z0-9_]*)")), data)
    if not parts or parts[2] not in GAMES:
        raise Decline("tap-unknown")
    return int(parts[1]), Page(parts[2], parts[3])


def _find(query: str, current: str | None) -> Page | None:
    if pages := _index().get(query):
        return next((page for page in pages if page.game == current), pages[0])
    first, _, rest = query.partition(" ")
    if game := game_called(first):
        return next((page for page in _index().get(rest, ()) if page.game == game), None)
    return None


def _nearest(t: Texts, query: str) -> list[tuple[str, Page]]:
    words = difflib.get_close_matches(query[:64], _index(), n=20, cutoff=0)
    pages = [*dict.fromkeys(_index()[word][0] for word in words)][:SUGGESTIONS]
    return [(_heading(t, page), page) for page in pages]


def _heading(t: Texts, page: Page) -> str:
    found = GAMES[page.game].screens.rules(t, page.name, Settings({}).options(page.game))
    assert found, page
    return found.text.partition("\n")[0].striptags()


@cache
def _index() -> Mapping[str, list[Page]]:
    index: dict[str, list[Page]] = {}
    for word, page in _words():
        index.setdefault(_plain(word), []).append(page)
    return index


def _words() -> Iterable[tuple[str, Page]]:
    for game, hosted in GAMES.items():
        yield game, Page(game, "")
        for t in map(texts, LANGUAGES):
            yield t.plain(f"{game}-title"), Page(game, "")
            yield from ((w, Page(game, name)) for w, name in hosted.screens.rules_words(t).items())


def _plain(words: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", words.casefold().replace("ё", "е")))
