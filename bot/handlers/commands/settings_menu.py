"""The pages of a group's settings. A page is named by a setting's key, a game or its section,
`TEMPO` or `RULES`.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from bot.community import settings
from bot.community.settings import Settings
from bot.games import GAMES
from bot.tables.model.decline import Decline
from bot.telegram.buttons import Setting
from bot.telegram.messages import Button, Keyboard, Message, rows
from bot.wording import locales
from bot.wording.texts import Texts, paragraphs

TEMPO, TIMERS, RULES = "tempo", "timers", "rules"
GENERAL = ("language", "start", "stop", "hush")
ORDER = "order"
SLOW_KEYS = ("pace", "hours")
ORDER_KEYS = ("computers", "hearing", "walkout", "hush_admins")
EXPLAINED = (*GENERAL, "computers", "hearing", "walkout", "fewest", "hours")
SAMPLE_PLAYERS = 8
"""A timer that grows with the table is shown for this many."""
SHORT_LABEL = 8


def parent(key: str) -> str:
    if key in (TEMPO, *SLOW_KEYS):
        return TEMPO
    if key in settings.timers():
        return TIMERS
    if key in ORDER_KEYS:
        return ORDER
    if key == RULES:
        return RULES
    section = next((page for page, keys in _sections().items() if key in keys), None)
    return section or (key.partition(".")[0] if "." in key else "")


@locales.cached
def _sections() -> Mapping[str, list[str]]:
    """The pages within a game's, each with its settings."""
    return {
        f"{game}.{section}": [settings.option_key(game, option) for option in options]
        for game, registered in GAMES.items()
        for section, options in registered.sections.items()
    }


def applies(key: str, chat: int) -> bool:
    """A person's own chat holds the settings of their rooms, which have no order to keep."""
    in_groups_only = key in (*GENERAL, ORDER, *ORDER_KEYS, "pace", settings.LOBBY_TIMER)
    return chat < 0 or not (in_groups_only or key.endswith((".cap", ".fewest")))


def ticked(label: str, chosen: bool) -> str:
    return f"✓ {label}" if chosen else label


@dataclass(frozen=True, slots=True)
class Menu:
    t: Texts
    chat: int
    current: Settings

    def page(self, name: str) -> Message:
        if name == "":
            return self._front()
        if name == TEMPO:
            return self._tempo()
        if name == TIMERS:
            text = self.t("settings-timers", players=SAMPLE_PLAYERS)
            return Message(text, (*rows(self._entries(settings.timers()), 1), *self._back(TEMPO)))
        if name == ORDER:
            entries = rows(map(self._entry, ORDER_KEYS), 1)
            return Message(self.t("settings-order"), (*entries, *self._back("")))
        if name == RULES:
            return self._rule_sets()
        if name in _sections():
            return self._section(name)
        if name in GAMES:
            return self._game(name)
        if name in settings.catalog():
            return self._choices(name)
        raise Decline("tap-unknown")

    def _front(self) -> Message:
        t = self.t
        preset = t.plain(f"setting-tempo-{self.current.preset() or 'custom'}")
        rules = t.plain(f"setting-rules-{self.current.rule_set() or 'custom'}")
        order = self._button(f"{t.plain('setting-order')} ›", ORDER)
        buttons = [
            *self._entries(GENERAL),
            self._button(f"{t.plain('setting-tempo')}: {preset}", TEMPO),
            self._button(f"{t.plain('setting-rules')}: {rules}", RULES),
            *([order] if applies(ORDER, self.chat) else ()),
            *(self._button(f"{t.plain(f'{game}-title')} ›", game) for game in GAMES),
        ]
        return Message(t("settings-front" if self.chat < 0 else "settings-room"), rows(buttons, 1))

    def _tempo(self) -> Message:
        presets = tuple(
            self._button(
                ticked(self.t.plain(f"setting-tempo-{name}"), name == self.current.preset()),
                f"{TEMPO}={name}",
            )
            for name in settings.PRESETS
        )
        timers = self._button(f"{self.t.plain('setting-timers')} ›", TIMERS)
        entries = rows((timers, *self._entries(SLOW_KEYS)), 1)
        return Message(self.t("settings-tempo"), (presets, *entries, *self._back("")))

    def _rule_sets(self) -> Message:
        t, current = self.t, self.current.rule_set()
        buttons = [
            self._button(
                ticked(t.plain(f"setting-rules-{name}"), name == current), f"{RULES}={name}"
            )
            for name in settings.rule_sets()
        ]
        return Message(t("settings-rules"), (*rows(buttons, 2), *self._back("")))

    def _section(self, page: str) -> Message:
        game, section = page.split(".")
        key = f"{game}-section-{section}"
        text = paragraphs(self.t("settings-choose", name=self.t(key)), self.t(f"{key}-about"))
        return Message(text, (*rows(map(self._entry, _sections()[page]), 1), *self._back(game)))

    def _game(self, game: str) -> Message:
        keys = (settings.option_key(game, option) for option in GAMES[game].options)
        options = (key for key in keys if parent(key) == game)
        sections = (
            self._button(f"{self.t.plain(f'{game}-section-{name}')} ›", f"{game}.{name}")
            for name in GAMES[game].sections
        )
        sizes = settings.cap_key(game), settings.fewest_key(game)
        entries = rows(self._entries((*sizes, *options)), 1)
        title = self.t("settings-game", game=self.t(f"{game}-title"))
        text = paragraphs(title, self.t(f"{game}-options-about"))
        return Message(text, (*entries, *rows(sections, 1), *self._back("")))

    def _choices(self, key: str) -> Message:
        values = settings.catalog()[key]
        ordered = sorted(values, key=int) if values[0].isdecimal() else values
        buttons = [
            self._button(ticked(self._value(key, v), v == self.current[key]), f"{key}={v}")
            for v in ordered
        ]
        width = 3 if all(len(button.text) <= SHORT_LABEL for button in buttons) else 1
        width = 5 if len(buttons) > 12 else width
        name = key.rpartition(".")[2]
        about = self.t(f"setting-{name}-about") if name in EXPLAINED else None
        text = paragraphs(self.t("settings-choose", name=self._name(key)), about)
        return Message(text, (*rows(buttons, width), *self._back(parent(key))))

    def _entries(self, keys: Iterable[str]) -> list[Button]:
        return [self._entry(key) for key in keys if applies(key, self.chat)]

    def _entry(self, key: str) -> Button:
        """A setting with two values is switched by its own button."""
        values, value = settings.catalog()[key], self.current[key]
        target = f"{key}={values[values[0] == value]}" if len(values) == 2 else key
        return self._button(f"{self._name(key)}: {self._value(key, value)}", target)

    def _name(self, key: str) -> str:
        match key.split("."):
            case [game, "t", timer]:
                return self.t.plain(f"{game}-timer-{timer}")
            case [game, "o", option]:
                return self.t.plain(f"{game}-option-{option}")
            case parts:
                return self.t.plain(f"setting-{parts[-1]}")

    def _value(self, key: str, value: str) -> str:
        if timer := settings.timers().get(key):
            seconds = settings.stretched(timer.seconds(SAMPLE_PLAYERS), value)
            return f"{seconds // 60}:{seconds % 60:02}"
        match key.split("."):
            case [game, "o", option]:
                return self.t.plain(f"{game}-option-{option}-{value}")
            case [_, "cap" | "fewest"]:
                return value
            case ["hours"]:
                return self.t.plain("length-hours", count=int(value))
        return self.t.plain(f"setting-{key}-{value}")

    def _back(self, page: str) -> Keyboard:
        return ((self._button(self.t.plain("button-back"), page),),)

    def _button(self, label: str, target: str) -> Button:
        return Setting(self.chat, target).button(label)
