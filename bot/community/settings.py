"""The settings that a group's admins choose. A person's own chat holds those of their rooms.

To add a setting, declare it in `Settings` and write its texts: `setting-KEY`, `setting-KEY-VALUE`
for each value and, if it needs explaining, `setting-KEY-about`. It then appears on its page of
`/settings`, and code reads it as an attribute: `table.settings.silence`.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass
from enum import Enum, StrEnum, auto
from typing import Any, Generic, TypeVar

from bot.community.quiet_hours import Hours, QuietHours
from bot.games import DECKS, FORMER_DEFAULTS, GAMES, RULE_SET_EXTRAS, RULE_SETS, RegisteredGame
from bot.screens.decks import DECK, OWN
from bot.wording import locales, time_zones
from bot.wording.locales import LANGUAGES, Language
from bot.wording.texts import Texts
from engine.game import Timer

T = TypeVar("T")
E = TypeVar("E", bound=StrEnum)

LANGUAGE = "language"
QUIET_HOURS = "quiet"
TIME_ZONE = "zone"
"""These two have pages of their own, as their values are too many to declare."""
LOBBY = Timer(180)
LOBBY_TIMER = "t.lobby"
PERCENTS = (50, 67, 100, 150, 200, 300)
"""A timer's setting is a percentage of its default length."""
PRESETS = {"fast": "67", "normal": "100", "slow": "150"}
"""The percentages that one tap gives to every timer."""
SAMPLE_PLAYERS = 8
"""A timer that grows with the table is shown for this many players."""
_EMPTIED = "-"
"""Stands for a draft with no roles, as an empty text is never stored."""


class Page(StrEnum):
    """The fixed pages of `/settings`. A game has the page `GAME`, and `GAME.SECTION` below it."""

    FRONT = ""
    TEMPO = "tempo"
    TIMERS = "timers"
    RULES = "rules"
    ORDER = "order"


class Scope(Enum):
    GROUPS = auto()
    GROUPS_AND_ROOMS = auto()


@dataclass(frozen=True, slots=True)
class Setting(Generic[T]):
    """One setting. As an attribute of `Settings`, it reads as the chosen value."""

    key: str
    """Its name in stored data and in buttons, so it must never change."""
    values: Mapping[str, T]
    """Maps each stored text to the value that code reads, in the menu's order."""
    _: KW_ONLY
    default: T
    page: str
    scope: Scope = Scope.GROUPS
    name_key: str = ""
    """The key of its name's text, if that is not `setting-KEY`."""
    label: Callable[[Texts, T], str] | None = None
    """Formats a value, for a setting whose values have no texts of their own."""
    also_allows: Callable[[str], bool] | None = None
    """Accepts stored texts that are too many to list in `values`."""

    def __post_init__(self) -> None:
        if self.default not in self.values.values():
            raise ValueError(f"the default of {self.key} is not one of its values")

    def __get__(self, settings: "Settings", owner: type) -> T:
        return self.values.get(settings.chosen.get(self.key, ""), self.default)

    @property
    def stored_default(self) -> str:
        return next(stored for stored, value in self.values.items() if value == self.default)

    def allows(self, stored: str) -> bool:
        return stored in self.values or bool(self.also_allows and self.also_allows(stored))

    def applies_to(self, chat: int) -> bool:
        return chat < 0 or self.scope is Scope.GROUPS_AND_ROOMS


ON_OFF = {"on": True, "off": False}


def members(enum: type[E]) -> dict[str, E]:
    """Returns the `values` of a setting that is read as an enum."""
    return {member.value: member for member in enum}


def numbers(values: Iterable[int]) -> dict[str, int]:
    """Returns the `values` of a setting that is read as a number."""
    return {str(value): value for value in values}


class WhoStarts(StrEnum):
    OPENER = "opener"
    PLAYERS = "players"
    ADMINS = "admins"


class WhoStops(StrEnum):
    MAJORITY = "majority"
    OPENER = "opener"
    ADMINS = "admins"


class WhoIsSilenced(StrEnum):
    PLAYERS = "players"
    EVERYONE = "everyone"
    OFF = "off"


class WhoAddsComputers(StrEnum):
    ANYONE = "anyone"
    ADMINS = "admins"
    OFF = "off"


@dataclass(frozen=True, slots=True)
class Settings:
    """One chat's settings. Each page of the menu lists its declarations in this order."""

    chosen: Mapping[str, str]
    """What is stored: text by key. A missing or unknown value is read as the default."""

    pictures = Setting(
        "pictures", ON_OFF, default=True, page=Page.FRONT, scope=Scope.GROUPS_AND_ROOMS
    )
    start = Setting("start", members(WhoStarts), default=WhoStarts.OPENER, page=Page.FRONT)
    stop = Setting("stop", members(WhoStops), default=WhoStops.MAJORITY, page=Page.FRONT)
    silence = Setting(
        "hush", members(WhoIsSilenced), default=WhoIsSilenced.PLAYERS, page=Page.FRONT
    )
    slow_by_default = Setting("pace", {"live": False, "slow": True}, default=False, page=Page.TEMPO)
    hours_per_move = Setting(
        "hours",
        numbers([1, 2, 3, 4, 6, 8, 12, 18, 24, 36, 48]),
        default=12,
        page=Page.TEMPO,
        scope=Scope.GROUPS_AND_ROOMS,
        label=lambda t, hours: t.plain("length-hours", count=hours),
    )
    computers = Setting(
        "computers", members(WhoAddsComputers), default=WhoAddsComputers.ANYONE, page=Page.ORDER
    )
    hearing = Setting("hearing", ON_OFF, default=True, page=Page.ORDER)
    walkout_minutes = Setting("walkout", numbers([0, 30, 120, 1440]), default=0, page=Page.ORDER)
    admins_may_speak = Setting(
        "hush_admins", {"silent": False, "speak": True}, default=False, page=Page.ORDER
    )

    def language(self, default: Language) -> Language:
        """Returns the chosen language, or `default` if none is chosen or its folder is gone."""
        chosen = self.chosen.get(LANGUAGE, "")
        return chosen if chosen in LANGUAGES else default

    @property
    def time_zone(self) -> str | None:
        zone = self.chosen.get(TIME_ZONE)
        return zone if zone and time_zones.exists(zone) else None

    @property
    def daily_quiet(self) -> Hours | None:
        """The hours that were chosen to be quiet, even if they have no time zone yet."""
        return Hours.read(self.chosen.get(QUIET_HOURS, ""))

    @property
    def quiet_hours(self) -> QuietHours | None:
        """The quiet hours that apply. A time zone is never assumed, so they need one."""
        hours, zone = self.daily_quiet, self.time_zone
        return QuietHours(hours, zone) if hours and zone else None

    def cap(self, game: str) -> int:
        """Returns the most players that a table of this game seats."""
        return int(self.stored(f"{game}.cap"))

    def fewest(self, game: str) -> int:
        """Returns the fewest players that this game starts with."""
        return min(int(self.stored(f"{game}.fewest")), self.cap(game))

    def options(self, game: str) -> dict[str, str]:
        return {key: self.stored(option_key(game, key)) for key in GAMES[game].options}

    def changed_options(self, game: str) -> dict[str, str]:
        """Returns the game's options that differ from their defaults."""
        known = GAMES[game].options
        return {key: value for key, value in self.options(game).items() if value != known[key][0]}

    def deck_name(self, game: str) -> str:
        """Returns the chosen named deck, or `OWN`."""
        deck = self.stored(deck_key(game))
        return deck if deck in DECKS[game].named else OWN

    def deck_names(self, game: str) -> tuple[str, ...]:
        """Returns the decks to choose from: the named ones, and `OWN` if the chat has built one."""
        return (*DECKS[game].named, *([OWN] if self.own_deck(game) else []))

    def own_deck(self, game: str) -> str | None:
        """Returns the last deck that the chat built, whether or not it plays it now."""
        stored = (self.chosen.get(key, "") for key in (_own_deck_key(game), deck_key(game)))
        decks = DECKS[game]
        return next((x for x in stored if x not in decks.named and decks.allows(x)), None)

    def resolved_deck(self, game: str, deck: str) -> str | None:
        """Returns the deck itself or, for `OWN`, the chat's own deck if it has one."""
        return self.own_deck(game) if deck == OWN else deck

    def draft(self, game: str) -> str:
        """Returns the deck that is being built by buttons. It begins as the chat's own deck."""
        draft = self.chosen.get(draft_key(game)) or self.own_deck(game) or ""
        return "" if draft == _EMPTIED else draft

    def with_draft(self, game: str, draft: str) -> dict[str, str]:
        return self.with_changes({draft_key(game): draft or _EMPTIED})

    def seconds(self, timer: str, default: int) -> int:
        """Returns `default` seconds, scaled by the setting whose key is `timer`."""
        return _scaled(default, int(self.stored(timer)))

    def rule_set(self) -> str | None:
        """Returns the name of the rule set that these settings match, if any."""
        for name, values in rule_sets().items():
            if all(self.stored(key) == value for key, value in values.items()):
                return name
        return None

    def rule_set_changes(self, name: str, chat: int) -> dict[str, str]:
        """Returns the changes that choosing this rule set makes, for `with_changes`."""
        changes, wanted = dict(rule_sets()[name]), RULE_SET_EXTRAS.get(name, {})
        for extras in RULE_SET_EXTRAS.values():
            for key, value in extras.items():
                if key not in wanted and (earlier := self.chosen.get(_before_key(key))):
                    changes[_before_key(key)] = ""
                    changes |= {key: earlier} if self.stored(key) == value else {}
        for key, value in wanted.items():
            if catalog()[key].applies_to(chat) and self.stored(key) != value:
                changes |= {key: value, _before_key(key): self.stored(key)}
        return changes

    def preset(self) -> str | None:
        """Returns the name of the preset that every timer is at, if any."""
        percents = {self.stored(key) for key in timers()}
        return next((name for name, percent in PRESETS.items() if percents == {percent}), None)

    def stored(self, key: str) -> str:
        """Returns a setting's current value as the text that is stored for it."""
        setting = catalog()[key]
        value = self.chosen.get(key) or self._former_default(key)
        return value if value and setting.allows(value) else setting.stored_default

    def with_changes(self, changes: Mapping[str, str]) -> dict[str, str]:
        """Returns what to store. An empty value removes its key.

        It writes out former defaults, so no other change affects them, and remembers a deck of
        one's own.
        """
        stored = {**self.chosen, **{key: self.stored(key) for key in FORMER_DEFAULTS}, **changes}
        for game, decks in DECKS.items():
            if (deck := changes.get(deck_key(game))) and deck not in decks.named:
                stored[_own_deck_key(game)] = deck
        return {key: value for key, value in stored.items() if value}

    def _former_default(self, key: str) -> str:
        """Returns the value of a `FORMER_DEFAULTS` key that an old release did not store, or ""."""
        former = FORMER_DEFAULTS.get(key)
        if not former or self.chosen.get(former.turned_off_by) == "on":
            return ""
        return "on" if any(x.items() <= self.chosen.items() for x in former.kept_with) else ""


def deck_key(game: str) -> str:
    return option_key(game, DECK)


def draft_key(game: str) -> str:
    return f"{game}.draft"


def _own_deck_key(game: str) -> str:
    return f"{game}.own_deck"


def _before_key(key: str) -> str:
    """Returns the key that holds what a setting was before a rule set changed it."""
    return f"before.{key}"


def timer_key(game: str, timer: str) -> str:
    return f"{game}.t.{timer}"


def option_key(game: str, option: str) -> str:
    return f"{game}.o.{option}"


@locales.cached
def catalog() -> Mapping[str, Setting[Any]]:
    """Returns every setting by key: the language, those declared in `Settings`, and the games'."""
    language = Setting(
        LANGUAGE,
        {code: code for code in LANGUAGES},
        default=LANGUAGES[0],  # never used: the real default is the operator's
        page=Page.FRONT,
        label=lambda _, code: locales.locale(code).name,
    )
    declared = [each for each in vars(Settings).values() if isinstance(each, Setting)]
    lobby = _timer(LOBBY_TIMER, LOBBY, "setting-lobby", Scope.GROUPS)
    of_games = [each for game in GAMES.values() for each in _game_settings(game)]
    return {setting.key: setting for setting in (language, *declared, lobby, *of_games)}


def timers() -> list[str]:
    """Returns the keys of the timers' settings."""
    return [key for key, setting in catalog().items() if setting.page == Page.TIMERS]


@locales.cached
def rule_sets() -> Mapping[str, Mapping[str, str]]:
    """Returns, for each rule set, the stored value of every setting that any set decides."""
    named = {
        name: {option_key(game, key): v for game in games for key, v in games[game].items()}
        for name, games in RULE_SETS.items()
    }
    decided = (key for key in catalog() if any(key in chosen for chosen in named.values()))
    defaults = {key: catalog()[key].stored_default for key in decided}
    return {name: defaults | chosen for name, chosen in named.items()}


def _game_settings(registered: RegisteredGame) -> Iterator[Setting[Any]]:
    """Declares a game's table sizes, options and timers."""
    game, name = registered.game, registered.game.name
    for size, default in (("cap", game.max_players), ("fewest", game.min_players)):
        yield Setting(
            f"{name}.{size}",
            numbers(range(game.min_players, game.max_players + 1)),
            default=default,
            page=name,
            name_key=f"setting-{size}",
            label=lambda _, players: str(players),
        )
    pages = {o: f"{name}.{section}" for section, each in registered.sections.items() for o in each}
    for option, page in (pages | {o: name for o in registered.options if o not in pages}).items():
        values = registered.options[option]
        yield Setting(
            option_key(name, option),
            {value: value for value in values},
            default=values[0],
            page=page,
            scope=Scope.GROUPS_AND_ROOMS,
            name_key=f"{name}-option-{option}",
            also_allows=registered.decks.allows if registered.decks and option == DECK else None,
        )
    for key, timer in game.timers.items():
        yield _timer(timer_key(name, key), timer, f"{name}-timer-{key}", Scope.GROUPS_AND_ROOMS)


def _timer(key: str, timer: Timer, name_key: str, scope: Scope) -> Setting[int]:
    def label(t: Texts, percent: int) -> str:
        minutes, seconds = divmod(_scaled(timer.seconds(SAMPLE_PLAYERS), percent), 60)
        return f"{minutes}:{seconds:02}"

    return Setting(
        key,
        numbers(PERCENTS),
        default=100,
        page=Page.TIMERS,
        scope=scope,
        name_key=name_key,
        label=label,
    )


def _scaled(seconds: int, percent: int) -> int:
    """Returns that percentage of the seconds, rounded to five seconds unless it is 100."""
    return round(seconds * percent / 100 / 5) * 5 if percent != 100 else seconds
