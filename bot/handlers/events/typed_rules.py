"""Answering a typed question with a page of the rules."""

from dataclasses import replace
from typing import Any

from bot.handlers.commands import rules
from bot.handlers.commands.rules import search
from bot.handlers.request import Request
from bot.screens.listener import Response
from bot.screens.protocol import EDITION, PLAYERS, RulesPage
from bot.tables.model.table import Running
from bot.wording.texts import Texts, lines


def added(
    request: Request, table: Running, t: Texts, response: Response[Any], words: str
) -> Response[Any]:
    """Puts the page that the response names, or a button for it, into its text and keyboard."""
    response = _with_short_answer(response, table.game, words)
    if (name := response.page) is None:
        return response
    text = response.text
    if response.search and words:
        found = (page.name for page in search.named(words, table.game) if page.game == table.game)
        name = next(filter(None, found), name)
        text = text or (None if name else lines(t("typed-rules-nothing"), response.if_not_found))
    setup = table.setup
    options = setup.options | {EDITION: str(setup.edition), PLAYERS: str(setup.players)}
    page = table.registered.screens.rules(t, name, options)
    assert page, name
    if text:
        heading = page.text.partition("\n")[0].striptags()
        label = t.plain("typed-rules-page", page=heading) if name else t.plain("typed-rules")
        page = RulesPage(text, [[(label, name)]])
    shown = rules.as_message(request, table.chat, table.game, page)
    return replace(response, text=page.text, keyboard=shown.keyboard)


def _with_short_answer(response: Response[Any], game: str, words: str) -> Response[Any]:
    if response.short_answer is None:
        return response
    for entry in search.questions(words, game):
        if short := response.short_answer(entry.question):
            offers = (*response.offers, *short.offers)
            page = entry.page.name
            return replace(response, text=short.text, offers=offers, page=page, search=False)
    return response
