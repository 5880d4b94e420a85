"""The HTTP routes."""

import asyncio
import hmac
from collections.abc import Callable
from urllib.parse import urlsplit

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from igroteka.bot.config import WEBHOOK_PATH
from igroteka.bot.handlers import updates
from igroteka.bot.handlers.dispatch import TryLater, dispatch
from igroteka.bot.handlers.host import Host
from igroteka.bot.metrics import UPDATES
from igroteka.bot.store.codec import encode
from igroteka.bot.store.store import AWAY
from igroteka.bot.web import gauges

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
MAX_BODY = 1024 * 1024
HEALTH_TIMEOUT = 2.0


class Routes:
    def __init__(self, host: Host, working: Callable[[], bool]) -> None:
        self._host = host
        self._working = working
        self._secret = host.config.secret

    def application(self) -> web.Application:
        app = web.Application(client_max_size=MAX_BODY)
        if url := self._host.config.webhook_url:
            # A proxy may or may not strip the path that PUBLIC_URL ends with.
            for path in {WEBHOOK_PATH, urlsplit(url).path}:
                app.router.add_post(path, self.webhook)
        app.router.add_get("/healthz", self.health)
        app.router.add_get("/metrics", self.metrics)
        return app

    async def webhook(self, request: web.Request) -> web.Response:
        if not _same(request.headers.get(SECRET_HEADER, ""), self._secret):
            return web.Response(status=403)
        update = updates.parse(await request.read())
        if update is None:
            # Anything but 200 would have Telegram send it again, ahead of all that follows it.
            UPDATES.labels("other", "malformed").inc()
            return web.Response()
        try:
            answer = await dispatch(self._host, update)
        except TryLater:
            return web.Response(status=503)
        if answer is None:
            return web.Response()
        body = encode({"method": "answerCallbackQuery", **answer})
        return web.Response(body=body, content_type="application/json")

    async def health(self, request: web.Request) -> web.Response:
        try:
            await asyncio.wait_for(self._host.store.ping(), HEALTH_TIMEOUT)
            redis = True
        except AWAY:
            redis = False
        checks = {"redis": redis, "workers": self._working()}
        return web.json_response(checks, status=200 if all(checks.values()) else 503)

    async def metrics(self, request: web.Request) -> web.Response:
        token = self._host.config.metrics_token
        if token is None:
            return web.Response(status=403, text="Set METRICS_TOKEN to read this.\n")
        if not _same(
            request.headers.get("Authorization", ""), f"Bearer {token.get_secret_value()}"
        ):
            return web.Response(status=403)
        await gauges.measure(self._host.store)
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})


def _same(given: str, wanted: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), wanted.encode())
