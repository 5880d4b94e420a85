"""The interface through which the sender reads tables and reports delivery problems to them."""

from collections.abc import Collection
from typing import NamedTuple, Protocol

from bot.delivery.items import Panel, TableList, VoteCount
from bot.telegram.messages import Message


class Rendered(NamedTuple):
    """A panel's current content, and what the sender needs to know about its phase."""

    message: Message
    phase_began: float
    slow: bool = False
    """Whether the game is slow. Its panel may last for weeks, so it is not reposted after talk."""
    due: float = 0
    """The deadline that the panel shows, or 0 unless its game runs on a short clock."""
    quiet: bool = False
    """The table is in its quiet hours."""


class Invitation(NamedTuple):
    """A call to a group's lobby."""

    message: Message
    group: int
    """The id that the group is stored under."""
    address: int
    """Its id in Telegram."""


class File(NamedTuple):
    name: str
    content: bytes
    caption: str


class Source(Protocol):
    async def render(self, panel: Panel, chat: int) -> Rendered | None:
        """Returns the panel's current content in that chat's language, or None if it has closed."""

    async def table_list(self, item: TableList, chat: int) -> Message: ...

    async def invitation(self, table: str, user: int) -> Invitation | None:
        """Returns this person's call to the lobby, or None if it is no longer of use."""

    async def left_group(self, group: int, user: int) -> None:
        """Reports that a subscriber is no longer in the group."""

    async def vote_count(self, item: VoteCount, chat: int) -> Message | None:
        """Returns the vote's current count, or None if the vote is over."""

    async def wants_pictures(self, chat: int) -> bool:
        """Whether the chat's own settings allow pictures."""

    async def is_quiet(self, table: str) -> bool:
        """Whether the table, which may have finished, is in its quiet hours."""

    async def phase(self, table: str) -> str | None: ...

    async def export(self, table: str, chat: int) -> File | None: ...

    async def export_elsewhere(self, table: str, asker: int) -> None:
        """Sends the record to `asker` in private, because the game's chat forbids files."""

    async def slow(self, tables: Collection[str]) -> set[str]:
        """Returns those that are slow games, finished or not. Their messages can wait for days."""

    async def moved(self, chat: int, address: int) -> None:
        """Reports that the group has become a supergroup with the id `address`."""

    async def unreachable(self, chat: int, tables: Collection[str]) -> None:
        """Reports that the sender has given up delivering these tables' messages to this chat."""
