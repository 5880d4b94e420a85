"""The playground's HTTP server: the page, its requests, its live feed and the bot's files."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib.resources import files
from pathlib import Path
from urllib.parse import quote

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler

from bot.playground.actions import AnyRequest, Playground, Unknown
from bot.playground.standin.calls import Json
from bot.runtime.config import StartupError

LOOPBACK = "127.0.0.1"
OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]+)?")
PAGE = Path(__file__).parent / "page"
FONTS = ("Roboto-Regular.ttf", "Roboto-Italic.ttf", "Roboto-Medium.ttf")
# Listed here because the system's MIME table may give JavaScript as plain text.
TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".ttf": "font/ttf"}
HEADERS = {
    "Content-Security-Policy": (
        f"default-src 'self'; img-src 'self' data:; frame-src http://{LOOPBACK}:*; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


@asynccontextmanager
async def serving(playground: Playground, port: int) -> AsyncIterator[str]:
    """Serves on loopback and yields the page's URL. Port 0 takes any free port."""
    routes = Routes(playground)
    app = web.Application(middlewares=[only_our_page])
    app.router.add_post("/do", routes.perform)
    app.router.add_get("/feed", routes.feed)
    app.router.add_get("/files/{chat:-?[0-9]{1,20}}/{message:[0-9]{1,20}}", routes.file)
    app.router.add_get("/{name:[^/]*}", routes.asset)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, LOOPBACK, port).start()
        except OSError:
            raise StartupError(f"port {port} is not free: choose another with --port") from None
        yield f"http://{LOOPBACK}:{runner.addresses[0][1]}/"
    finally:
        await runner.cleanup()


@web.middleware
async def only_our_page(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Refuses other sites, which a browser lets reach loopback directly or by DNS rebinding."""
    own_origin = f"http://{request.host}"
    foreign = request.headers.get("Origin", own_origin) != own_origin
    if foreign or not OWN_HOST.fullmatch(request.host):
        raise web.HTTPForbidden(text="The playground answers only its own page, on this computer.")
    response = await handler(request)
    if not response.prepared:
        response.headers.update(HEADERS)
    return response


class Routes:
    def __init__(self, playground: Playground) -> None:
        self._playground = playground
        self._assets = {path.name: path.read_bytes() for path in PAGE.iterdir()} | {
            name: (files("font_roboto") / "files" / name).read_bytes() for name in FONTS
        }

    async def asset(self, request: web.Request) -> web.Response:
        name = request.match_info["name"] or "index.html"
        if name not in self._assets:
            raise web.HTTPNotFound
        return web.Response(body=self._assets[name], content_type=TYPES.get(Path(name).suffix))

    async def perform(self, request: web.Request) -> web.Response:
        try:
            wanted: AnyRequest = msgspec.json.decode(await request.read(), type=AnyRequest)
        except (msgspec.DecodeError, UnicodeError) as error:
            raise web.HTTPBadRequest(text=str(error)) from None
        try:
            return web.json_response(await self._playground.perform(wanted))
        except Unknown as error:
            raise web.HTTPNotFound(text=str(error)) from None

    async def feed(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        with self._playground.watch() as queue:
            forwarding = asyncio.create_task(_forward(queue, socket))
            try:
                # The page sends nothing. Reading only detects that it has disconnected.
                async for _ in socket:
                    pass
            finally:
                forwarding.cancel()
        return socket

    async def file(self, request: web.Request) -> web.Response:
        chat_id, message_id = (int(request.match_info[key]) for key in ("chat", "message"))
        try:
            message = self._playground.message(chat_id, message_id)
        except Unknown:
            raise web.HTTPNotFound from None
        if message.photo:
            return web.Response(body=message.photo.content, content_type="image/jpeg")
        if message.document:
            saved_as = f"attachment; filename*=UTF-8''{quote(message.document.name)}"
            headers = {"Content-Disposition": saved_as}
            return web.Response(body=message.document.content, headers=headers)
        raise web.HTTPNotFound


async def _forward(queue: asyncio.Queue[Json], socket: web.WebSocketResponse) -> None:
    with suppress(ConnectionError):
        while True:
            await socket.send_json(await queue.get())
