"""The board's API, as a page uses it and as it might be misused."""

import asyncio
import json
from urllib.parse import parse_qsl, quote

import pytest

from bot.board import long_polls
from bot.playground.standin import mini_apps
from tests.board.client import Client
from tests.board.tables import group_game, solo_game
from tests.chat.club import Club
from tests.chat.players import press

DRAW = ["deck"]


@pytest.fixture
async def table(club, http):
    """The group, and clients for the player to move, the other player and an onlooker."""
    group, people, name = await group_game(club)
    first = (await club.position(group)).state.board.ask.seat
    seated = people[first], people[1 - first], *await club.people(1)
    return group, *(Client(http, club.url, club.telegram, person, name) for person in seated)


def refusal(club, status, key, **facts):
    return status, {"text": club.t.plain(key, **facts)}


async def waiting(page, frame):
    """Starts a long poll for the next frame, checks that it is waiting, and returns its task."""
    task = asyncio.create_task(page.ask(page.path, stamp=frame["stamp"], step=frame["step"]))
    assert not (await asyncio.wait([task], timeout=0.05))[0]
    return task


async def test_a_move_on_the_board_shows_in_the_chat_and_on_other_boards(club, table):
    group, mover, other, onlooker = table
    before = [await page.frame() for page in (other, onlooker)]
    assert [len(frame["layout"]["hand"]) for frame in before] == [3, 0]
    assert [frame["layout"]["choices"] for frame in before] == [[], []]
    waits = [await waiting(*pair) for pair in zip((other, onlooker), before, strict=True)]

    assert await mover.move(DRAW) == (204, None)
    told = f"{mover.person.name} draws 2 from the deck"
    for _, frame in await asyncio.gather(*waits):
        [(_, [line])] = frame["story"]
        assert told in line["text"]
    assert (await other.frame())["layout"]["choices"]
    await club.wait(6)
    assert told in club.panel(group).text


async def test_a_tap_in_the_chat_reaches_a_board_in_another_process(club, http, table):
    group, mover, other, _ = table
    second = Club(club.redis_url or pytest.skip("needs redis-server"), club.language)
    second.clock, second.telegram = club.clock, club.telegram
    webhook = club.telegram.updates.webhook
    await second.start()
    club.telegram.updates.webhook = webhook
    other.url = second.url
    wait = await waiting(other, await other.frame())

    await press(club, mover.person, group, "deck")
    assert not (await asyncio.wait([wait], timeout=0.05))[0], "a half-made move sends no frame"
    await press(club, mover.person, group, "deck")
    assert (await wait)[1]["layout"]["choices"]

    wait = await waiting(other, await other.frame())
    await second.stop()
    assert await wait == (204, None), "a process that stops ends its long polls"


async def test_a_bad_move_changes_nothing_and_is_told_why(club, table):
    _, mover, other, onlooker = table
    phase, before = (await mover.frame())["phase"], await club.dump()
    path, unreadable = f"{mover.path}/move", refusal(club, 400, "board-unreadable")

    assert await other.move(DRAW) == refusal(club, 409, "pirats-refusal-not_your_move")
    assert await onlooker.move(DRAW) == refusal(club, 409, "not-playing", queues=1)
    assert await mover.move(DRAW, "d999") == refusal(club, 409, "board-stale")
    assert await mover.move(["pass"]) == refusal(club, 409, "pirats-refusal-not_now")
    assert (await mover.move(["market", [9, -7, 0]]))[0] == 409
    assert (await mover.move(["go", "rat", 0, 10**30]))[0] == 409
    for move in (["fly"], ["go", "dog", 0, 1], {"seat": 0}, None, []):
        assert await mover.move(move) == unreadable
    for body in (b"", b"\xff", b"[" * 1000, b" " * 1025, {"move": DRAW}):
        assert await mover.ask(path, body) == unreadable
    assert await other.ask(path, {"phase": phase, "move": DRAW, "seat": 0}) == unreadable
    assert await mover.ask(mover.path, step="-1") == unreadable
    assert await club.dump() == before

    twice = await asyncio.gather(mover.move(DRAW, phase), mover.move(DRAW, phase))
    assert sorted(twice) == [(204, None), refusal(club, 409, "board-stale")]


async def test_every_request_needs_a_recent_signature(club, table):
    _, mover, other, _ = table
    gets = ["open", mover.path, *(f"{mover.path}/{x}" for x in ("hint", "steps/1", "elsewhere"))]
    posts = [f"{mover.path}/{verb}" for verb in ("move", "return", "attend", "again")]

    async def answers(page):
        asked = [page.ask(path) for path in gets] + [page.ask(path, {}) for path in posts]
        return await asyncio.gather(*asked)

    as_mover = other.signed.replace(quote(str(other.person.id)), quote(str(mover.person.id)))
    fields = dict(parse_qsl(mover.signed.partition("&hash=")[0]))
    for other.signed in ("", as_mover, mini_apps.sign(fields, "1:another-bot")):
        assert await answers(other) == [refusal(club, 401, "board-unsigned")] * 9
    club.clock.time += 24 * 60 * 60 - 60
    await mover.frame()
    club.clock.time += 120
    assert await answers(mover) == [refusal(club, 401, "board-expired")] * 9


async def test_requests_and_open_boards_have_limits(club, table, monkeypatch):
    _, mover, other, _ = table
    frame = await mover.frame()
    oldest, *rest = [await waiting(mover, frame) for _ in range(5)]
    assert await oldest == refusal(club, 409, "board-displaced")
    with monkeypatch.context() as patch:
        patch.setattr(long_polls, "PER_PROCESS", len(rest))
        assert await other.ask(other.path) == refusal(club, 503, "board-full")
    await mover.move(DRAW, frame["phase"])
    assert {status for status, _ in await asyncio.gather(*rest)} == {200}

    flood = [await other.ask("open", table="none") for _ in range(61)]
    assert flood[0] == refusal(club, 404, "board-no-table")
    assert flood[-1] == refusal(club, 429, "tap-slow")


async def test_a_board_with_no_change_is_answered_before_a_proxy_gives_up(table, monkeypatch):
    monkeypatch.setattr(long_polls, "WAIT", 0.01)
    page = table[1]
    assert await page.ask(page.path, stamp=(await page.frame())["stamp"]) == (204, None)


async def test_a_player_who_has_begun_a_move_is_not_called_in_the_chat(club, table):
    group, mover, _, _ = table
    await mover.ask(f"{mover.path}/attend", {})
    await club.wait(20)
    assert group.bot_messages[-1] is club.panel(group)


async def test_a_seat_is_taken_back_on_the_board(club, table):
    group, _, other, _ = table
    await other.person.say(group, "/leave")
    assert (await other.frame())["away"]
    assert await other.ask(f"{other.path}/return", {}) == (204, None)
    assert not (await other.frame())["away"]


async def test_a_pause_stops_the_clock_and_the_moves_until_it_is_lifted(club, table):
    group, mover, _, _ = table
    wait = await waiting(mover, await mover.frame())
    await group.owner.say(group, "/pause")
    _, frame = await wait
    assert (frame["pause"], frame["left"], frame["layout"]["choices"]) == ("asked", None, [])
    assert await mover.move(DRAW) == refusal(club, 409, "paused")
    await group.owner.say(group, "/resume")
    assert (await mover.frame(frame))["left"] > 30


async def test_a_table_that_has_gone_quiet_is_woken_from_the_board(club, table):
    group, _, other, _ = table
    while not (await club.table(group)).pause:
        await club.wait(30)
    assert (await other.frame())["pause"] == "quiet"
    assert await other.ask(f"{other.path}/attend", {}) == (204, None)
    assert (await other.frame())["pause"] == ""


async def test_someone_whom_the_owner_has_blocked_gets_no_board(club, table):
    mover = table[1]
    (await club.app.services.policy()).blocked.add(mover.person.id)
    assert await mover.move(DRAW, "d1") == refusal(club, 403, "access-person")


async def test_a_finished_game_can_be_stepped_through_and_not_before(club, table):
    group, mover, other, _ = table
    shown = [await mover.frame()]
    for page in (mover, other):
        await page.move(DRAW)
        shown.append(await mover.frame(shown[-1]))
    assert await mover.ask(f"{mover.path}/steps/1") == refusal(club, 409, "board-no-step")
    wait = await waiting(mover, shown[-1])
    await group.owner.say(group, "/stop")
    assert (await wait)[1]["over"]

    for then in shown:
        _, again = await mover.ask(f"{mover.path}/steps/{then['step']}")
        for part in ("players", "lanes", "market", "hand"):
            assert again["layout"][part] == then["layout"][part]
        assert again["story"][-1] == then["story"][-1] and not again["layout"]["choices"]
    assert (await mover.ask(f"{mover.path}/steps/99"))[0] == 409
    assert await mover.move(DRAW, "d1") == refusal(club, 409, "game-over")


async def test_rivals_get_no_hints_and_the_app_finds_a_solo_game_unaided(club, http, table):
    _, mover, _, onlooker = table
    assert await mover.ask(f"{mover.path}/hint") == refusal(club, 409, "board-no-hint")
    assert await onlooker.ask("open") == refusal(club, 404, "board-no-tables")

    person, name = await solo_game(club)
    page = Client(http, club.url, club.telegram, person, name)
    assert (await page.ask("open"))[1]["table"] == name
    while not (frame := await page.frame())["hints"]:
        await club.wait(3)
    assert frame["left"] is None, "nobody is kept waiting"
    _, hint = await page.ask(f"{page.path}/hint")
    assert hint["move"] in [choice["move"] for choice in frame["layout"]["choices"]]
    assert hint["why"]


@pytest.mark.parametrize("words", ["/pirats", "/pirats slow", "/room pirats"])
async def test_anyone_who_plays_alone_with_computers_gets_hints(club, http, words):
    person, stranger = await club.people(2)
    chat = person.chat if "room" in words else club.telegram.group("Den", person, stranger)
    for command in (words, "/addbot 1 easy", "/go"):
        await club.say(person, chat, command)
    name = (await club.table(chat)).id
    page, onlooker = (Client(http, club.url, club.telegram, p, name) for p in (person, stranger))
    while not (frame := await page.frame())["layout"]["choices"]:
        await club.wait(3)
    assert frame["hints"]
    _, hint = await page.ask(f"{page.path}/hint")
    assert await page.move(hint["move"]) == (204, None)
    assert await onlooker.ask(f"{page.path}/hint") == refusal(club, 409, "board-no-hint")


@pytest.mark.parametrize(
    ("path", "body", "at_once", "seconds", "refilled"),
    [
        ("/hint", None, 5, 4, 2),
        *((path, None, 60, 1, 10) for path in ("", "/steps/1", "/elsewhere")),
        *((path, {}, 30, 1, 4) for path in ("/move", "/return", "/attend", "/again")),
    ],
)
async def test_each_request_has_its_documented_allowance(
    club, http, path, body, at_once, seconds, refilled
):
    [person] = await club.people(1)
    page = Client(http, club.url, club.telegram, person, "0")

    async def answered(tries):
        return sum([(await page.ask(page.path + path, body))[0] != 429 for _ in range(tries)])

    assert await answered(at_once + 2) == at_once
    club.clock.time += seconds + 0.01
    assert await answered(refilled + 2) == refilled


async def test_a_move_may_take_a_kilobyte(club, table):
    mover = table[1]
    move = json.dumps({"phase": (await mover.frame())["phase"], "move": DRAW}).encode()
    path = f"{mover.path}/move"
    assert await mover.ask(path, move.ljust(1025)) == refusal(club, 400, "board-unreadable")
    assert await mover.ask(path, move.ljust(1023)) == (204, None)


@pytest.mark.parametrize(("files", "boards"), [(6, 3), (10**6, 5000)])
async def test_a_process_keeps_5000_boards_open_or_half_its_files(club, monkeypatch, files, boards):
    monkeypatch.setattr(long_polls.open_files, "allow", lambda wanted: files)
    waiters, found = long_polls.LongPolls(club.store), asyncio.Event()
    waits = [asyncio.create_task(waiters.wait(n, "0", found.wait)) for n in range(boards + 1)]
    await asyncio.sleep(0)
    found.set()
    *served, last = await asyncio.gather(*waits, return_exceptions=True)
    await waiters.close()
    assert served == [True] * boards
    assert last.key == "board-full"


async def test_the_page_has_a_policy_and_serves_only_its_own_files(club, http):
    async with http.get(f"{club.url}/app?table=1") as page:
        assert str(page.url) == f"{club.url}/app/?table=1"
        assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    for name in ("api.py", "..%2Fapi.py", "pirats/..%2F__init__.py", "mafia/board.js"):
        async with http.get(f"{club.url}/app/{name}") as response:
            assert response.status == 404
