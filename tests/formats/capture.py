"""Writes the samples of a new format: `python -m tests.formats.capture`, with no Redis needed."""

import asyncio
import gzip
import json
import sys
from pathlib import Path
from unittest.mock import patch

from igroteka.bot.store.codec import FORMAT
from igroteka.bot.tables.table import Stage
from tests.chat.club import Club, result
from tests.chat.players import holding, offered, play_round, press

FOLDER = Path(__file__).parent / str(FORMAT)
WANTED = {
    "mafia": {"morning_words", "discussion", "vote", "confirmation", "evening_words", "night"},
    "pirats": {"action", "second_action", "discard", "booty", "second_booty"},
}


async def snapshot(club, name, group, people):
    """All of Redis, with what it takes to carry on: the time, the group and its people."""
    redis, keys = club.store.redis, {}
    for key, value in (await club.dump()).items():
        if isinstance(value, list) and await redis.type(key) == b"zset":
            scored = await redis.zrange(key, 0, -1, withscores=True)
            keys[key] = {"zset": {member.decode(): score for member, score in scored}}
        elif isinstance(value, dict):
            keys[key] = {"hash": {field.decode(): text.decode() for field, text in value.items()}}
        elif isinstance(value, list):
            keys[key] = {"list": [entry.decode() for entry in value]}
        elif value:
            keys[key] = {"string": value.decode()}
    sample = {"now": club.clock.now(), "group": group.id, "people": len(people), "keys": keys}
    packed = gzip.compress(json.dumps(sample, ensure_ascii=False).encode(), mtime=0)
    (FOLDER / f"{name}.json.gz").write_bytes(packed)


async def moment(club, group):
    table = await club.table(group)
    if not table or table.stage is not Stage.PLAYING:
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
        await people[0].tap(club.panel(group, button="📄"), "📄")
        await club.wait(10)
        await snapshot(club, f"{game}-over", group, people)
        (FOLDER / f"{game}-record.json").write_bytes(group.bot_messages[-1].document.content)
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


async def main():
    FOLDER.mkdir()
    for game, size in (("mafia", 12), ("pirats", 4)):
        missing = WANTED[game] | ({"second_pick"} if game == "mafia" else set())
        for seed in range(20):
            if missing:
                await one_game(game, size, seed, missing)
        if missing:
            sys.exit(f"{game} never came to {missing}")


if __name__ == "__main__":
    with patch("igroteka.bot.store.connection.server_program", return_value=None):
        asyncio.run(main())
