"""The HTTP routes."""

import hmac
from collections.abc import Callable
from urllib.parse import urlsplit

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.board.api import BoardApi
from bot.handlers.routing.dispatch import TryLater, dispatch
from bot.handlers.services import Services
from bot.runtime.config import WEBHOOK_PATH
from bot.runtime.metrics import UPDATES
from bot.store import health
from bot.store.codec import encode
from bot.store.redis_process import disk_is_full, redis_folder
from bot.telegram import updates
from bot.web import gauges

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
MAX_BODY = 1024 * 1024
HEALTH_TIMEOUT = 2.0


class Routes:
    def __init__(self, services: Services, working: Callable[[], bool], board: BoardApi) -> None:
        self._services = services
        self._working = working
        self._board = board
        self._secret = services.config.secret

    def application(self) -> web.Application:
        app = web.Application(client_max_size=MAX_BODY)
        public_url = self._services.config.public_url
        # A proxy may or may not strip the path that PUBLIC_URL ends with.
        for base in {"", urlsplit(public_url or "").path}:
            if public_url:
                app.router.add_post(base + WEBHOOK_PATH, self.webhook)
            app.router.add_get(f"{base}/healthz", self.health)
            app.router.add_get(f"{base}/metrics", self.metrics)
        self._board.install(app)
        return app

    async def webhook(self, request: web.Request) -> web.Response:
        if not _same(request.headers.get(SECRET_HEADER, ""), self._secret):
            return web.Response(status=403)
        try:
            update = updates.parse(await request.read())
        except web.RequestPayloadError:
            return web.Response(status=400)
        if update is None:
            # Answer 200, or Telegram would redeliver it ahead of all later updates.
            UPDATES.labels("other", "malformed").inc()
            return web.Response()
        try:
            answer = await dispatch(self._services, update)
        except TryLater:
            return web.Response(status=503)
        if answer is None:
            return web.Response()
        return web.Response(body=encode(answer), content_type="application/json")

    async def health(self, request: web.Request) -> web.Response:
        config = self._services.config
        trouble = await health.trouble(self._services.store, HEALTH_TIMEOUT)
        if not config.redis_url and disk_is_full(redis_folder(config.data_dir)):
            trouble = health.Trouble.DISK
        checks = {"redis": trouble is None, "workers": self._working()}
        cause = {"cause": trouble} if trouble and trouble is not health.Trouble.UNREACHABLE else {}
        return web.json_response(checks | cause, status=200 if all(checks.values()) else 503)

    async def metrics(self, request: web.Request) -> web.Response:
        token = self._services.config.metrics_token
        if token is None:
            return web.Response(status=403, text="Set METRICS_TOKEN to read this.\n")
        if not _same(
            request.headers.get("Authorization", ""), f"Bearer {token.get_secret_value()}"
        ):
            return web.Response(status=403)
        await gauges.measure(self._services.store)
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})


def _same(given: str, wanted: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), wanted.encode())
