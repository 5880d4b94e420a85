"""What computer players answer: `python -m tests.hearing.converse FILE [--venue solo|group]`.

Each line of the file is a language, a setting and a text. Each text is typed in a new game at
the real bot, and what the chat is sent in five seconds is printed for judging.

| Setting  | Before the text is typed                                          |
|----------|-------------------------------------------------------------------|
| `-`      | The computers have had their say on the first day.                |
| `day2`   | The same on the second day, with those whom it names still there. |
| `after`  | The person has asked Moose whom it suspects, and been answered.   |
| `re`     | The same, and the text is sent as a reply to that answer.         |
| `blamed` | Moose has nominated and accused the person.                       |
"""

import asyncio
from collections import Counter
from pathlib import Path
from random import Random
from unittest.mock import patch

import typer
from structlog.testing import capture_logs

from bot.hearing import hear
from bot.runtime.pool import Helper
from bot.tables.model.player import Player
from bot.tables.model.table import Running
from bot.tables.play.match import Match
from bot.tables.transact import SYSTEM, act
from bot.wording.names import computer
from engine.game import Play
from engine.mafia.moves import Accuse, Nominate
from tests.chat.club import Club
from tests.chat.conftest import _in_this_process

CAST = {
    "ru": "Лось Белка Хомяк Панда Ёжик Тигр Зебра",
    "en": "Moose Badger Hamster Panda Hedgehog Tiger Zebra",
}
OPENER = {"ru": "Лось, кого подозреваешь?", "en": "Moose, who do you suspect?"}
PERSON, SECONDS, DEALS = 0, 5, 50


def _with_cast(table, levels, met=()):
    seats = zip(CAST[table.language].split(), levels, strict=False)
    return [Player(computer(name), None, table.language, level) for name, level in seats]


async def seated(club, venue):
    """Starts a game, and returns the person and their chat. A group has a second, silent person."""
    if venue == "solo":
        [person] = await club.people(1)
        await person.dm("/mafia")
        return person, person.chat
    group, people = await club.group(2, bot="admin")
    await club.lobby("mafia", group, people)
    await people[0].say(group, "/addbot 6")
    await people[0].say(group, "/go")
    return people[0], group


async def blame(club, table, accuser):
    async def play(tx, table, actor):
        match = Match(tx, table)
        if match.view(PERSON).nominations.get(accuser) != PERSON:
            match.apply(Play(accuser, Nominate(PERSON)))
        match.apply(Play(accuser, Accuse(PERSON)))
        await match.save()

    await act(club.store, SYSTEM, table.id, Running, play)
    await club.wait(3)


async def second_day(club, person, chat):
    """Plays on to day 2, abstaining. Returns False if the person is out or the game is over."""
    with club.attended():
        for _ in range(80):
            if not await club.table(chat):
                return False
            position = await club.position(chat)
            if PERSON not in position.state.in_game:
                return False
            if position.table.timing.phase == "d2":
                return True
            for message, button in club.moves(person.chat)[::-1]:
                if button.data.endswith(("ready", "abstain", "sleep", "skip")):
                    await person.tap(message, data=button.data)
                    break
            await club.wait(6)
    return False


async def exchange(club, venue, setting, text):
    """Returns the previous line and the answer, or None if this deal cannot give the setting."""
    person, chat = await seated(club, venue)
    await club.wait(3)
    if setting == "day2" and not await second_day(club, person, chat):
        return None
    await club.wait(20)
    position = await club.position(chat)
    names = [player.name for player in position.table.players]
    named = hear(text, names, PERSON, language=club.language).named
    if not set(named) <= set(position.state.in_game):
        return None

    async def answers(words, **options):
        before = set(chat.bot_messages)
        await person.say(chat, words, **options)
        await club.wait(SECONDS)
        return [m for m in chat.bot_messages if m not in before and not m.buttons]

    moose, earlier = 1 if venue == "solo" else 2, None
    if setting == "blamed":
        await blame(club, position.table, moose)
    elif setting in ("re", "after"):
        earlier = next(m for m in await answers(OPENER[club.language]) if "🤖" in m.text)
        await club.wait(3)
    sent = await answers(text, reply_to=earlier if setting == "re" else None)
    return earlier.text.splitlines()[-1] if earlier else "", [m.text for m in sent]


async def play(language, venue, setting, text):
    for attempt in range(DEALS):
        club = Club(None, language)
        with patch("secrets.randbits", Random(f"{text} {attempt}").getrandbits), capture_logs():
            async with club.telegram:
                await club.start()
                found = await exchange(club, venue, setting, text)
                await club.store.redis.flushall()
                await club.stop()
        if found:
            return found
    raise AssertionError(f"no deal gave the setting for {text!r}")


def main(file: Path, venue: list[str] = ("solo", "group")):
    said, answered = Counter(), Counter()
    cast = patch("bot.tables.lobby.computer_seats._draw", _with_cast)
    with patch.object(Helper, "run", _in_this_process), cast:
        for number, row in enumerate(file.read_text("utf-8").splitlines(), 1):
            language, setting, text = row.split(" ", 2)
            print(f"{number} [{setting}] {text}")
            for where in venue:
                earlier, sent = asyncio.run(play(language, where, setting, text))
                lines = [line for message in sent for line in message.splitlines() if line]
                said[language, where] += 1
                answered[language, where] += any(line.startswith("🤖") for line in lines)
                print(f"  {where}:", *filter(None, [earlier and f"({earlier})"]), " | ".join(lines))
    for (language, where), lines in said.items():
        print(f"{language}, {where}: a computer answered {answered[language, where]} of {lines}")


if __name__ == "__main__":
    typer.run(main)
