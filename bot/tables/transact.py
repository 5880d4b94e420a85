"""The one way to change a table, for the chat, the web board and the clock alike.

All that needs Telegram is worked out first and put in the `Actor`. A command then runs under the
table's lock, again after any conflict, so it calls nothing outside and spends nothing.
"""

from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias, TypeVar

from bot.delivery import items
from bot.store.codec import Unreadable
from bot.store.store import Store
from bot.store.transaction import Mark, Transaction
from bot.tables.model.decline import Decline
from bot.tables.model.table import Live, T, Table
from bot.telegram.messages import Keyboard, Message
from bot.wording.texts import Language, Texts, texts

R = TypeVar("R")


class Answer(NamedTuple):
    """To a tap."""

    text: str = ""
    alert: bool = False
    url: str | None = None


@dataclass(frozen=True, slots=True)
class Actor:
    """Who asks for a change, and where. With no user, it is the clock or the bot itself."""

    user: int = 0
    mark: Mark | None = None
    language: Language = "en"
    """Of the chat where they asked."""
    chat: int = 0
    thread: int | None = None
    typed: int | None = None
    """The id of their message, if they did not tap."""
    admin: bool | None = False
    """None if Telegram would not say."""

    @property
    def t(self) -> Texts:
        return texts(self.language)

    def is_admin(self) -> bool:
        if self.admin is None:
            raise Decline("admins-unknown")
        return self.admin

    def reply(self, tx: Transaction, text: str, keys: Keyboard = (), secret: bool = False) -> None:
        self.reply_with(tx, Message(text, keys), secret)

    def reply_with(self, tx: Transaction, message: Message, secret: bool = False) -> None:
        to = self.typed if self.chat < 0 else None
        reply = items.Reply(message, to, secret, at=tx.now, thread=self.thread)
        items.post(tx, self.chat, reply)


SYSTEM = Actor()
Command: TypeAlias = Callable[[Transaction, T, Actor], Awaitable[R]]


class Gone(Decline):
    """The table is not there, or not at the stage that the command is for."""


async def act(
    store: Store,
    actor: Actor,
    name: str,
    stage: type[T],
    command: Command[T, R],
    gone: str = "game-over",
) -> R:
    """Raises `Decline`, and then nothing has changed."""

    async def decide(tx: Transaction) -> R:
        if not isinstance(table := await tx.load(Table, name), stage):
            raise Gone(gone)
        return await command(tx, table, actor)

    return await store.change(decide, actor.mark)


async def act_on_each(
    store: Store, names: Iterable[str], command: Command[Live, None], actor: Actor = SYSTEM
) -> None:
    """One commit for each that is live. They carry no mark, so it must be safe to repeat."""
    for name in names:
        with suppress(Gone, Unreadable):
            await act(store, actor, name, Live, command)


def save(tx: Transaction, table: Live) -> None:
    """Write the table together with the time at which it next needs attention."""
    wakes = min(table.next_due(), table.keep_at)
    if wakes != table.wakes:
        table.wakes = wakes
        tx.schedule(table.timer, wakes)
    write(tx, table)


def write(tx: Transaction, table: Table) -> None:
    tx.save(table.id, table)
    if table.registered.board:
        tx.announce(table.id)
