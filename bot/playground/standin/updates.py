"""Delivers updates to the bot: to its webhook, or to the queue that `getUpdates` reads."""

import asyncio
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Any
from weakref import WeakValueDictionary

import aiohttp
import msgspec
from cachetools import TTLCache

from bot.playground.standin.calls import ApiError, Json
from bot.playground.standin.model import Message
from bot.runtime.clock import Clock

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
ANSWER_WINDOW = 15
"""How long a delivered tap can be answered, in real seconds, whatever the clock's speed."""


@dataclass(frozen=True, slots=True)
class Webhook:
    url: str
    secret: str = ""
    max_connections: int = 40


@dataclass(slots=True)
class Receipt:
    """The result of delivering an `Update`."""

    message: Message | None = None
    """The message that was written or tapped."""
    status: int | None = None
    """The webhook's last HTTP status: 0 if it was unreachable, None if no update was sent."""
    attempts: int = 0
    answered: bool = False
    """Whether a tap has been answered; the fields below are that answer."""
    text: str = ""
    alert: bool = False
    url: str = ""


@dataclass(eq=False, slots=True)
class Update:
    """The Bot API updates for one action: none, one or several. Awaiting it delivers them."""

    updates: "Updates" = field(repr=False)
    payloads: list[Json]
    message: Message | None = None

    def __await__(self) -> Generator[Any, None, Receipt]:
        return self.deliver().__await__()

    async def deliver(self, *, url: str | None = None, retry: bool = True) -> Receipt:
        receipt = Receipt(self.message)
        for payload in self.payloads:
            await self.updates.deliver(payload, receipt, url, retry)
        return receipt


class Updates:
    def __init__(self, clock: Clock) -> None:
        self.webhook: Webhook | None = None
        self.allowed: list[str] = []
        self.spread: Sequence[str] = ()
        """Webhook URLs to use in rotation instead of the registered one."""
        self.retries: Sequence[float] = (0, 2, 4, 8, 16)
        """The delay before each retry, in seconds, which `TIME_SCALE` scales."""
        self.taps: TTLCache[str, Receipt] = TTLCache(maxsize=100_000, ttl=ANSWER_WINDOW)
        """Taps that may still be answered."""
        self.last_error: Json = {}
        self.on_reply: Callable[[Json], None] | None = None
        """Receives the method call that a webhook's response may carry."""
        self._clock = clock
        self._ids = count(100_001)
        self._turns = count()
        self._ordering_locks = WeakValueDictionary[tuple[str, int], asyncio.Lock]()
        self._connections = asyncio.Semaphore(40)
        self._session: aiohttp.ClientSession | None = None
        self._queue: dict[int, tuple[Json, asyncio.Event]] = {}
        self._handed_out: list[int] = []
        self._poller: asyncio.Event | None = None
        self._retrying: set[int] = set()

    @property
    def pending(self) -> int:
        return len(self._queue) + len(self._retrying)

    def build(self, *events: tuple[str, Json], message: Message | None = None) -> Update:
        """Builds an `Update` from (kind, body) pairs, leaving out kinds that the bot has not
        allowed."""
        payloads = [
            {"update_id": next(self._ids), kind: body}
            for kind, body in events
            if (kind in self.allowed if self.allowed else kind != "chat_member")
        ]
        return Update(self, payloads, message)

    def set_webhook(self, webhook: Webhook | None) -> None:
        self.webhook = webhook
        if webhook:
            self._connections = asyncio.Semaphore(webhook.max_connections)
            self._wake_poller()
            for _, released in self._queue.values():
                released.set()

    def drop_pending(self) -> None:
        self._confirm(list(self._queue))

    async def close(self) -> None:
        self._wake_poller()
        if self._session:
            await self._session.close()

    async def deliver(self, payload: Json, receipt: Receipt, url: str | None, retry: bool) -> None:
        if not (url or self.spread or self.webhook) and await self._offer(payload, receipt):
            return
        body = msgspec.json.encode(payload)
        # An update that is being retried blocks later ones with the same ordering key.
        async with self._ordering_locks.setdefault(_ordering_key(payload), asyncio.Lock()):
            for pause in (0, *self.retries) if retry else (0,):
                if pause:
                    await asyncio.sleep(self._clock.span(pause))
                async with self._connections:
                    self._begin_attempt(payload, receipt)
                    receipt.status = await self._post(url or self._next_url(), body)
                if 200 <= receipt.status < 300:
                    break
                self._note_failure(receipt.status)
                self._retrying.add(payload["update_id"])
            self._retrying.discard(payload["update_id"])

    async def poll(self, offset: int, limit: int, timeout: float) -> list[Json]:
        self._wake_poller()
        self._poller = woken = asyncio.Event()
        # Confirm only updates that were returned: one that a test held back may have a lower id.
        self._confirm([each for each in self._handed_out if each < offset and each in self._queue])
        self._handed_out = []
        if not self._queue and not self.webhook:
            with suppress(TimeoutError):
                await asyncio.wait_for(woken.wait(), timeout)
        if self.webhook:
            reason = "can't use getUpdates method while webhook is active"
            raise ApiError(409, f"Conflict: {reason}; use deleteWebhook to delete it first")
        if self._poller is not woken:
            reason = "terminated by other getUpdates request"
            raise ApiError(409, f"Conflict: {reason}; make sure that only one bot is running")
        self._handed_out = sorted(self._queue)[:limit]
        return [self._queue[update_id][0] for update_id in self._handed_out]

    async def _offer(self, payload: Json, receipt: Receipt) -> bool:
        """Queues the update for `getUpdates`. Returns True once confirmed, False if a webhook is
        set."""
        update_id = payload["update_id"]
        _, released = self._queue.setdefault(update_id, (payload, asyncio.Event()))
        self._begin_attempt(payload, receipt)
        self._wake_poller()
        await released.wait()
        if self._queue.pop(update_id, None):
            return False
        receipt.status = 200
        return True

    def _confirm(self, update_ids: list[int]) -> None:
        for update_id in update_ids:
            _, released = self._queue.pop(update_id)
            released.set()

    def _wake_poller(self) -> None:
        if self._poller:
            self._poller.set()

    def _begin_attempt(self, payload: Json, receipt: Receipt) -> None:
        receipt.attempts += 1
        if tap := payload.get("callback_query"):
            self.taps[tap["id"]] = receipt

    def _next_url(self) -> str:
        if self.spread:
            return self.spread[next(self._turns) % len(self.spread)]
        return self.webhook.url if self.webhook else ""

    async def _post(self, url: str, body: bytes) -> int:
        if self._session is None:
            self._session = aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(limit=0),
                cookie_jar=aiohttp.DummyCookieJar(),
                timeout=aiohttp.ClientTimeout(total=60),
            )
        headers = {"Content-Type": "application/json"}
        if self.webhook and self.webhook.secret:
            headers[SECRET_HEADER] = self.webhook.secret
        try:
            request = self._session.post(url, data=body, headers=headers, allow_redirects=False)
            async with request as response:
                reply = await _reply_in(response)
        except (aiohttp.ClientError, TimeoutError):
            return 0
        if self.on_reply and response.ok:
            self.on_reply(reply)
        return response.status

    def _note_failure(self, status: int) -> None:
        reason = f"Wrong response from the webhook: {status}" if status else "Connection refused"
        self.last_error = {"last_error_date": int(self._clock.now()), "last_error_message": reason}


async def _reply_in(response: aiohttp.ClientResponse) -> Json:
    """Returns the method call in a webhook's response, sent as JSON or as a form, or {}."""
    if response.content_type == "multipart/form-data":
        form: Any = aiohttp.MultipartReader(response.headers, response.content)
        return {part.name: await part.text() async for part in form}
    body = await response.read()
    with suppress(msgspec.DecodeError):
        if response.content_type == "application/json":
            return msgspec.json.decode(body, type=dict)
    return {}


def _ordering_key(payload: Json) -> tuple[str, int]:
    """Returns the key within which updates stay in order: the user for taps, otherwise the chat."""
    kind = next(key for key in payload if key != "update_id")
    owner = payload[kind].get("from" if kind == "callback_query" else "chat", {})
    return kind, owner.get("id", 0)
