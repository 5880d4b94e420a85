import os
import random
from pathlib import Path
from typing import NamedTuple

import pytest

from engine.mafia.decks import EDITION
from engine.mafia.options import HouseRules
from engine.mafia.roles import Role
from tests.chat.club import NAMES
from tests.chat.conftest import club  # noqa: F401
from tests.chat.players import play_out
from tests.conformance import tdlib
from tests.golden.transcript import Transcript
from tests.mafia.town import DEFAULT_ROLES

FOLDER = Path(__file__).parent / "games"


class Script(NamedTuple):
    game: str
    language: str
    people: int
    """The number of people. With 1, the game is played in that person's private chat."""
    options: dict = {}
    computers: int = 0
    names: str = ""
    way: str = "group"
    deck: str = ""


LINKS = "/sneak @some_channel t.me/spam #tag $TON <b>a@b.com tg://x&y"
"""Names that Telegram would turn into links, or parse as markup."""
STARS = dict.fromkeys(("flash", "bellwether", "nick", "yax", "mr_big"), "always")
SCRIPTS = {
    "mafia-ru-celebrities": Script("mafia", "ru", 9, {"officer": "judy", **STARS}),
    "mafia-en-secret-ballot": Script(
        "mafia", "en", 8, {"officer": "bogo", "secret_ballot": "on"}, names=LINKS
    ),
    "mafia-ru-last-words": Script(
        "mafia", "ru", 6, {"officer": "mchorn", "confirmation": "on", "last_words": "on"}
    ),
    "mafia-ru-variety": Script(
        "mafia",
        "ru",
        8,
        {"secret_ballot": "sealed", "bellwether": "always", "criminals": "fewer"}
        | dict.fromkeys(("runoff", "hidden_roles", "sparing"), "on"),
    ),
    "mafia-en-computers": Script("mafia", "en", 4, {"officer": "clawhauser", **STARS}, 5),
    "mafia-ru-city": Script(
        "mafia",
        "ru",
        3,
        dict.fromkeys(("night_first", "boss_decides", "changeable_votes", "see_all"), "on"),
        computers=9,
        deck="город",
    ),
    "mafia-ru-solo": Script("mafia", "ru", 1),
    "pirats-en-text": Script("pirats", "en", 2, {"board": "text"}, names=LINKS),
    "mafia-ru-room": Script("mafia", "ru", 4, computers=2, way="room"),
    "mafia-ru-slow": Script("mafia", "ru", 5, way="slow"),
    "pirats-ru-solo": Script("pirats", "ru", 1),
}


@pytest.mark.parametrize(
    ("name", "language"), [(name, script.language) for name, script in SCRIPTS.items()]
)
async def test_players_see_what_they_saw_before(club, name, monkeypatch):  # noqa: F811
    script = SCRIPTS[name]
    # Fix the randomness: the table's id selects wordings, and computer players pause at random.
    monkeypatch.setattr("bot.tables.admission.new_tables.new_id", lambda: "600dfeed0000")
    monkeypatch.setattr("random.uniform", lambda low, high: (low + high) / 2)
    monkeypatch.setattr("secrets.randbits", random.Random(name).getrandbits)
    if script.names:
        monkeypatch.setitem(NAMES, script.language, script.names)
    transcript = Transcript(club.telegram)

    play = {"group": _play_in_a_group, "room": _play_in_a_room, "slow": _play_slowly}[script.way]
    await (_play_alone if script.people == 1 else play)(club, script)

    assert tdlib.stray_links(club.telegram) == set()
    path = FOLDER / f"{name}.txt"
    if os.environ.get("RENEW_GOLDEN"):
        path.write_text(str(transcript), encoding="utf-8")
    seen, kept = str(transcript).splitlines(), path.read_text(encoding="utf-8").splitlines()
    assert seen == kept, "if the change is meant, run `make golden` and read the diff"


def test_the_games_cover_every_default_role_and_house_rule():
    chosen = [script.options for script in SCRIPTS.values()]
    named = {word for options in chosen for pair in options.items() for word in pair}
    assert named >= DEFAULT_ROLES - {Role.CITIZEN, Role.BANDIT}
    played = {rule for options in chosen for rule in HouseRules.chosen(options, EDITION).in_force}
    assert played == {*HouseRules.offered(EDITION)}


async def _play_alone(club, script):  # noqa: F811
    [person] = await club.people(1)
    await person.dm(f"/{script.game} easy" + " 1" * (script.game == "pirats"))
    await play_out(club, person.chat, [person])


async def _play_in_a_group(club, script):  # noqa: F811
    group, people = await club.group(script.people, bot="admin")
    await club.configure(group, **{f"{script.game}__o__{k}": v for k, v in script.options.items()})
    await club.lobby(f"{script.game} {script.deck}".strip(), group, people)
    if script.computers:
        await people[0].say(group, f"/addbot {script.computers}")
    await club.wait(5)
    await people[0].say(group, "/go")
    await play_out(club, group, people)


async def _play_in_a_room(club, script):  # noqa: F811
    people = await club.people(script.people)
    await club.room(people, script.game)
    for words in (f"/addbot {script.computers}", "Все здесь?", "/go"):
        await club.say(people[0], people[0].chat, words)
    await play_out(club, people[0].chat, people, apart=True)


async def _play_slowly(club, script):  # noqa: F811
    group, people = await club.group(script.people, bot="admin")
    await club.game(f"{script.game} slow", group, people)
    await club.skip(11 * 60 * 60)
    await play_out(club, group, people, apart=True)
