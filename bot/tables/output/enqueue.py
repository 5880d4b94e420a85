"""Putting a table's notices and panels into its viewers' outboxes."""

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import TypeAlias, TypeVar

from msgspec.structs import replace

from bot.delivery import items, patience, plain
from bot.delivery.items import AnyItem, Panel
from bot.screens.scene import Scene
from bot.store.transaction import Transaction
from bot.tables.model.table import Live, Running, T, Table
from bot.tables.output import headings
from bot.telegram.buttons import bot_url
from bot.telegram.messages import Button, Keyboard, Message
from bot.wording.texts import Language, Texts
from engine.game import PUBLIC, Seat, Viewer

R = TypeVar("R")
L = TypeVar("L", bound=Live)
Writer: TypeAlias = Callable[[T], R]
"""Renders something for one language.

It gets the table translated, so `table.t` is the reader's.
"""


def scene_for(table: Running, viewer: Viewer, in_group: bool = False) -> Scene:
    """Returns the scene for a viewer: in their own language, or with `in_group` in the table's."""
    timing = table.timing_for(viewer)
    users = tuple([player.user for player in table.players])
    return Scene(
        t=table.t if in_group else table.t_for(viewer),
        viewer=viewer,
        names=tuple([player.name for player in table.players]),
        users=users,
        options=table.setup.options,
        table=table.id,
        phase=timing.phase,
        deadline=timing.shown,
        seconds=0 if table.pause else timing.shown_seconds,
        paused=table.paused,
        reminded=timing.reminded,
        venue=table.venue,
        pace=table.pace,
        barred=tuple([users.index(user) for user in table.banned if user in users]),
        draft=_draft(table, viewer),
        group_url=table.group_url,
        bot_url=bot_url(table.bot_name),
        story=table.story,
    )


def headed(table: Table, viewer: Viewer, message: Message) -> Message:
    """Puts the table's name above the message, if the table's pace asks for that."""
    return _with_heading(table, viewer, message) if table.pace.heads_every_message else message


def pictured(table: Table, viewer: Viewer, message: Message, shared: bool = False) -> Message:
    """Removes the picture if the table plays without them, or marks one that several chats get."""
    if message.picture is None or not table.settings.pictures:
        return plain.without_picture(message)
    shared = shared or len(table.addresses(viewer)) > 1
    return replace(message, picture=replace(message.picture, shared=shared))


def _with_heading(table: Table, viewer: Viewer, message: Message) -> Message:
    private = viewer is not PUBLIC or table.venue.copies_public_messages
    return message.under(headings.heading(table.t_for(viewer), table, where=private))


def group_button(t: Texts, table: Table) -> Keyboard:
    """Returns a button that leads from a private chat to the table's group, if it has a link."""
    return ((Button(t.plain("button-group"), url=table.group_url),),) if table.group_url else ()


def tell(tx: Transaction, table: Table, key: str, /, **facts: int | str) -> None:
    """Posts the text `key` to the whole table."""
    notify(tx, table, PUBLIC, lambda table: Message(table.t(key, **facts)))


def tell_by_name(tx: Transaction, table: Table, key: str, /, **facts: int | str) -> None:
    """Like `tell`, under the table's name, for news that could be about any table in the chat."""

    def named(table: Table) -> Message:
        message = Message(table.t(key, **facts))
        # `notify` may add the name already, and a game with one reader needs none.
        if table.pace.heads_every_message or table.venue.has_one_reader:
            return message
        return _with_heading(table, PUBLIC, message)

    notify(tx, table, PUBLIC, named)


def notify(tx: Transaction, table: T, viewer: Viewer, write: Writer[T, Message]) -> None:
    """Posts a notice in each of the viewer's chats."""
    notify_all(tx, table, viewer, lambda table: [write(table)])


def notify_all(
    tx: Transaction, table: T, viewer: Viewer, write: Writer[T, Iterable[Message]], stamp: str = ""
) -> None:
    def write_headed(table: T) -> list[Message]:
        return [pictured(table, viewer, headed(table, viewer, each)) for each in write(table)]

    for chat, thread, messages in _written(table, viewer, write_headed):
        for message in messages:
            secret = viewer is not PUBLIC
            notice = items.Notice(message, table.id, secret, stamp, at=tx.now, thread=thread)
            items.post(tx, chat, notice)


def amend(tx: Transaction, table: T, stamp: str, write: Writer[T, Message]) -> None:
    """Rewrites the public notice that was posted with this stamp, in each of its chats."""

    def write_headed(table: T) -> Message:
        return pictured(table, PUBLIC, headed(table, PUBLIC, write(table)))

    for chat, thread, message in _written(table, PUBLIC, write_headed):
        items.post(tx, chat, items.Amend(stamp, message, at=tx.now, thread=thread))


def open_panel(tx: Transaction, table: Live, viewer: Viewer, key: str, pin: bool = False) -> None:
    # With the step in its name, a panel is never taken for an earlier one that is still closing.
    panel = Panel(table.id, viewer, f"{key}.{table.steps}")
    table.panels.append(panel)
    _post(tx, table, viewer, items.Open, panel, pin=pin)


def key_of(panel: Panel | None) -> str | None:
    """Returns the key that the game's screens gave the panel."""
    return panel.key.partition(".")[0] if panel else None


def refresh(tx: Transaction, table: Live, viewer: Viewer, patience: int = 0) -> None:
    """Queues an edit of the viewer's panel."""
    if panel := table.panel_of(viewer):
        _post(tx, table, viewer, items.Refresh, panel, patience=patience)


def show_news(
    tx: Transaction, table: Live, viewer: Viewer, prompted: Collection[Seat] = ()
) -> None:
    """Queues an edit of the viewer's panel that can wait, unless one of `prompted` reads it."""
    if not (panel := table.panel_of(viewer)):
        return
    is_copy = viewer is PUBLIC and table.venue.copies_public_messages
    for chat, thread in table.addresses(viewer):
        is_prompt = _read_by_any(table, chat, prompted)
        wait = 0 if is_prompt else patience.COPY if is_copy else patience.NEWS
        items.post(tx, chat, items.Refresh(panel, at=tx.now, thread=thread, patience=wait))


def remind_with_panel(tx: Transaction, table: Running, awaited: Collection[Seat]) -> None:
    """Posts the public panel again. That is urgent only where one of `awaited` reads it."""
    if not (panel := table.panel_of(PUBLIC)):
        return
    for chat, thread in table.addresses(PUBLIC):
        if _read_by_any(table, chat, awaited):
            items.post(tx, chat, items.Open(panel, at=tx.now, thread=thread))
        else:
            repost = items.Repost(panel, at=tx.now, thread=thread, patience=patience.COPY)
            items.post(tx, chat, repost)


def refresh_deadline(tx: Transaction, table: Live) -> None:
    """Refreshes the panels of everyone who may know of the current phase."""
    for panel in table.panels:
        if table.knows_phase(panel.viewer):
            refresh(tx, table, panel.viewer)


def repost_panel(tx: Transaction, table: Live, viewer: Viewer, urgent: bool = False) -> bool:
    """Posts the viewer's panel again at the bottom of the chat. Returns False if they have none."""
    if panel := table.panel_of(viewer):
        _post(tx, table, viewer, items.Open if urgent else items.Repost, panel)
    return panel is not None


def close_panel(
    tx: Transaction, table: L, viewer: Viewer, write: Writer[L, Message | None] = lambda table: None
) -> None:
    """Replaces the panel with what `write` returns, or deletes it if that is None."""
    if panel := table.panel_of(viewer):
        table.panels.remove(panel)
        wait = patience.RECORD if viewer is PUBLIC else patience.TIDYING
        for chat, thread, last in _written(table, viewer, write):
            final = last and pictured(table, viewer, last)
            items.post(tx, chat, items.Close(panel, final, at=tx.now, thread=thread, patience=wait))


def dismiss(tx: Transaction, table: Live, seat: Seat, farewell: str) -> None:
    """Deletes a leaving player's panels and says farewell, if leaving stops their messages."""
    player = table.players[seat]
    if not table.venue.leaving_stops_messages or player.gone or not player.user:
        return
    reminder = table.reminder if isinstance(table, Running) else None
    for panel in filter(None, (table.panel_of(PUBLIC), table.panel_of(seat), reminder)):
        items.post(tx, player.user, items.Close(panel, at=tx.now))
    notice = Message(table.t_for(seat)(farewell))
    items.post(tx, player.user, items.Notice(notice, at=tx.now))
    player.gone = True


def post_reminder(tx: Transaction, table: Running, write: Writer[Running, Message | None]) -> None:
    table.reminder = Panel(table.id, PUBLIC, f"!{table.steps}")
    for chat, thread, message in _written(table, PUBLIC, write):
        items.post(tx, chat, items.Open(table.reminder, message, at=tx.now, thread=thread))


def remove_reminder(tx: Transaction, table: Running) -> None:
    if table.reminder:
        _post(tx, table, PUBLIC, items.Close, table.reminder)
        table.reminder = None


def _read_by_any(table: Table, chat: int, seats: Collection[Seat]) -> bool:
    """Returns whether one of these people reads this chat of the table. A group has them all."""
    return any(chat < 0 or table.players[seat].user == chat for seat in seats)


def _draft(table: Running, viewer: Viewer) -> str:
    """Returns the half-made choice to show. A panel shows one only if nobody else can see it."""
    if viewer is not PUBLIC:
        return table.drafts.get(viewer, "")
    return "".join(table.drafts.values()) if table.venue.has_one_reader else ""


def _written(table: T, viewer: Viewer, write: Writer[T, R]) -> Iterator[tuple[int, int | None, R]]:
    """Yields each of the viewer's chats and topics, with what `write` gives in its language."""
    by_language: dict[Language, R] = {}
    for chat, thread in table.addresses(viewer):
        t = table.t_in(chat)
        if t.language not in by_language:
            by_language[t.language] = write(table.translated(t))
        yield chat, thread, by_language[t.language]


def _post(
    tx: Transaction,
    table: Live,
    viewer: Viewer,
    kind: Callable[..., AnyItem],
    *fields: object,
    **options: object,
) -> None:
    for chat, thread in table.addresses(viewer):
        items.post(tx, chat, kind(*fields, at=tx.now, thread=thread, **options))
