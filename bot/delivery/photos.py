"""Sends a picture by its `file_id` if it has one. If not, one chat uploads it while others wait.

Times here are real seconds whatever the bot's time scale, as they are spent on real work.
"""

import asyncio
import hashlib
import time
from contextlib import suppress

from cachetools import TTLCache
from telegram.error import BadRequest

from bot.delivery.channel import PhotoCall, SentPhoto
from bot.delivery.drawings import Drawings
from bot.delivery.failures import Failure, classify
from bot.runtime.version import fingerprint
from bot.store import file_ids
from bot.store.keys import LIFETIMES, Kind
from bot.store.reader import Reader
from bot.telegram.messages import Picture

URGENT_WAIT = 0.7
"""The longest that a chat's pictures may together hold up a role card or a prompt."""
URGENT_WINDOW = 4.0
"""Waits that follow each other within this time count together."""
LONG_WAIT = 6.0
"""The longest wait for any other picture."""
UPLOAD_LOCK = 0.45
"""After this long, another chat uploads the picture too, in case the first upload is stuck."""
POLL = 0.03
"""How often to look for the result of another process's upload."""
SPACED_BYTES = 100_000
"""Telegram delays and then refuses repeated uploads of a file that is larger than this."""


class NoPicture(Exception):
    """The message must go as text. No call has taken effect."""


class Photos:
    """Each process has one."""

    def __init__(self, store: Reader, drawings: Drawings, always_wait: bool = False) -> None:
        """With `always_wait`, an urgent picture is waited for as long as any other."""
        self._always_wait = always_wait
        self._store = store
        self._drawings = drawings
        self._release = fingerprint()
        self._ids: TTLCache[str, str] = TTLCache(4096, LIFETIMES[Kind.SHARED_PICTURE])
        self._uploads: dict[str, asyncio.Event] = {}
        """For each picture that this process is uploading, an event that is set at the end."""
        self._waited: TTLCache[int, float] = TTLCache(4096, URGENT_WINDOW)
        """By chat."""

    async def send(self, chat: int, picture: Picture, call: PhotoCall, urgent: bool) -> SentPhoto:
        """Makes the call with a `file_id` or a JPEG. Raises `NoPicture` if both are late."""
        name, refused = self._name(picture), set[str]()
        urgent = urgent and not self._always_wait
        while True:
            photo = await self._obtain(chat, picture, name, refused, urgent)
            if isinstance(photo, bytes):
                return await self._upload(picture, name, photo, call)
            try:
                return await call(photo)
            except BadRequest as error:
                # Telegram has many ways to refuse an id, so any unknown reason is taken for one.
                if classify(error) is not Failure.REJECTED or len(refused) > 1:
                    raise
                refused.add(photo)

    async def _obtain(
        self, chat: int, picture: Picture, name: str, refused: set[str], urgent: bool
    ) -> str | bytes:
        began, waited = time.monotonic(), self._waited.get(chat, 0)
        deadline = began + (max(URGENT_WAIT - waited, POLL) if urgent else LONG_WAIT)
        try:
            return await self._id_or_jpeg(picture, name, refused, deadline)
        finally:
            if urgent and (spent := time.monotonic() - began) > 2 * POLL:
                self._waited[chat] = waited + spent

    async def _id_or_jpeg(
        self, picture: Picture, name: str, refused: set[str], deadline: float
    ) -> str | bytes:
        """Returns an id that has not been refused, or the JPEG if this chat is to upload it."""
        if known := await self._known_id(picture, name, refused):
            return known
        jpeg = await self._drawings.jpeg(picture, deadline - time.monotonic())
        if jpeg is None:
            raise NoPicture
        while _kind(picture):
            locked = await file_ids.lock_upload(self._store, name, UPLOAD_LOCK)
            if known := await self._known_id(picture, name, refused):
                if locked:
                    await file_ids.unlock_upload(self._store, name)
                return known
            if locked:
                break
            if time.monotonic() >= deadline:
                if len(jpeg) > SPACED_BYTES:
                    raise NoPicture
                break
            with suppress(TimeoutError):
                await asyncio.wait_for(self._uploads.get(name, asyncio.Event()).wait(), POLL)
        return jpeg

    async def _known_id(self, picture: Picture, name: str, refused: set[str]) -> str | None:
        known = self._ids.get(name)
        if (not known or known in refused) and (kind := _kind(picture)):
            known = await file_ids.read(self._store, kind, name)
            if known and known not in refused:
                self._ids[name] = known
        return None if known in refused else known

    async def _upload(self, picture: Picture, name: str, jpeg: bytes, call: PhotoCall) -> SentPhoto:
        ended, kind = self._uploads.setdefault(name, asyncio.Event()), _kind(picture)
        try:
            sent = await call(jpeg)
            if sent.file_id:
                self._ids[name] = sent.file_id
                if kind:
                    await file_ids.write(self._store, kind, name, sent.file_id)
            return sent
        finally:
            self._uploads.pop(name, None)
            if kind:
                await file_ids.unlock_upload(self._store, name)
            ended.set()

    def _name(self, picture: Picture) -> str:
        """Returns a hash that changes with the spec, and with the code and texts that draw it."""
        described = f"{self._release} {picture.game} {picture.spec}"
        return hashlib.blake2s(described.encode(), digest_size=12).hexdigest()


def _kind(picture: Picture) -> Kind | None:
    """Returns the kind of key for the picture's id, or None if no other chat will need it."""
    if picture.fixed:
        return Kind.FIXED_PICTURE
    return Kind.SHARED_PICTURE if picture.shared else None
