"""python-telegram-bot's `Bot` over aiohttp, as its own HTTP client slows down under concurrency."""

import math
import os
import time
import warnings
from datetime import timedelta
from email.utils import mktime_tz, parsedate_tz
from typing import Any

import aiohttp
from msgspec import json
from telegram import Bot
from telegram.error import RetryAfter, TelegramError, TimedOut
from telegram.request import BaseRequest, RequestData

from bot.runtime.clock import Clock
from bot.runtime.config import Config
from bot.runtime.metrics import API_CALLS
from bot.runtime.proxy import Proxy
from bot.telegram import network
from bot.telegram.mini_app import MiniApp

READ_TIMEOUT = 15.0
"""In seconds. Telegram may delay a request by 8 s and still carry it out."""
TRUSTED_FOR = 5.0
"""Seconds after an answer for which Telegram is assumed to be up."""
PROBE_TIMEOUT = 3.0

# Opts in to `RetryAfter.retry_after` as a timedelta; the integer is deprecated.
os.environ.setdefault("PTB_TIMEDELTA", "1")
# `Channel` makes raw calls on purpose.
warnings.filterwarnings("ignore", "Please use 'Bot.")


class Transport(BaseRequest):
    """Makes the HTTP requests, counts consecutive failures and corrects the clock from answers."""

    def __init__(self, clock: Clock, proxy: Proxy | None = None) -> None:
        self._clock = clock
        self._proxy = proxy
        self._session: aiohttp.ClientSession | None = None
        self.answered_at = -math.inf
        self.failures = 0
        """The number of consecutive calls that got no answer, a malformed one or a 5xx."""

    @property
    def read_timeout(self) -> float:
        return READ_TIMEOUT

    async def initialize(self) -> None:
        if self._session is None:
            self._session = network.open_session(self._proxy)

    async def shutdown(self) -> None:
        if self._session:
            await self._session.close()
            self._session = None

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        seconds = read_timeout if isinstance(read_timeout, int | float) else READ_TIMEOUT
        return await self.send(url, _form(request_data), seconds)

    async def send(self, url: str, form: object, seconds: float) -> tuple[int, bytes]:
        assert self._session
        status, began = 0, time.monotonic()
        try:
            timeout = aiohttp.ClientTimeout(total=seconds)
            async with self._session.post(url, data=form, timeout=timeout) as response:
                body = await response.read()
            if not body.lstrip().startswith(b"{"):  # not from Telegram: a proxy's error page, say
                raise network.not_telegram(response.status, by_proxy=self._proxy is not None)
            status = response.status
            if date := parsedate_tz(response.headers.get("Date", "")):
                self._clock.set_by(mktime_tz(date), within=time.monotonic() - began)
            return status, body
        except TimeoutError:
            raise TimedOut from None
        except network.ERRORS as error:
            raise network.no_answer(error) from None
        finally:
            API_CALLS.labels(url.rpartition("/")[2], status).inc()
            if 0 < status < 500:
                self.answered_at, self.failures = self._clock.now(), 0
            else:
                self.failures += 1


class Api:
    def __init__(self, config: Config, clock: Clock) -> None:
        self._clock = clock
        self.transport = Transport(clock, config.proxy)
        self.bot = Bot(
            config.token,
            base_url=f"{config.api_origin}/bot",
            request=self.transport,
            get_updates_request=self.transport,
        )
        self.mini_app = MiniApp(self.bot, config.public_url)

    async def reachable(self) -> bool:
        """Whether Telegram is up. It makes a call only if there has been no recent answer."""
        lately = self._clock.now() - self.transport.answered_at < self._clock.span(TRUSTED_FOR)
        if lately and not self.transport.failures:
            return True
        try:
            await self.bot.get_me(read_timeout=PROBE_TIMEOUT)
        except TelegramError:
            return not self.transport.failures
        return True


def retry_seconds(error: RetryAfter) -> float:
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


def _form(request: RequestData | None) -> object:
    if request is None:
        return None
    if not request.contains_files:
        return aiohttp.BytesPayload(
            json.encode(request.parameters), content_type="application/json"
        )
    form = aiohttp.FormData(request.json_parameters)
    for field, (name, content, kind) in request.multipart_data.items():
        form.add_field(field, content, filename=name, content_type=kind)
    return form
