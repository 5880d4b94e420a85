"""The characters that computer players take. A seat's character is found by its name.

A character is an entry in `TEMPERS`, the text `computer-name-ID`, and each game's lines for it.
"""

from collections.abc import Sequence
from itertools import cycle

from bot.wording import locales, names
from bot.wording.texts import LANGUAGES, Texts, texts
from engine.agents import Temper
from engine.game import Seat

TEMPERS = {
    "badger": Temper.RESERVED,
    "beaver": Temper.STUBBORN,
    "bison": Temper.RESERVED,
    "boar": Temper.TOUCHY,
    "camel": Temper.LOYAL,
    "gerbil": Temper.TOUCHY,
    "giraffe": Temper.EVEN,
    "hamster": Temper.AGREEABLE,
    "hedgehog": Temper.AGREEABLE,
    "hippo": Temper.TOUCHY,
    "koala": Temper.RESERVED,
    "lemur": Temper.BOLD,
    "llama": Temper.EVEN,
    "lynx": Temper.STUBBORN,
    "marmot": Temper.STUBBORN,
    "moose": Temper.LOYAL,
    "otter": Temper.BOLD,
    "panda": Temper.AGREEABLE,
    "puma": Temper.EVEN,
    "squirrel": Temper.BOLD,
    "tapir": Temper.EVEN,
    "walrus": Temper.LOYAL,
    "wombat": Temper.LOYAL,
    "zebra": Temper.BOLD,
}
"""Each character's manner of play, by its id."""


def name(t: Texts, character: str) -> str:
    """Returns the character's name, without the 🤖."""
    return t.plain(f"computer-name-{character}")


def seated(players: Sequence[str], computers: Sequence[Seat]) -> dict[Seat, str]:
    """Returns the character in each of these seats, given all the players' names.

    A name that no character has any more gets one who is not at the table.
    """
    found = {seat: _by_name().get(players[seat]) for seat in computers}
    absent = [character for character in reversed(TEMPERS) if character not in found.values()]
    spare = cycle(absent or TEMPERS)
    return {seat: character or next(spare) for seat, character in found.items()}


@locales.cached
def _by_name() -> dict[str, str]:
    return {
        names.computer(name(texts(language), character)): character
        for language in LANGUAGES
        for character in TEMPERS
    }
