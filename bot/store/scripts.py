"""Runs the Lua scripts by EVALSHA, and by EVAL when Redis does not have one cached."""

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
    """A script from `lua/`, with the prelude.

    redis-py's `Script` is not used: it cannot go through the batcher, and in a pipeline it adds a
    SCRIPT EXISTS round trip to every call.
    """

    def __init__(self, name: str) -> None:
        prelude, body = ((_LUA / f"{part}.lua").read_bytes() for part in ("prelude", name))
        self._source = prelude + b"return {damaged, (function()\n" + body + b"end)() or false}"
        self._sha = hashlib.sha1(self._source, usedforsecurity=False).hexdigest()

    async def __call__(self, run: Batcher, *values: bytes, **named: object) -> Any:
        """Runs the script. Pass ids and times as strings, or Lua would round them."""
        try:
            damaged, result = await run("EVALSHA", self._sha, 0, encode(named), *values)
        except NoScriptError:
            damaged, result = await run("EVAL", self._source, 0, encode(named), *values)
        for key in damaged:
            FAULTS.labels("store").inc()
            log.error("a damaged key is set aside", key=key.decode())
        return result


class Values(list[bytes]):
    """The packed values that a script gets after its named arguments."""

    def add(self, value: bytes) -> int:
        """Appends a value and returns its index in ARGV."""
        self.append(value)
        return len(self) + 1


COMMIT, HEARTBEAT, RENEW = Script("commit"), Script("heartbeat"), Script("renew")
PROBE, SET_ASIDE = Script("probe"), Script("set_aside")
SEARCH = Script("search")
LEASE_TABLES, RELEASE_TABLE = Script("lease_tables"), Script("release_table")
LEASE_CHATS, RELEASE_CHAT = Script("lease_chats"), Script("release_chat")


def lua_time(at: float | None) -> str:
    """Formats a time for a script, at full precision. None becomes an empty string."""
    return "" if at is None else repr(at)
