"""One command or tap: who made it, where, and the ways to answer it."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from igroteka.bot import names
from igroteka.bot.delivery import items
from igroteka.bot.groups import Group, Room, locate
from igroteka.bot.handlers.host import Host
from igroteka.bot.handlers.updates import Anchor, Message, User
from igroteka.bot.messages import Keyboard
from igroteka.bot.messages import Message as Outgoing
from igroteka.bot.people import Person, language_of
from igroteka.bot.settings import Settings
from igroteka.bot.store.codec import Unreadable
from igroteka.bot.store.transaction import Mark, Transaction
from igroteka.bot.tables import claims
from igroteka.bot.tables.decline import Decline
from igroteka.bot.tables.lobby import Guest
from igroteka.bot.tables.table import Table
from igroteka.bot.texts import Language, Texts, texts

T = TypeVar("T")


class Answer(NamedTuple):
    """To a tap."""

    text: str = ""
    alert: bool = False
    url: str | None = None


@dataclass(slots=True)
class Request:
    host: Host
    mark: Mark
    user: User
    anchor: Anchor
    chat: int
    """The id that the chat is stored under."""
    room: Room
    settings: Settings
    t: Texts
    """In the chat's language."""

    @classmethod
    async def of(cls, host: Host, mark: Mark, user: User, anchor: Anchor) -> "Request":
        store, default = host.store, host.config.default_language
        chat, room = await locate(store, anchor.chat.id)
        settings = Settings({})
        language = language_of(user.language_code, default) if chat > 0 else default
        with suppress(Unreadable):  # whatever is damaged, the request can be answered
            if chat > 0 and (person := await store.read(Person, chat)):
                language = person.language
            elif chat < 0 and (group := await store.read(Group, chat)):
                settings = Settings(group.settings)
                language = settings.language(default)
        return cls(host, mark, user, anchor, chat, room, settings, texts(language))

    @property
    def private(self) -> bool:
        return self.chat > 0

    @property
    def thread(self) -> int | None:
        return None if self.private else self.anchor.thread

    @property
    def typed(self) -> bool:
        """It is a message, not a tap."""
        return isinstance(self.anchor, Message)

    @property
    def anonymous(self) -> bool:
        """An admin is writing in the group's name."""
        return isinstance(self.anchor, Message) and self.anchor.sender_chat is not None

    @property
    def own_language(self) -> Language:
        return language_of(self.user.language_code, self.host.config.default_language)

    @property
    def guest(self) -> Guest:
        user = self.user
        if self.anonymous:
            raise Decline("anonymous")
        candidates = f"{user.first_name} {user.last_name}", user.username
        # A first name is how people are addressed, and it keeps buttons short.
        fallback = self.t.plain("nameless", number=f"{user.id % 10_000:04}")
        name = names.display_name((user.first_name, *candidates), fallback)
        fuller = names.fuller(user.first_name, user.last_name, user.username)
        return Guest(user.id, name, self.own_language, fuller)

    async def is_admin(self) -> bool:
        if self.private or self.anonymous:
            return True
        return await self.host.is_admin(self.anchor.chat.id, self.user.id)

    async def change(self, decide: Callable[[Transaction], Awaitable[T]]) -> T:
        """The update's one marked commit."""
        return await self.host.store.change(decide, self.mark)

    async def table(self, tx: Transaction) -> Table:
        if table := await claims.table_at(tx, self.chat, self.thread):
            return table
        elsewhere = self.private and await claims.table_of(tx.store, self.user.id)
        raise Decline("game-elsewhere" if elsewhere else "no-game")

    async def peek(self) -> Table | None:
        return await claims.peek(self.host.store, self.room.tables.get(self.thread or 0))

    def post_reply(
        self, tx: Transaction, text: str, keyboard: Keyboard = (), secret: bool = False
    ) -> None:
        to = self.anchor.message_id if self.typed and not self.private else None
        reply = items.Reply(Outgoing(text, keyboard), to, secret, at=tx.now, thread=self.thread)
        items.post(tx, self.chat, reply)

    async def reply(self, text: str, keyboard: Keyboard = ()) -> None:
        async def post(tx: Transaction) -> None:
            self.post_reply(tx, text, keyboard)

        await self.change(post)

    def post_page(self, tx: Transaction, page: Outgoing) -> None:
        """Answer a command with a menu, or turn the menu that was tapped to another page."""
        if self.typed or not self.anchor.date:
            self.post_reply(tx, page.text, page.keyboard)
        else:
            edit = items.Edit(self.anchor.message_id, page, at=tx.now, thread=self.thread)
            items.post(tx, self.chat, edit)

    async def show(self, page: Outgoing) -> None:
        async def post(tx: Transaction) -> None:
            self.post_page(tx, page)

        await self.change(post)
