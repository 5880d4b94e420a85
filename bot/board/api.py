"""The web board's HTTP API. The page long-polls for the next frame and posts its moves."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Annotated, TypeAlias
from urllib.parse import urlsplit

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler
from msgspec import Meta, Raw, Struct

from bot.board import files, frames, hints, next_game
from bot.board.auth import Caller, find_latest_game, identify, load_context
from bot.board.long_polls import LongPolls
from bot.handlers.services import RateLimit, Services
from bot.runtime.logs import fault, log
from bot.runtime.metrics import FAULTS
from bot.runtime.pool import Pool
from bot.store.codec import NewerFormat, Unreadable, encode
from bot.store.store import REDIS_ERRORS
from bot.tables.model.decline import Decline
from bot.tables.model.table import Finished, Running
from bot.tables.play import moves
from bot.tables.transact import Actor, Command, act
from bot.telegram.mini_app import PATH
from bot.wording.texts import Texts, texts

Endpoint: TypeAlias = Callable[[web.Request, Caller], Awaitable[object]]

MAX_BODY = 1024
READS = 60
"""The burst of reads that one person may make. After it, the limit is ten a second."""
STATUSES = {
    "board-unsigned": 401,
    "board-expired": 401,
    "access-person": 403,
    "board-no-table": 404,
    "board-no-tables": 404,
    "board-unreadable": 400,
    "tap-slow": 429,
    "trouble-request": 500,
    "board-full": 503,
    "board-away": 503,
}
"""The HTTP status for each refusal; any other is 409. The page retries only a 429 or a 5xx."""
MALFORMED = (
    *(msgspec.DecodeError, UnicodeError, RecursionError),
    *(web.HTTPRequestEntityTooLarge, web.RequestPayloadError),
)
WORDS = (
    *("cancel", "close", "got-it", "retry", "story", "missed", "no-story", "help", "hint"),
    *("return", "onlooker", "offline", "unsent", "results", "replay", "previous", "next"),
    *("time-left", "unloaded", "paused", "pause-asked", "pause-quiet", "resume"),
    *("unanswered", "again", "go-there", "to-chat", "later"),
)


class LastFrame(Struct):
    stamp: str = ""
    step: Annotated[int, Meta(ge=0, lt=10**6)] = 0


class MoveRequest(Struct, forbid_unknown_fields=True):
    phase: str
    move: Raw


class BoardApi:
    def __init__(self, services: Services, search_pool: Pool) -> None:
        self._services = services
        self._store = services.store
        self._search_pool = search_pool
        self._long_polls = LongPolls(services.store)
        self._reads = RateLimit(services.store.clock, burst=READS, every=0.1)
        self._hints = RateLimit(services.store.clock, burst=5, every=2)

    def install(self, app: web.Application) -> None:
        # A proxy may or may not strip the path that PUBLIC_URL ends with.
        for base in {PATH, urlsplit(self._services.config.public_url or "").path + PATH}:
            app.add_routes(self._routes(base))
        app.on_shutdown.append(lambda _: self._long_polls.close())

    def _routes(self, base: str) -> list[web.RouteDef]:
        table = f"{base}api/tables/{{table:[0-9a-f]{{1,32}}}}"
        reading = partial(self._guarded, self._reads)
        acting = partial(self._guarded, self._services.taps)
        return [
            web.get(f"{base}api/open", reading(self._open)),
            web.get(table, reading(self._next_frame)),
            web.get(f"{table}/steps/{{step:[0-9]{{1,6}}}}", reading(self._earlier_frame)),
            web.get(f"{table}/hint", self._guarded(self._hints, self._hint)),
            web.get(f"{table}/elsewhere", reading(self._other_table)),
            web.post(f"{table}/again", acting(self._again)),
            web.post(f"{table}/move", acting(self._move)),
            web.post(f"{table}/return", acting(partial(self._act, moves.come_back))),
            web.post(f"{table}/attend", acting(partial(self._act, moves.attend))),
            web.get(f"{base}{{name:.*}}", files.serve),
            web.get(base.removesuffix("/"), files.add_slash),
        ]

    async def _open(self, request: web.Request, caller: Caller) -> object:
        if name := request.query.get("table"):
            context = await load_context(self._store, caller, name)
        else:
            context = await find_latest_game(self._store, caller)
        table, board, t = context.table, context.board, context.t
        words = {word: t.plain(f"board-{word}") for word in WORDS}
        return {
            "table": table.id,
            "game": table.game,
            "language": t.language,
            "words": {"title": t.plain(f"{table.game}-title"), **words, **board.words(t)},
        }

    async def _next_frame(self, request: web.Request, caller: Caller) -> object:
        store, name = self._store, request.match_info["table"]
        seen = msgspec.convert(dict(request.query), LastFrame, strict=False)

        async def check() -> frames.Frame | None:
            context = await load_context(store, caller, name)
            if frames.stamp(context) == seen.stamp:
                return None
            steps = context.table.steps
            entries = await store.record(name, max(seen.step, steps - frames.STORY_STEPS), steps)
            return frames.current(context, entries, store.clock)

        return await self._long_polls.wait(caller.user, name, check)

    async def _earlier_frame(self, request: web.Request, caller: Caller) -> object:
        context = await load_context(self._store, caller, request.match_info["table"])
        step = int(request.match_info["step"])
        if not (isinstance(context.table, Finished) and 0 < step <= context.table.steps):
            raise Decline("board-no-step")
        return frames.earlier(context, await self._store.record(context.table.id, 0, step))

    async def _hint(self, request: web.Request, caller: Caller) -> object:
        context = await load_context(self._store, caller, request.match_info["table"])
        return await hints.hint(self._store, self._search_pool, context)

    async def _other_table(self, request: web.Request, caller: Caller) -> object:
        context = await load_context(self._store, caller, request.match_info["table"])
        return await next_game.other_table(self._store, caller, context.table)

    async def _again(self, request: web.Request, caller: Caller) -> object:
        context = await load_context(self._store, caller, request.match_info["table"])
        return {"text": await next_game.play_again(self._services, caller, context.table)}

    async def _move(self, request: web.Request, caller: Caller) -> None:
        body = await request.clone(client_max_size=MAX_BODY).read()
        chosen = msgspec.json.decode(body, type=MoveRequest)
        await self._act(partial(moves.play, chosen.phase, chosen.move), request, caller)

    async def _act(
        self, command: Command[Running, None], request: web.Request, caller: Caller
    ) -> None:
        actor = Actor(caller.user, language=caller.t.language, chat=caller.user)
        await act(self._store, actor, request.match_info["table"], Running, command)

    def _guarded(self, rate_limit: RateLimit, endpoint: Endpoint) -> Handler:
        """Wraps an endpoint with the checks of signature, age, rate limit and block list.

        Every API route uses it. It also turns each refusal or error into a JSON response.
        """

        async def handle(request: web.Request) -> web.Response:
            if (caller := identify(self._services, request)) is None:
                t = texts(self._services.config.default_language)
                return _refusal(t, Decline("board-unsigned"))
            try:
                if caller.expired:
                    raise Decline("board-expired")
                if not rate_limit.spend(caller.user):
                    raise Decline("tap-slow")
                if caller.user in (await self._services.policy()).blocked:
                    raise Decline("access-person")
                answer = await endpoint(request, caller)
                return _answer(204 if answer is None else 200, answer)
            except Decline as decline:
                return _refusal(caller.t, decline)
            except MALFORMED:
                return _refusal(caller.t, Decline("board-unreadable"))
            except Unreadable:  # the scheduler reports this to the chat and to the log
                return _refusal(caller.t, Decline("board-no-table"))
            except (*REDIS_ERRORS, NewerFormat, ConnectionError):
                return _refusal(caller.t, Decline("board-away"))
            except Exception as error:
                FAULTS.labels("board").inc()
                log.error("a board's request met a fault", **fault(error))
                return _refusal(caller.t, Decline("trouble-request"))

        return handle


def _refusal(t: Texts, decline: Decline) -> web.Response:
    return _answer(STATUSES.get(decline.key, 409), {"text": t.plain(decline.key, **decline.facts)})


def _answer(status: int, content: object) -> web.Response:
    headers = files.HEADERS | {"Cache-Control": "no-store"}
    body = None if content is None else encode(content)
    answer = web.Response(
        status=status, body=body, headers=headers, content_type="application/json"
    )
    if body:
        answer.enable_compression()  # a frame shrinks to about an eighth
    return answer
