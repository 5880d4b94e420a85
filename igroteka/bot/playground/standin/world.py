"""What the Bot API's methods and the people in the chats both act upon."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from igroteka.bot.clock import Clock
from igroteka.bot.playground.standin.calls import Call, Json, bad_request
from igroteka.bot.playground.standin.flood import Flood, Limits
from igroteka.bot.playground.standin.model import Change, Chat, User
from igroteka.bot.playground.standin.updates import Updates

T = TypeVar("T")


class World:
    def __init__(self, clock: Clock, bot: User, limits: Limits) -> None:
        self.clock = clock
        self.bot = bot
        self.users = {bot.id: bot}
        self.chats: dict[int, Chat] = {}
        self.flood = Flood(clock, limits)
        self.updates = Updates(clock)
        self.listeners: list[Callable[[Change], None]] = []
        self.commands: dict[tuple[str, str], list[Json]] = {}
        """Menus by scope, such as "all_group_chats", and language ("" for any)."""
        self.descriptions: dict[str, str] = {}
        self.short_descriptions: dict[str, str] = {}
        self._waiting: set[asyncio.Event] = set()

    def announce(self, change: Change) -> None:
        for listener in self.listeners:
            listener(change)
        self.wake()

    def wake(self) -> None:
        for event in self._waiting:
            event.set()

    async def until(self, condition: Callable[[], T | None], timeout: float = 10) -> T:
        """Wait, in real seconds, for a true value; it is tested after every call and change."""
        event = asyncio.Event()
        self._waiting.add(event)
        try:
            async with asyncio.timeout(timeout):
                while not (value := condition()):
                    event.clear()
                    await event.wait()
                return value
        finally:
            self._waiting.remove(event)

    def user_json(self, user_id: int) -> Json | None:
        user = self.users.get(user_id)
        return user.to_json() if user else None

    def chat_of(self, call: Call) -> Chat:
        """The chat a call names, provided that the bot can reach it."""
        if not call.text("chat_id"):
            raise bad_request("chat_id is empty")
        chat = self.chats.get(call.chat_id or 0)
        if chat is None:
            raise bad_request("chat not found")
        if chat.id != call.chat_id:
            raise bad_request(
                "group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.id
            )
        chat.check_reachable()
        return chat

    def start_payload(self, url: str) -> str | None:
        """What a deep link to the bot carries; None for any other link."""
        link, _, payload = url.removeprefix("https://").partition("?start=")
        plain = payload.isascii() and all(sign.isalnum() or sign in "_-" for sign in payload)
        ours = link.lower() == f"t.me/{self.bot.username}".lower()
        return payload if ours and plain and len(payload) <= 64 else None
