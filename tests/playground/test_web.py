import aiohttp
import pytest

from bot.playground.actions import Playground
from bot.playground.fast_clock import FastClock
from bot.playground.web import serving
from bot.runtime.config import StartupError


@pytest.fixture
async def site(site_url):
    async with aiohttp.ClientSession(site_url) as session:
        yield session


@pytest.fixture
async def snapshot(site):
    await site.post("/do", json={"do": "enter", "language": "ru"})
    async with site.ws_connect("/feed") as feed:
        return await feed.receive_json()


def commands(hook):
    return [text for update in hook.updates if (text := update.get("message", {}).get("text"))]


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "games.example"},
        {"Host": "localhost.games.example"},
        {"Origin": "https://games.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
async def test_only_the_page_itself_is_answered(site, hook, headers):
    entry = await site.post("/do", json={"do": "enter", "language": "en"}, headers=headers)
    assert entry.status == 403
    assert not hook.updates
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await site.ws_connect("/feed", headers=headers)


async def test_the_page_may_load_nothing_from_elsewhere(site):
    page = await site.get("/")
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]
    assert (await site.get("/main.js")).content_type == "text/javascript"
    assert (await site.get("/..%2Fweb.py")).status == 404


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"[]",
        b'{"do": "fly"}',
        b'{"do": "speed", "speed": 0}',
        b'{"do": "enter", "language": "la"}',
        b'{"do": "say", "person": 1, "chat": 1, "text": " "}',
        b'{"do": "say", "person": 1, "chat": 1, "text": "\xff"}',
    ],
)
async def test_a_malformed_request_is_refused(site, body):
    assert (await site.post("/do", data=body)).status == 400


async def test_a_person_writes_only_in_the_group_and_their_own_chat(site, snapshot):
    first, second = (person["id"] for person in snapshot["people"][:2])
    for chat, status in ((snapshot["group"]["id"], 200), (first, 200), (second, 404)):
        said = await site.post(
            "/do", json={"do": "say", "person": first, "chat": chat, "text": "Hi"}
        )
        assert said.status == status


async def test_a_reply_to_a_message_that_is_not_there_is_refused(site, snapshot):
    person = snapshot["people"][0]["id"]
    say = {"do": "say", "person": person, "chat": person, "text": "Hi", "reply_to": 999}
    assert (await site.post("/do", json=say)).status == 404


async def test_a_second_game_stops_the_first(site, snapshot, hook):
    hook.updates.clear()
    for game in ("mafia", "pirats"):
        await site.post(
            "/do", json={"do": "play", "person": snapshot["people"][0]["id"], "game": game}
        )
    assert commands(hook) == [
        "/mafia",
        "/addbot 7",
        "/go",
        "/stop",
        "/pirats",
        "/addbot 2 easy",
        "/go",
    ]


async def test_a_language_is_set_for_the_group_and_for_whoever_has_met_the_bot(
    site, snapshot, hook
):
    hook.updates.clear()
    await site.post("/do", json={"do": "speak", "language": "en"})
    assert commands(hook) == ["/settings en"] * 2
    assert [update["message"]["chat"]["type"] for update in hook.updates] == [
        "supergroup",
        "private",
    ]


async def test_a_taken_port_is_named(site_url, telegram):
    port = int(site_url.rstrip("/").rpartition(":")[2])
    with pytest.raises(StartupError, match=f"port {port} is not free"):
        async with serving(Playground(telegram, FastClock(), None), port):
            pass


def test_the_clock_keeps_the_time_it_has_gained(monkeypatch):
    wall = 100.0
    monkeypatch.setattr("time.monotonic", lambda: wall)
    clock = FastClock()
    start = clock.now()
    clock.set_speed(10)
    wall += 3
    assert clock.real(30) == 3
    clock.set_speed(1)
    wall += 2
    assert clock.now() - start == pytest.approx(32)
