"""Runs the Lua scripts, sending one whole whenever Redis has forgotten it."""

import hashlib
from pathlib import Path
from typing import Any

from redis.exceptions import NoScriptError

from bot.runtime.logs import log
from bot.runtime.metrics import FAULTS
from bot.store.batcher import Batcher
from bot.store.codec import encode

_LUA = Path(__file__).parent / "lua"


class Script:
    """redis-py's own cannot use the batcher, and in a pipeline it adds a round trip to each."""

    def __init__(self, name: str) -> None:
        prelude, body = ((_LUA / f"{part}.lua").read_bytes() for part in ("prelude", name))
        self._source = prelude + b"return {damaged, (function()\n" + body + b"end)() or false}"
        self._sha = hashlib.sha1(self._source, usedforsecurity=False).hexdigest()

    async def __call__(self, run: Batcher, *values: bytes, **named: object) -> Any:
        """Ids and times go as strings, or Lua would round them."""
        try:
            damaged, result = await run("EVALSHA", self._sha, 0, encode(named), *values)
        except NoScriptError:
            damaged, result = await run("EVAL", self._source, 0, encode(named), *values)
        for key in damaged:
            FAULTS.labels("store").inc()
            log.error("a damaged key is set aside", key=key.decode())
        return result


class Values(list[bytes]):
    """Stored values on their way to a script, beside its named arguments."""

    def add(self, value: bytes) -> int:
        """Gives its place in ARGV."""
        self.append(value)
        return len(self) + 1


COMMIT, PULSE, RENEW = Script("commit"), Script("pulse"), Script("renew")
PROBE, SET_ASIDE, SNAPSHOT = Script("probe"), Script("set_aside"), Script("snapshot")
SEARCH = Script("search")
CLAIM_TABLES, RELEASE_TABLE = Script("claim_tables"), Script("release_table")
CLAIM_CHATS, RELEASE_CHAT = Script("claim_chats"), Script("release_chat")


def moment(at: float | None) -> str:
    return "" if at is None else repr(at)
