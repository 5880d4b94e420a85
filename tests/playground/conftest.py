import shutil

import aiohttp
import pytest
from aiohttp import web
from playwright.async_api import async_playwright

from bot.playground.actions import Playground
from bot.playground.fast_clock import FastClock
from bot.playground.standin import NO_LIMITS, Button, Message, Telegram
from bot.playground.web import serving
from bot.runtime.clock import Clock
from tests.conftest import need

BROWSERS = ("chromium", "chromium-browser", "google-chrome")


class StillClock(Clock):
    time = 1_800_000_000.0

    def now(self):
        return self.time


class Api:
    """A bare Bot API client, so that tests see exactly what is on the wire."""

    def __init__(self, session, telegram):
        self.session = session
        self.base = f"{telegram.url}/bot{telegram.token}"

    async def body(self, method, *, upload=None, **params):
        request = {"json": params}
        if upload:
            form = aiohttp.FormData({name: str(value) for name, value in params.items()})
            form.add_field(upload[0], upload[1], filename="upload.bin")
            request = {"data": form}
        async with self.session.post(f"{self.base}/{method}", **request) as response:
            body = await response.json()
            assert response.status == body.get("error_code", 200)
            return body

    async def __call__(self, method, **params):
        body = await self.body(method, **params)
        assert body["ok"], body
        return body["result"]

    async def refusal(self, method, **params):
        return (await self.body(method, **params))["description"]


class Hook:
    """A webhook that records its updates, and responds with its `statuses` and `answer`."""

    def __init__(self):
        self.url = ""
        self.updates = []
        self.requests = []
        self.statuses = []
        self.answer = None

    async def handle(self, request):
        update = await request.json()
        self.updates.append(update)
        self.requests.append(request)
        if self.statuses:
            return web.Response(status=self.statuses.pop(0))
        if self.answer and (tap := update.get("callback_query")):
            call = {"method": "answerCallbackQuery", "callback_query_id": tap["id"]}
            return web.json_response(call | self.answer)
        return web.Response()


@pytest.fixture
def clock():
    return StillClock()


@pytest.fixture
async def telegram(clock):
    async with Telegram(clock, limits=NO_LIMITS) as telegram:
        yield telegram


@pytest.fixture
async def api(telegram):
    async with aiohttp.ClientSession() as session:
        yield Api(session, telegram)


@pytest.fixture
async def hook(api):
    hook = Hook()
    app = web.Application()
    app.router.add_post("/{path}", hook.handle)
    runner = web.AppRunner(app)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    hook.url = f"http://127.0.0.1:{runner.addresses[0][1]}/hook"
    await api("setWebhook", url=hook.url, secret_token="carrots")
    yield hook
    await runner.cleanup()


@pytest.fixture
def judy(telegram):
    return telegram.person("Judy", "Hopps")


@pytest.fixture
def nick(telegram):
    return telegram.person("Ник", language_code="ru")


@pytest.fixture
def group(telegram, judy, nick):
    return telegram.group("Precinct 1", judy, nick)


@pytest.fixture
async def site_url(telegram, hook):
    """The playground's URL, with a fake bot that answers every command with one button."""

    def answer(change):
        message = change.message
        if change.kind == "sent" and (message.service or message.text.startswith("/")):
            keyboard = ((Button("Go on", "on"),),)
            reply = Message(message.chat, telegram.bot, "Heard", keyboard=keyboard)
            message.chat.post(reply)

    async def open_tables(chat):
        return sum(message.text == "/go" for message in telegram.chats[chat].messages)

    playground = Playground(telegram, FastClock(), open_tables)
    telegram.listeners.append(answer)
    async with serving(playground, 0) as url:
        yield url


@pytest.fixture
async def browser():
    program = need(next(filter(None, map(shutil.which, BROWSERS)), None), "chromium")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=program)
        yield browser
        await browser.close()


@pytest.fixture
async def page(browser):
    """A page in headless Chromium. The test fails if a script on it throws."""
    page = await browser.new_page(locale="en-US", viewport={"width": 1000, "height": 600})
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    yield page
    assert not errors
