"""Finds keys by their contents, for the rare cases where no index can be relied on."""

from bot.store import scripts
from bot.store.keys import Kind
from bot.store.reader import Reader

PAGE = 2000
"""Keys scanned by one script call. Redis serves other clients between calls."""


async def mentioning(store: Reader, text: object, *kinds: Kind) -> dict[Kind, set[str]]:
    """Returns, for each kind, the names of the keys whose name or contents hold this text.

    It reads every key of those kinds. The text may be part of a longer word or number.
    """
    prefix, cursor = store.keys.prefix, b"0"
    found: dict[Kind, set[str]] = {kind: set() for kind in kinds}
    while True:
        cursor, keys = await scripts.SEARCH(
            store.run,
            prefix=prefix,
            kinds=dict.fromkeys(kinds, True),
            text=str(text),
            cursor=cursor.decode(),
            count=PAGE,
        )
        for key in keys:
            kind, _, name = key.decode().removeprefix(prefix).partition(":")
            found[Kind(kind)].add(name)
        if cursor == b"0":
            return found
