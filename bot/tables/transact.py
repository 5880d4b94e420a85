"""The one way to change a table, whether from a chat, the web board or a timer.

Everything that needs a call to Telegram is worked out first and put in the `Actor`. A command then
runs under the table's lock and is retried after a conflict, so it must not call anything outside or
spend a rate limit.
"""

from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from typing import TypeAlias, TypeVar

from msgspec import Struct

from bot.delivery import items, patience
from bot.store.codec import Unreadable
from bot.store.store import Store
from bot.store.transaction import Mark, Transaction
from bot.tables.model import quiet
from bot.tables.model.decline import Decline
from bot.tables.model.table import Live, T, Table
from bot.telegram.messages import Keyboard, Message
from bot.wording.texts import Language, Texts, texts

R = TypeVar("R")


class Answer(Struct, frozen=True):
    """The reply to a button tap: a toast, an alert or a link to open."""

    text: str = ""
    alert: bool = False
    url: str | None = None


class Actor(Struct, frozen=True):
    """Who asks for a change, and in which chat. With no user it is the bot itself (`SYSTEM`)."""

    user: int = 0
    mark: Mark | None = None
    """Identifies the update, so that a second delivery of it commits nothing."""
    language: Language = "en"
    """The language of the chat where they asked."""
    chat: int = 0
    thread: int | None = None
    typed: int | None = None
    """The id of their message, or None if they tapped a button."""
    admin: bool | None = False
    """Whether they have an admin's rights at the table; None if Telegram did not answer."""

    @property
    def t(self) -> Texts:
        return texts(self.language)

    def is_admin(self) -> bool:
        """Like `admin`, but declines if it is unknown."""
        if self.admin is None:
            raise Decline("admins-unknown")
        return self.admin

    def reply(self, tx: Transaction, text: str, keys: Keyboard = (), secret: bool = False) -> None:
        self.reply_with(tx, Message(text, keys), secret)

    def reply_with(
        self, tx: Transaction, message: Message, secret: bool = False, stamp: str = ""
    ) -> None:
        to = self.typed if self.chat < 0 else None
        reply = items.Reply(
            message, to, secret, stamp, at=tx.now, thread=self.thread, patience=patience.TALK
        )
        items.post(tx, self.chat, reply)


SYSTEM = Actor()
Command: TypeAlias = Callable[[Transaction, T, Actor], Awaitable[R]]


class Gone(Decline):
    """The table does not exist, or is not at the stage that the command needs."""


async def act(
    store: Store,
    actor: Actor,
    name: str,
    stage: type[T],
    command: Command[T, R],
    gone: str = "game-over",
    cache: bool = False,
) -> R:
    """Runs the command on the named table in one transaction, and returns its result.

    If it raises `Decline`, nothing has changed. `gone` is the key of the text for `Gone`. For
    `cache`, see `Store.change`.
    """

    async def decide(tx: Transaction) -> R:
        if not isinstance(table := await tx.load(Table, name), stage):
            raise Gone(gone)
        quiet.set_sound(tx, table)
        return await command(tx, table, actor)

    return await store.change(decide, actor.mark, cache)


async def act_on_each(
    store: Store, names: Iterable[str], command: Command[Live, None], actor: Actor = SYSTEM
) -> None:
    """Runs the command on each of these tables that is live, in separate transactions.

    They carry no mark against a repeated update, so the command must be idempotent.
    """
    for name in names:
        with suppress(Gone, Unreadable):
            await act(store, actor, name, Live, command)


def save(tx: Transaction, table: Live) -> None:
    """Writes a live table, and schedules the next time that it is due."""
    wakes = min(table.next_due(), table.renew_at)
    if wakes != table.wakes:
        table.wakes = wakes
        tx.schedule(table.timer, wakes)
    write(tx, table)


def write(tx: Transaction, table: Table) -> None:
    """Writes a table without scheduling it, and wakes the web boards that show it."""
    tx.save(table.id, table)
    if table.registered.board:
        tx.announce(table.id)
