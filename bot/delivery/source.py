"""What the sender needs from the tables whose output it carries."""

from collections.abc import Collection
from typing import NamedTuple, Protocol

from bot.delivery.items import Panel, TableList, VoteCount
from bot.telegram.messages import Message, Picture


class Rendered(NamedTuple):
    message: Message
    phase_began: float
    slow: bool = False
    """Its game may last for weeks, so it stays where it is however much people write."""
    due: float = 0
    """The deadline that it shows, if its game runs on a short clock."""


class File(NamedTuple):
    name: str
    content: bytes
    caption: str


class Source(Protocol):
    async def render(self, panel: Panel, chat: int) -> Rendered | None:
        """The panel as it is now, in that chat's language; none if it has closed."""

    async def table_list(self, item: TableList, chat: int) -> Message: ...

    async def vote_count(self, item: VoteCount, chat: int) -> Message | None:
        """None if the vote is over."""

    async def draw(self, picture: Picture) -> bytes | None:
        """None if it cannot be drawn."""

    async def phase(self, table: str) -> str | None: ...

    async def export(self, table: str, chat: int) -> File | None: ...

    async def export_elsewhere(self, table: str, asker: int) -> None:
        """Files are forbidden where the game was played."""

    async def slow(self, tables: Collection[str]) -> set[str]:
        """Those of them that can wait for days."""

    async def moved(self, chat: int, address: int) -> None:
        """The group has become a supergroup."""

    async def unreachable(self, chat: int, tables: Collection[str]) -> None:
        """These tables' messages to this chat have been given up on."""
