"""What a group's admins may choose. Choices are stored as text, by key."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.games import FORMER_DEFAULTS, GAMES, RULE_SETS
from bot.wording import locales
from bot.wording.texts import LANGUAGES, Language
from engine.game import Timer

LOBBY = Timer(180)
LOBBY_TIMER = "t.lobby"
PERCENTS = ("100", "50", "67", "150", "200", "300")
PRESETS = {"fast": "67", "normal": "100", "slow": "150"}


def cap_key(game: str) -> str:
    return f"{game}.cap"


def fewest_key(game: str) -> str:
    return f"{game}.fewest"


def timer_key(game: str, timer: str) -> str:
    return f"{game}.t.{timer}"


def option_key(game: str, option: str) -> str:
    return f"{game}.o.{option}"


@locales.cached
def timers() -> Mapping[str, Timer]:
    found = {LOBBY_TIMER: LOBBY}
    for name, registered in GAMES.items():
        found |= {timer_key(name, key): timer for key, timer in registered.game.timers.items()}
    return found


@locales.cached
def catalog() -> Mapping[str, tuple[str, ...]]:
    """Every setting with its values, the default first."""
    choices: dict[str, tuple[str, ...]] = {
        "language": LANGUAGES,
        "start": ("opener", "players", "admins"),
        "stop": ("majority", "opener", "admins"),
        "hush": ("players", "everyone", "off"),
        "hush_admins": ("silent", "speak"),
        "computers": ("anyone", "admins", "off"),
        "hearing": ("on", "off"),
        "pace": ("live", "slow"),
        "hours": ("12", "1", "2", "3", "4", "6", "8", "18", "24", "36", "48"),
        "walkout": ("0", "30", "120", "1440"),
    }
    for name, registered in GAMES.items():
        sizes = range(registered.game.max_players, registered.game.min_players - 1, -1)
        choices[cap_key(name)] = tuple(map(str, sizes))
        choices[fewest_key(name)] = tuple(map(str, reversed(sizes)))
        choices |= {option_key(name, key): values for key, values in registered.options.items()}
    return choices | dict.fromkeys(timers(), PERCENTS)


@locales.cached
def rule_sets() -> Mapping[str, Mapping[str, str]]:
    """Each set as the value of every setting that any set decides."""
    named = {
        name: {option_key(game, key): v for game in games for key, v in games[game].items()}
        for name, games in RULE_SETS.items()
    }
    off = {
        key: values[0] for key, values in catalog().items() if any(key in n for n in named.values())
    }
    return {name: {key: chosen.get(key, off[key]) for key in off} for name, chosen in named.items()}


@dataclass(frozen=True, slots=True)
class Settings:
    chosen: Mapping[str, str]

    def __getitem__(self, key: str) -> str:
        values = catalog()[key]
        value = self.chosen.get(key) or self._inherited(key)
        return value if value is not None and value in values else values[0]

    def _inherited(self, key: str) -> str | None:
        """A former default stays for those who had chosen a set of rules that now includes it."""
        if key not in FORMER_DEFAULTS or self.chosen.get(FORMER_DEFAULTS[key]) == "on":
            return None
        for values in rule_sets().values():
            house = {k: value for k, value in values.items() if value != catalog()[k][0]}
            if (value := house.pop(key, None)) and house.items() <= self.chosen.items():
                return value
        return None

    def with_changes(self, changes: Mapping[str, str]) -> dict[str, str]:
        """What to store. Former defaults are written out, so that no other change affects them."""
        return {**self.chosen, **{key: self[key] for key in FORMER_DEFAULTS}, **changes}

    def language(self, default: Language) -> Language:
        """Its default is the operator's."""
        return next((known for known in LANGUAGES if known == self.chosen.get("language")), default)

    def cap(self, game: str) -> int:
        return int(self[cap_key(game)])

    def fewest(self, game: str) -> int:
        """To start with."""
        return min(int(self[fewest_key(game)]), self.cap(game))

    def options(self, game: str) -> dict[str, str]:
        return {key: self[option_key(game, key)] for key in GAMES[game].options}

    def changed_options(self, game: str) -> dict[str, str]:
        known = GAMES[game].options
        return {key: value for key, value in self.options(game).items() if value != known[key][0]}

    def seconds(self, timer: str, default: int) -> int:
        return stretched(default, self[timer])

    def rule_set(self) -> str | None:
        for name, values in rule_sets().items():
            if all(self[key] == value for key, value in values.items()):
                return name
        return None

    def preset(self) -> str | None:
        """The preset that every timer is at, if there is one."""
        percents = {self[key] for key in timers()}
        return next((name for name, percent in PRESETS.items() if percents == {percent}), None)


def stretched(seconds: int, percent: str) -> int:
    return round(seconds * int(percent) / 100 / 5) * 5 if percent != "100" else seconds
