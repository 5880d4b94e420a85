"""The pages of a finished game's chronicle, as pictures or as text, and of the part that
computer players played alone.

They open in a message of their own, and turn there, so the result never changes.
"""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from bot.handlers.request import Request
from bot.screens.scene import Scene
from bot.store.codec import Unreadable, decode
from bot.store.transaction import Transaction
from bot.tables.model.decline import Decline
from bot.tables.model.table import Finished, Table
from bot.tables.results import chronicle, played_out
from bot.tables.transact import Answer
from bot.telegram.buttons import Chronicle
from bot.telegram.messages import Button, Message
from bot.wording.texts import paragraphs
from engine.game import PUBLIC


async def tap(request: Request, data: Chronicle) -> Answer:
    """Shows the page here or, if the group is busy or has just had the chronicle, in private."""
    table, services = await _table(request, data), request.services
    opens = data.action == "open"
    if not request.private and (
        await request.is_busy() or (opens and not services.chronicles.spend(request.chat))
    ):
        return Answer(url=replace(data, action="open").link(services.bot_name))
    await _show(request, table, data, anew=opens)
    return Answer()


async def follow_link(request: Request, link: Chronicle) -> None:
    await _show(request, await _table(request, link), link, anew=True)


async def _table(request: Request, data: Chronicle) -> Finished:
    """Returns the table, if this chat may read its chronicle.

    A group's onlookers may read it in private too: it has only what the group was shown.
    """
    try:
        table = await request.services.store.read(Table, data.table)
    except Unreadable:
        table = None
    if isinstance(table, Finished) and table.setup:
        invited = table.venue.has_group_chat or table.seat_of(request.user.id) is not None
        if table.shows_in(request.chat) or (request.private and invited):
            return table.translated(request.t)
    raise Decline("chronicle-gone")


async def _show(request: Request, table: Finished, data: Chronicle, anew: bool) -> None:
    if not request.services.chronicle_pages.spend(request.user.id):
        raise Decline("tap-slow")
    packed = await request.services.store.record(table.id)
    if data.form == "rest":
        page = _played_out_page(table, packed, data)
    else:
        page = _page(table, chronicle.public_events(table, packed), data)

    async def post(tx: Transaction) -> None:
        request.post_page(tx, page, anew=anew)

    await request.change(post)


def _played_out_page(table: Finished, packed: Sequence[bytes], data: Chronicle) -> Message:
    if not (texts := played_out.pages(table, packed)):
        raise Decline("chronicle-gone")
    number, _, arrows = _place(table, data, len(texts))
    return Message(texts[number], (arrows,) if arrows else ())


def _page(table: Finished, events: Sequence[Any] | None, data: Chronicle) -> Message:
    t, game, make = table.t, table.registered.game, table.registered.screens.chronicle
    if make is None or events is None:
        raise Decline("chronicle-gone")
    state = decode(table.state, game.state_type)
    if game.outcome(state) is None:  # the table was closed after a fault, with its roles untold
        raise Decline("chronicle-gone")
    pages = make(game.view(state, PUBLIC), events)
    names = tuple(player.name for player in table.players)
    scene = Scene(t, PUBLIC, names, (None,) * len(names), table=table.id)
    if data.form == "text":
        texts = pages.texts(scene)
        number, heading, arrows = _place(table, data, len(texts))
        keys = arrows, (chronicle.record_button(table),)
        return Message(paragraphs(heading, texts[number]), tuple(filter(None, keys)))
    pictures = pages.pictures(scene)
    number, heading, arrows = _place(table, data, len(pictures))
    keys = arrows, (Chronicle(table.id, "text").button(t.plain("button-chronicle-text")),)
    picture = replace(pictures[number], fallback=paragraphs(heading, t("chronicle-no-picture")))
    return Message(heading, tuple(filter(None, keys)), picture)


def _place(table: Finished, data: Chronicle, count: int) -> tuple[int, str, tuple[Button, ...]]:
    """Returns the page's index, its heading, and the buttons that lead to its neighbours.

    The number of pages depends on the language and the names, so the one asked for may not exist.
    """
    t, number = table.t, min(data.page, count - 1)
    heading = t("chronicle-heading", page=number + 1, count=count)
    arrows = tuple(
        replace(data, page=page, action="turn").button(t.plain(label))
        for page, label in ((number - 1, "button-back"), (number + 1, "button-chronicle-next"))
        if 0 <= page < count
    )
    return number, heading, arrows
