"""The pages of a group's settings. A page is named by a setting's key, a game, or `TEMPO`."""

from dataclasses import dataclass

from igroteka.bot import settings
from igroteka.bot.games import GAMES
from igroteka.bot.messages import Button, Keyboard, Message, rows
from igroteka.bot.settings import Settings
from igroteka.bot.tables.decline import Decline
from igroteka.bot.texts import Texts, paragraphs

TEMPO = "tempo"
GENERAL = ("language", "start", "stop", "hush")
SAMPLE_PLAYERS = 8
"""A timer that grows with the table is shown for this many."""
SHORT_LABEL = 8


def parent(key: str) -> str:
    if key == TEMPO or key in settings.timers():
        return TEMPO
    return key.partition(".")[0] if "." in key else ""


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
        if name in GAMES:
            return self._game(name)
        if name in settings.catalog():
            return self._choices(name)
        raise Decline("tap-unknown")

    def _front(self) -> Message:
        t = self.t
        preset = t.plain(f"setting-tempo-{self.current.preset() or 'custom'}")
        buttons = [
            *map(self._entry, GENERAL),
            self._button(f"{t.plain('setting-tempo')}: {preset}", TEMPO),
            *(self._button(f"{t.plain(f'{game}-title')} ›", game) for game in GAMES),
        ]
        return Message(t("settings-front"), rows(buttons, 1))

    def _tempo(self) -> Message:
        presets = tuple(
            self._button(
                ticked(self.t.plain(f"setting-tempo-{name}"), name == self.current.preset()),
                f"{TEMPO}={name}",
            )
            for name in settings.PRESETS
        )
        timers = rows(map(self._entry, settings.timers()), 1)
        text = self.t("settings-tempo", players=SAMPLE_PLAYERS)
        return Message(text, (presets, *timers, *self._back("")))

    def _game(self, game: str) -> Message:
        options = (settings.option_key(game, option) for option in GAMES[game].options)
        entries = rows(map(self._entry, (settings.cap_key(game), *options)), 1)
        title = self.t("settings-game", game=self.t(f"{game}-title"))
        text = paragraphs(title, self.t(f"{game}-options-about"))
        return Message(text, (*entries, *self._back("")))

    def _choices(self, key: str) -> Message:
        values = settings.catalog()[key]
        ordered = sorted(values, key=int) if values[0].isdecimal() else values
        buttons = [
            self._button(ticked(self._value(key, v), v == self.current[key]), f"{key}={v}")
            for v in ordered
        ]
        width = 3 if all(len(button.text) <= SHORT_LABEL for button in buttons) else 1
        about = self.t(f"setting-{key}-about") if key in GENERAL else None
        text = paragraphs(self.t("settings-choose", name=self._name(key)), about)
        return Message(text, (*rows(buttons, width), *self._back(parent(key))))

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
            case [_, "cap"]:
                return value
        return self.t.plain(f"setting-{key}-{value}")

    def _back(self, page: str) -> Keyboard:
        return ((self._button(self.t.plain("button-back"), page),),)

    def _button(self, label: str, target: str) -> Button:
        return Button(label, f"s:{self.chat}:{target}")
