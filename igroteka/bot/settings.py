"""What a group's admins may choose. Choices are stored as text, by key, when not the default."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from igroteka.bot.games import GAMES
from igroteka.bot.texts import LANGUAGES, Language
from igroteka.engine.game import Timer

LOBBY = Timer(180)
LOBBY_TIMER = "t.lobby"
PERCENTS = ("100", "50", "67", "150", "200", "300")
PRESETS = {"fast": "67", "normal": "100", "slow": "150"}


def cap_key(game: str) -> str:
    return f"{game}.cap"


def timer_key(game: str, timer: str) -> str:
    return f"{game}.t.{timer}"


def option_key(game: str, option: str) -> str:
    return f"{game}.o.{option}"


@cache
def timers() -> Mapping[str, Timer]:
    found = {LOBBY_TIMER: LOBBY}
    for name, hosted in GAMES.items():
        found |= {timer_key(name, key): timer for key, timer in hosted.game.timers.items()}
    return found


@cache
def catalog() -> Mapping[str, tuple[str, ...]]:
    """Every setting with its values, the default first."""
    choices: dict[str, tuple[str, ...]] = {
        "language": LANGUAGES,
        "start": ("opener", "players", "admins"),
        "stop": ("majority", "opener", "admins"),
        "hush": ("players", "everyone", "off"),
    }
    for name, hosted in GAMES.items():
        sizes = range(hosted.game.max_players, hosted.game.min_players - 1, -1)
        choices[cap_key(name)] = tuple(map(str, sizes))
        choices |= {option_key(name, key): values for key, values in hosted.options.items()}
    return choices | dict.fromkeys(timers(), PERCENTS)


@dataclass(frozen=True, slots=True)
class Settings:
    chosen: Mapping[str, str]

    def __getitem__(self, key: str) -> str:
        values = catalog()[key]
        value = self.chosen.get(key)
        return value if value is not None and value in values else values[0]

    def language(self, default: Language) -> Language:
        """Its default is the operator's."""
        return next((known for known in LANGUAGES if known == self.chosen.get("language")), default)

    def cap(self, game: str) -> int:
        return int(self[cap_key(game)])

    def options(self, game: str) -> dict[str, str]:
        return {key: self[option_key(game, key)] for key in GAMES[game].options}

    def changed_options(self, game: str) -> dict[str, str]:
        known = GAMES[game].options
        return {key: value for key, value in self.options(game).items() if value != known[key][0]}

    def seconds(self, timer: str, default: int) -> int:
        return stretched(default, self[timer])

    def preset(self) -> str | None:
        """The preset that every timer is at, if there is one."""
        percents = {self[key] for key in timers()}
        return next((name for name, percent in PRESETS.items() if percents == {percent}), None)


def stretched(seconds: int, percent: str) -> int:
    return round(seconds * int(percent) / 100 / 5) * 5 if percent != "100" else seconds
