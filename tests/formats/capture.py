"""Writes the samples of a new format: `python -m tests.formats.capture`, with no Redis needed."""

import asyncio
import gzip
import json
import sys
from base64 import b64encode
from functools import partial
from pathlib import Path
from unittest.mock import patch

from bot.store.compression import HEADER
from bot.tables.model.table import Running, Table
from tests.chat.club import Club, result
from tests.chat.players import holding, offered, play_out, play_round, press
from tests.chat.test_watching import vote_out
from tests.formats import endings

FOLDER = Path(__file__).parent / str(Table.version)
WANTED = {
    "mafia": {"morning_words", "discussion", "vote", "confirmation", "evening_words", "night"},
    "pirats": {"action", "second_action", "discard", "booty", "second_booty"},
}


async def snapshot(club, name, group, people, **more):
    """Returns all of Redis, with what is needed to continue: the time, the group and its people."""
    redis, keys = club.store.redis, {}
    for key, value in (await club.dump()).items():
        if isinstance(value, list) and await redis.type(key) == b"zset":
            scored = await redis.zrange(key, 0, -1, withscores=True)
            keys[key] = {"zset": {member.decode(): score for member, score in scored}}
        elif isinstance(value, dict):
            keys[key] = {"hash": {field.decode(): text.decode() for field, text in value.items()}}
        elif isinstance(value, list) and value[0] == HEADER:
            keys[key] = {"base64_list": [b64encode(item).decode() for item in value]}
        elif isinstance(value, list):
            keys[key] = {"list": [entry.decode() for entry in value]}
        elif value:
            keys[key] = {"string": value.decode()}
    sample = {"now": club.clock.now(), "group": group.id, "people": len(people), "keys": keys}
    packed = gzip.compress(json.dumps(sample | more, ensure_ascii=False).encode(), mtime=0)
    (FOLDER / f"{name}.json.gz").write_bytes(packed)


async def moment(club, group):
    table = await club.table(group)
    if not isinstance(table, Running):
        return None
    state = (await club.position(group)).state
    return (state.stage if table.game == "mafia" else state.board.ask.question).name.lower()


async def one_game(game, size, seed, missing):
    club = Club(None, "ru")
    club.rng.seed(seed)
    async with club.telegram:
        await club.start()
        group, people = await club.group(size)
        rules = {"mafia__o__confirmation": "on", "mafia__o__last_words": "on"}
        await club.configure(group, pirats__o__board="text", **rules)
        await club.say(people[0], group, "/next")
        await club.lobby(game, group, people)
        await snapshot(club, f"{game}-lobby", group, people)
        await people[0].say(group, "/go")
        while not result(group) and await club.table(group):
            await club.wait(5)
            if (now := await moment(club, group)) in missing:
                missing.remove(now)
                await snapshot(club, f"{game}-{now}", group, people)
            if now == "night" and "second_pick" in missing:
                await turn_on_nick(club, group, people)
                if await moment(club, group) == "second_pick":
                    continue
            await play_round(club, group, people)
        await club.wait(30)
        record = await club.record_file(people[0], club.panel(group, button="🔁"))
        await snapshot(club, f"{game}-over", group, people)
        (FOLDER / f"{game}-record.json").write_bytes(record)
        await club.stop()


async def turn_on_nick(club, group, people):
    for nick in await holding(club, group, people, "nick"):
        pick = f"pick_{people.index(nick)}"
        for criminal in await holding(club, group, people, "bandit", "mr_big"):
            if pick in offered(club, criminal.chat):
                await press(club, criminal, criminal.chat, pick)
        await club.wait(70)
        while await moment(club, group) == "night":
            await club.wait(1)


async def other_way(name):
    club = Club(None, "ru")
    async with club.telegram:
        await club.start()
        group, people = await club.group(LARGER_TABLES.get(name, 5))
        more = await WAYS[name](club, group, people)
        await club.wait(10)
        await snapshot(club, name, group, people, **more)
        await club.stop()


async def slow(club, group, people):
    """Sets up a slow game and a ban."""
    words = (await people[-1].say(group, "…")).message
    await club.say(people[0], group, "/ban 2h", reply_to=words)
    await club.configure(group, pirats__o__board="text")
    await club.game("pirats slow", group, people[:3])
    await play_round(club, group, people)
    return {}


async def paused(club, group, people):
    await club.game("mafia", group, people)
    await club.say(people[0], group, "/pause")
    return {}


async def room(club, group, people):
    await club.room(people, "mafia")
    await club.say(people[0], people[0].chat, "/go")
    await club.say(people[1], people[1].chat, f"{people[2].name} мафия")
    return {"private": True}


async def finished_room(club, group, people):
    await club.room(people, "mafia")
    await club.say(people[0], people[0].chat, "/go")
    await play_out(club, people[0].chat, people, apart=True)
    return {"private": True}


async def solo(game, club, group, people):
    await club.say(people[0], people[0].chat, f"/{game}")
    await play_round(club, people[0].chat, people[:1])
    return {"private": True}


async def withheld(club, group, people):
    """Has a lone player voted out, so that the result waits for their choice."""
    await club.say(people[0], people[0].chat, "/mafia easy")
    await vote_out(club, people[0].chat)
    return {"private": True}


async def computers(game, club, group, people):
    """Sets up a game of two people, with computers of both levels between and after them."""
    await club.configure(group, pirats__o__board="text")
    lobby = await club.lobby(game, group, people[:1])
    await people[0].say(group, "/addbot easy")
    await people[1].tap(lobby, club.t.plain("button-join"))
    await people[0].say(group, "/addbot 2 hard")
    await club.say(people[0], group, "/go")
    await play_round(club, group, people[:2])
    return {}


async def rule_set(name, game, club, group, people):
    """Chooses a set of rules for the group and the first person's rooms, and starts a game."""
    await club.configure(group, pirats__o__board="text", rules=name)
    opener = people[0]
    await club.room([opener], game)
    await opener.tap(club.panel(opener.chat), data=f"s:{opener.id}:rules={name}")
    await club.say(opener, opener.chat, "/stop")
    await club.game(game, group, people)
    return {}


async def bans_and_queue(club, group, people):
    """The third person is banned for good, the fourth for a day, and the fifth is in the queue."""
    for person, command in zip(people[2:], ("/ban", "/ban 1d"), strict=False):
        words = (await person.say(group, "…")).message
        await club.say(people[0], group, command, reply_to=words)
    await club.configure(group, pirats__o__board="text")
    await club.game("pirats", group, people[:2])
    await club.say(people[4], group, "/next")
    return {}


async def guests(club, group, people):
    """Starts a game with every guest and the club rules, and makes the opening night's moves.

    The Tiger has yet to choose, so the night goes on.
    """
    rules = ("night_first", "boss_decides", "changeable_votes", "see_all")
    await club.configure(group, **{f"mafia__o__{rule}": "on" for rule in rules})
    await club.say(group.owner, group, f"/deck {', '.join(GUESTS_DECK)}")
    await club.game("mafia", group, people)
    moves = "bandit pick chameleon, snake cover snake, crow check cat, judy check snake"
    for move in f"{moves}, owl hold cadet, bear shield citizen, bat watch chameleon".split(", "):
        await night_move(club, group, people, *move.split())
    return {}


async def parting(club, group, people):
    """Goes on to the Skunk's pause. By then the Chameleon has turned, and the Bear sees all."""
    await guests(club, group, people)
    await night_move(club, group, people, "tiger", "expel", "citizen")
    await club.reach(group, "d2")
    await club.wait(10)
    [skunk], [judy] = [await holding(club, group, people, role) for role in ("skunk", "judy")]
    await press(club, judy, group, f"name_{people.index(skunk)}")
    await club.reach(group, "v2")
    await club.wait(10)
    await press(club, judy, group, f"vote_{people.index(skunk)}")
    await club.reach(group, "t2")
    return {}


async def night_move(club, group, people, role, verb, targets_role):
    [actor], [target] = [await holding(club, group, people, each) for each in (role, targets_role)]
    await press(club, actor, actor.chat, f"{verb}_{people.index(target)}")


async def chaos(club, group, people):
    await club.game("mafia chaos", group, people)
    return {}


async def mayor(club, group, people):
    """Advances a game on the mayor's phone by pressing Next, or else each screen's first button."""
    chat = people[0].chat
    await club.say(people[0], chat, "/mayor Аня, Боря, Вера, Гоша, Даша, Егор, Женя, Зоя")
    for _ in range(MAYORS_TAPS):
        screen = club.panel(chat)
        keys = dict(zip(actions(screen), screen.buttons, strict=True))
        await people[0].tap(screen, data=keys.get("next", screen.buttons[0]).data)
        await club.wait(2.1)
    return {"private": True, "screen": actions(club.panel(chat))}


def actions(screen):
    return [key.data.rpartition(":")[2] for key in screen.buttons]


WAYS = {
    "pirats-slow": slow,
    "mafia-paused": paused,
    "mafia-room": room,
    "mafia-room_over": finished_room,
    "pirats-bans": bans_and_queue,
    "mafia-guests": guests,
    "mafia-parting": parting,
    "mafia-chaos": chaos,
    "mafia-withheld": withheld,
    "mayor": mayor,
    **{f"{game}-solo": partial(solo, game) for game in WANTED},
    **{f"{game}-computers": partial(computers, game) for game in WANTED},
    **{f"mafia-{name}": partial(rule_set, name, "mafia") for name in ("gentle", "club")},
}
GUESTS_DECK = ["judy", "bandit", "owl", "bear", "bat", "cat", "skunk", "cadet", "snake", "crow"]
GUESTS_DECK += ["tiger", "peacock", "chameleon"]
LARGER_TABLES = {"mafia-guests": 14, "mafia-parting": 14, "mafia-chaos": 9}
MAYORS_TAPS = 20


async def main():
    FOLDER.mkdir()
    for name in WAYS:
        await other_way(name)
    for game, size in (("mafia", 12), ("pirats", 4)):
        missing = WANTED[game] | ({"second_pick"} if game == "mafia" else set())
        for seed in range(20):
            if missing:
                await one_game(game, size, seed, missing)
        if missing:
            sys.exit(f"{game} never came to {missing}")
    endings.write(FOLDER)


if __name__ == "__main__":
    with patch("bot.store.connection.server_program", return_value=None):
        asyncio.run(main())
