"""The `file_id`s of uploaded pictures, which all processes share.

They only save work, so a failure of Redis is treated as a missing id.
"""

from contextlib import suppress

from bot.store.health import REDIS_ERRORS
from bot.store.keys import LIFETIMES, Kind
from bot.store.reader import Reader


async def read(store: Reader, kind: Kind, name: str) -> str | None:
    """Returns the id, if there is one. Reading a fixed picture's id renews its lifetime."""
    with suppress(*REDIS_ERRORS):
        if found := await store.raw(kind, name):
            if kind is Kind.FIXED_PICTURE:
                await store.prolong([(kind, name)])
            return found.decode(errors="replace")
    return None


async def write(store: Reader, kind: Kind, name: str, file_id: str) -> None:
    with suppress(*REDIS_ERRORS):
        await store.run("SET", store.keys(kind, name), file_id, "EX", LIFETIMES[kind])


async def lock_upload(store: Reader, name: str, seconds: float) -> bool:
    """Takes the right to upload a picture for that long. Returns False if another has it."""
    with suppress(*REDIS_ERRORS):
        key = store.keys(Kind.UPLOADING, name)
        return bool(await store.run("SET", key, "", "NX", "PX", round(seconds * 1000)))
    return True


async def unlock_upload(store: Reader, name: str) -> None:
    with suppress(*REDIS_ERRORS):
        await store.run("DEL", store.keys(Kind.UPLOADING, name))
