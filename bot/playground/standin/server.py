"""The Bot API's HTTP server: parses and dispatches calls, logs them, and injects faults."""

import asyncio
import inspect
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from email.utils import formatdate
from typing import TypeAlias

import msgspec
from aiohttp import web

from bot.playground.standin.bot_methods import BotMethods
from bot.playground.standin.calls import (
    ApiError,
    Call,
    Fault,
    Json,
    Upload,
    bad_request,
    too_many_requests,
)
from bot.playground.standin.message_methods import MessageMethods
from bot.playground.standin.state import TelegramState

FaultHook: TypeAlias = Callable[[Call], Fault | None]

MAX_BODY = 50 * 2**20


class Server:
    def __init__(
        self, state: TelegramState, token: str, log_size: int | None, fault: FaultHook
    ) -> None:
        self.calls = deque[Call](maxlen=log_size)
        self.refused = deque[Call](maxlen=log_size)
        self._state = state
        self._token = token
        self._fault = fault
        # Telegram ignores the case of a method's name: `send_message` serves "sendMessage".
        self._methods: dict[str, Callable[[Call], object]] = {
            name.replace("_", ""): method
            for methods in (BotMethods(state), MessageMethods(state))
            for name, method in inspect.getmembers(methods, inspect.ismethod)
            if not name.startswith("_")
        }
        app = web.Application(client_max_size=MAX_BODY)
        app.router.add_route("*", "/bot{token}/{method}", self._handle)
        app.on_response_prepare.append(self._date)
        self._runner = web.AppRunner(
            app, access_log=None, handler_cancellation=True, shutdown_timeout=0.1
        )

    async def start(self, port: int) -> str:
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", port, backlog=1024).start()
        return f"http://127.0.0.1:{self._runner.addresses[0][1]}"

    async def stop(self) -> None:
        await self._runner.cleanup()

    def perform_webhook_reply(self, reply: Json) -> None:
        """Performs the method call in a webhook's response. The bot is not told its result."""
        if name := str(reply.pop("method", "")):
            call = Call(name, reply, self._state.clock.now())
            try:
                if not name.lower().startswith("get"):
                    self._perform(call)
            except ApiError as error:
                self._refuse(call, error)
            self._log(call)

    async def _date(self, request: web.Request, response: web.StreamResponse) -> None:
        response.headers["Date"] = formatdate(self._state.clock.now(), usegmt=True)

    async def _handle(self, request: web.Request) -> web.Response:
        call = Call(request.match_info["method"], {}, self._state.clock.now())
        try:
            if request.match_info["token"] != self._token:
                well_formed = ":" in request.match_info["token"]
                raise ApiError(401, "Unauthorized") if well_formed else ApiError(404, "Not Found")
            await _read(request, call)
            if fault := self._fault(call):
                return await self._fail(request, call, fault)
            size = sum(len(upload.content) for upload in call.uploads.values())
            if delay := self._state.flood.upload_delay(size):
                await asyncio.sleep(delay)
            result = self._perform(call)
            if inspect.isawaitable(result):
                result = await result
            response = _respond({"ok": True, "result": result})
        except ApiError as error:
            self._refuse(call, error)
            response = _respond(error.to_json(), error.status)
        self._log(call)
        return response

    def _perform(self, call: Call) -> object:
        method = self._methods.get(call.method.lower())
        if method is None:
            raise ApiError(404, "Not Found")
        return method(call)

    async def _fail(self, request: web.Request, call: Call, fault: Fault) -> web.Response:
        if fault.after:
            with suppress(ApiError):
                if inspect.isawaitable(result := self._perform(call)):
                    await result
        call.fault = fault
        statuses = {"flood": 429, "error": fault.status, "garbage": 200, "refuse": 400}
        call.status = statuses.get(fault.kind, 0)
        self._log(call)
        match fault.kind:
            case "flood":
                return _respond(too_many_requests(fault.retry_after).to_json(), 429)
            case "error":
                return _respond(ApiError(fault.status, "Server Error").to_json(), fault.status)
            case "refuse":
                return _respond(bad_request(fault.reason).to_json(), 400)
            case "garbage":
                return web.Response(body=b"<html>\xff\xfe not what was asked for")
            case "hang":
                await asyncio.sleep(fault.seconds)
        if request.transport:
            request.transport.abort()
        return web.Response()

    def _refuse(self, call: Call, error: ApiError) -> None:
        call.status, call.description = error.status, error.description
        self.refused.append(call)

    def _log(self, call: Call) -> None:
        call.uploads.clear()
        self.calls.append(call)
        self._state.wake()


async def _read(request: web.Request, call: Call) -> None:
    call.params.update(request.query)
    if request.content_type == "application/json":
        try:
            call.params.update(msgspec.json.decode(await request.read(), type=dict))
        except msgspec.DecodeError:
            raise bad_request("can't parse JSON object") from None
        return
    for name, value in (await request.post()).items():
        if isinstance(value, web.FileField):
            with value.file as file:
                call.uploads[name] = Upload(value.filename, file.read())
        else:
            call.params[name] = value if isinstance(value, str) else value.decode()


def _respond(body: Json, status: int = 200) -> web.Response:
    return web.Response(
        body=msgspec.json.encode(body), status=status, content_type="application/json"
    )
