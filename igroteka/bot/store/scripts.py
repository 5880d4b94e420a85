"""Runs the Lua scripts, loading them again whenever Redis has forgotten them."""

import hashlib
from pathlib import Path
from typing import Any

from redis.exceptions import NoScriptError

from igroteka.bot.store.batcher import Batcher
from igroteka.bot.store.codec import encode

_LUA = Path(__file__).parent / "lua"


class Script:
    def __init__(self, name: str) -> None:
        self._source = (_LUA / "prelude.lua").read_bytes() + (_LUA / f"{name}.lua").read_bytes()
        self._sha = hashlib.sha1(self._source, usedforsecurity=False).hexdigest()

    async def __call__(self, run: Batcher, plan: object, *values: bytes) -> Any:
        """The plan holds only strings and lists: Lua's JSON reader would round an id or a time."""
        try:
            return await run("EVALSHA", self._sha, 0, encode(plan), *values)
        except NoScriptError:
            return await run("EVAL", self._source, 0, encode(plan), *values)


COMMIT = Script("commit")
CLAIM = Script("claim")
RELEASE = Script("release")


def moment(at: float | None) -> str:
    return "" if at is None else repr(at)
