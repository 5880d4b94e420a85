"""One command or tap: who made it, where, and the ways to answer it."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

from msgspec.structs import replace

from bot.community.groups import Group, Reservations, locate
from bot.community.people import Person
from bot.community.settings import Settings
from bot.delivery import items, pacing, plain
from bot.delivery.outbox import Outbox
from bot.handlers.game_names import game_among
from bot.handlers.services import Services
from bot.store.codec import Unreadable
from bot.store.due import Address
from bot.store.transaction import Mark, Transaction
from bot.tables import lookup
from bot.tables.model.decline import Decline
from bot.tables.model.player import Guest
from bot.tables.model.table import Live, Table
from bot.tables.output import headings
from bot.tables.transact import Actor, Command, act
from bot.telegram import updates
from bot.telegram.messages import Button, Keyboard, Message
from bot.telegram.updates import Anchor, User
from bot.wording import names
from bot.wording.locales import language_of
from bot.wording.texts import Language, Texts, texts

T = TypeVar("T")
MENU_SLOTS = pacing.GROUP_SLOTS - pacing.RESERVE - 3
"""After this many messages in a minute, the rate limit is about to delay a group's menus."""
Test: TypeAlias = Callable[[Live], object]


class WhichTable(Decline):
    """A message could be meant for several tables, so its writer is asked which."""

    def __init__(
        self, tables: Sequence[Table], key: str = "which-table", also: tuple[Button, ...] = ()
    ) -> None:
        super().__init__(key)
        self.tables = tables
        self.also = also
        """Buttons for choices that are not tables."""


@dataclass(slots=True)
class Request:
    services: Services
    mark: Mark
    user: User
    anchor: Anchor
    """The message that they sent, or the one whose button they tapped."""
    chat: int
    """The id that the chat is stored under."""
    reserved: Reservations
    """The tables that use this chat."""
    settings: Settings
    t: Texts
    """The texts in the chat's language."""
    words: str = ""
    """The text after the command."""
    chosen: str | None = None
    """The table that they picked when asked which one they meant."""
    heading: str = ""
    """Names the table that the request was taken to mean, if there were several."""

    @classmethod
    async def of(cls, services: Services, mark: Mark, user: User, anchor: Anchor) -> "Request":
        store, default = services.store, services.config.default_language
        chat, reserved = await locate(store, anchor.chat.id)
        settings = Settings({})
        language = language_of(user.language_code, default) if chat > 0 else default
        with suppress(Unreadable):  # whatever is damaged, the request can be answered
            if chat > 0 and (person := await store.read(Person, chat)):
                language = person.language
            elif chat < 0 and (group := await store.read(Group, chat)):
                settings = Settings(group.settings)
                language = settings.language(default)
        return cls(services, mark, user, anchor, chat, reserved, settings, texts(language))

    @property
    def private(self) -> bool:
        return self.chat > 0

    @property
    def thread(self) -> int | None:
        return None if self.private else self.anchor.thread

    @property
    def typed(self) -> bool:
        """It is a message, not a tap."""
        return isinstance(self.anchor, updates.Message)

    @property
    def anonymous(self) -> bool:
        """It was sent in the name of a chat, as an anonymous admin's messages are."""
        return isinstance(self.anchor, updates.Message) and self.anchor.sender_chat is not None

    @property
    def own_language(self) -> Language:
        return language_of(self.user.language_code, self.services.config.default_language)

    @property
    def guest(self) -> Guest:
        """The sender, as someone who could take a seat. Declines if they are anonymous."""
        if self.anonymous:
            raise Decline("anonymous")
        return self._as_guest(self.user)

    @property
    def replied_to(self) -> Guest | None:
        """The person whose message the command replies to."""
        quoted = self.anchor.replied_to if isinstance(self.anchor, updates.Message) else None
        if not quoted or quoted.sender_chat:
            return None
        return self._as_guest(quoted.sender) if quoted.sender and not quoted.sender.is_bot else None

    def _as_guest(self, user: User) -> Guest:
        name, fuller, _ = names.profile(user.first_name, user.last_name, user.username)
        name = name or self.t.plain("nameless", number=f"{user.id % 10_000:04}")
        return Guest(user.id, name, self.own_language, fuller, user.username)

    @property
    def actor(self) -> Actor:
        typed = self.anchor.message_id if self.typed else None
        return Actor(self.user.id, self.mark, self.t.language, self.chat, self.anchor.place, typed)

    async def with_rights(self, table: Live | None = None) -> Actor:
        """Returns the actor with `admin` filled in, for this chat or, in private, for the table.

        It may call Telegram.
        """
        admin: bool | None = True
        if self.private and table and table.host is None:
            admin = await self.is_admin_of(table.chat)
        elif self.private and table:
            admin = table.host == self.user.id
        elif not (self.private or self.anonymous):
            admin = await self.services.is_admin(self.anchor.chat.id, self.user.id)
        return replace(self.actor, admin=admin)

    async def is_admin_of(self, chat: int) -> bool | None:
        """`chat` is the id that the group is stored under, which may predate an upgrade."""
        moved = await self.services.store.read(Address, chat)
        return await self.services.is_admin(moved.chat if moved else chat, self.user.id)

    async def check_admin(self, refusal: str = "admins-only") -> None:
        if not (await self.with_rights()).is_admin():
            raise Decline(refusal)

    async def tables(self) -> list[Live]:
        """Returns this topic's live tables or, in private, all of the sender's."""
        if self.private:
            return await lookup.tables_of(self.services.store, self.user.id)
        return await lookup.live_tables(self.services.store, self.reserved.at(self.thread))

    def seated(self, table: Live) -> bool:
        return table.seat_of(self.user.id) is not None

    async def choose(self, *likely: Test, gone: str = "no-game") -> Live:
        """Returns the table that the request is about, or raises `WhichTable`.

        Each test in `likely` narrows the choice, unless it would leave no table.
        """
        tables = await self.tables()
        several = len(tables) > 1
        if self.chosen:
            tables, gone = [table for table in tables if table.id == self.chosen], "game-over"
        elif tables and (game := game_among(self.words)):
            tables = [table for table in tables if table.game == game]
            if not tables:
                raise Decline("no-such-table", game=self.t.plain(f"{game}-title"))
        for test in likely:
            tables = [table for table in tables if test(table)] or tables
        if len(tables) > 1:
            raise WhichTable(tables)
        if not tables:
            raise Decline(gone)
        if several:
            self.heading = headings.heading(self.t, tables[0], where=self.private)
        return tables[0]

    async def peek(self) -> Live | None:
        """Returns the newest table here, preferring the sender's own.

        Use it where a guess is harmless.
        """
        return max(reversed(await self.tables()), key=self.seated, default=None)

    async def act(
        self,
        command: Command[Live, T],
        table: Live | str | None = None,
        with_rights: bool = False,
        gone: str = "no-game",
    ) -> T:
        """Runs a command on the given table, or else on the one that `choose` returns."""
        store, table = self.services.store, table or await self.choose(gone=gone)
        name, actor = table if isinstance(table, str) else table.id, self.actor
        if with_rights:
            actor = await self.with_rights(
                await lookup.live_table(store, name) if self.private else None
            )
        try:
            return await act(store, actor, name, Live, command, gone)
        except Unreadable:
            raise Decline(gone) from None

    async def change(self, decide: Callable[[Transaction], Awaitable[T]]) -> T:
        """Runs the update's main transaction, which commits only once if the update is repeated."""
        return await self.services.store.change(decide, self.mark)

    async def is_busy(self) -> bool:
        """Returns whether the group has a table or is near its rate limit.

        Menus then open in private, to leave the group's messages for the game.
        """
        if self.private or self.reserved.tables:
            return not self.private
        [stored] = await self.services.store.outboxes([self.chat])
        clock = self.services.store.clock
        lately = clock.now() - clock.span(pacing.WINDOW)
        return sum(at > lately for at in Outbox.read(stored).chat_state.sent) >= MENU_SLOTS

    async def reply(self, text: str, keyboard: Keyboard = ()) -> None:
        async def post(tx: Transaction) -> None:
            self.actor.reply(tx, text, keyboard)

        await self.change(post)

    def post_page(
        self, tx: Transaction, page: Message, stamp: str = "", anew: bool = False
    ) -> None:
        """Answer a command with a menu, or turn the menu that was tapped to another page.

        `anew` leaves the tapped message alone. `stamp` lets an `items.Amend` edit the page later.
        """
        if anew or self.typed or not self.anchor.date:
            self.actor.reply_with(tx, plain.in_one_message(page), stamp=stamp)
        else:
            message_id, address = self.anchor.message_id, self.anchor.chat.id
            photo, thread = bool(self.anchor.photo), self.actor.thread
            edit = items.Edit(
                message_id, page, stamp, photo, at=tx.now, thread=thread, address=address
            )
            items.post(tx, self.chat, edit)

    async def show(self, page: Message) -> None:
        async def post(tx: Transaction) -> None:
            self.post_page(tx, page)

        await self.change(post)
