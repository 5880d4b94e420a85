"""Draws the pages of `/settings` from the settings' declarations."""

from dataclasses import dataclass
from typing import Any

from bot.community import settings
from bot.community.settings import Page, Setting, Settings
from bot.games import DECKS, GAMES
from bot.handlers.commands.settings import quiet_pages
from bot.screens.decks import OWN
from bot.tables.model.decline import Decline
from bot.telegram import buttons
from bot.telegram.messages import Button, Keyboard, Message, rows, ticked
from bot.wording.texts import Texts, lines, paragraphs

SHORT_LABEL = 8
"""Values whose labels are at most this long are laid out several to a row."""


@dataclass(frozen=True, slots=True)
class Menu:
    t: Texts
    chat: int
    current: Settings

    def page(self, name: str) -> Message:
        """Returns the page named by a `Page`, a game, `GAME.SECTION` or a setting's key."""
        t = self.t
        game, _, section = name.partition(".")
        if name == Page.FRONT:
            return self._front()
        if name == Page.TEMPO:
            return self._tempo()
        if name == Page.RULES:
            return self._rule_sets()
        if game == Page.RULES and section in settings.rule_sets():
            return self._preview(section)
        if name == Page.TIMERS:
            text = t("settings-timers", players=settings.SAMPLE_PLAYERS)
            return self._list(text, self._entries(name), back=Page.TEMPO)
        if name == Page.ORDER:
            return self._list(t("settings-order"), self._entries(name), back=Page.FRONT)
        if name in GAMES:
            return self._game(name)
        if game in GAMES and section in GAMES[game].sections:
            key = f"{game}-section-{section}"
            text = paragraphs(t("settings-choose", name=t(key)), t(f"{key}-about"))
            of_deck = game in DECKS and section == DECKS[game].default_section
            back = settings.deck_key(game) if of_deck else game
            return self._list(text, self._entries(name), back)
        if name in settings.catalog():
            return self._values(settings.catalog()[name])
        raise Decline("tap-unknown")

    def _front(self) -> Message:
        t = self.t
        preset = t.plain(f"setting-tempo-{self.current.preset() or 'custom'}")
        rules = t.plain(f"setting-rules-{self.current.rule_set() or 'custom'}")
        keys = [
            *self._entries(Page.FRONT),
            self._button(f"{t.plain('setting-tempo')}: {preset}", Page.TEMPO),
            self._button(f"{t.plain('setting-rules')}: {rules}", Page.RULES),
            *([self._link("setting-order", Page.ORDER)] if self._entries(Page.ORDER) else ()),
            *(self._link(f"{game}-title", game) for game in GAMES),
        ]
        text = t("settings-front" if self.chat < 0 else "settings-room")
        # The first two labels are short, and share a row so that the page fits a phone.
        return Message(text, (tuple(keys[:2]), *rows(keys[2:], 1)))

    def _tempo(self) -> Message:
        current = self.current.preset()
        presets = tuple(self._preset(Page.TEMPO, name, current) for name in settings.PRESETS)
        keys = [self._link("setting-timers", Page.TIMERS), *self._entries(Page.TEMPO)]
        keys.append(quiet_pages.entry(self.t, self.chat, self.current))
        return Message(self.t("settings-tempo"), (presets, *rows(keys, 1), *self._back(Page.FRONT)))

    def _rule_sets(self) -> Message:
        current = self.current.rule_set()
        labels = {name: self.t.plain(f"setting-rules-{name}") for name in settings.rule_sets()}
        keys = (self._button(ticked(labels[x], x == current), f"{Page.RULES}.{x}") for x in labels)
        sets = rows(keys, 2)
        entries = rows(self._entries(Page.RULES), 1)
        return Message(self.t("settings-rules"), (*sets, *entries, *self._back(Page.FRONT)))

    def _preview(self, name: str) -> Message:
        """Returns the page that says what a rule set would change, with a button that does it."""
        t, changes = self.t, self.current.rule_set_changes(name, self.chat)
        after, title = (
            Settings(self.current.with_changes(changes)),
            t.plain(f"setting-rules-{name}"),
        )
        changed = [
            t(
                "settings-change",
                name=t.plain(_name_key(setting)),
                old=self._label(setting, self.current.stored(key)),
                new=self._label(setting, after.stored(key)),
            )
            for key, setting in settings.catalog().items()
            if after.stored(key) != self.current.stored(key)
        ]
        if not changed:
            return self._list(t("settings-preview-same", name=title), [], back=Page.RULES)
        apply = self._button(t.plain("button-apply"), f"{Page.RULES}={name}")
        text = lines(t("settings-preview", name=title), *changed)
        return Message(text, ((*self._back(Page.RULES)[0], apply),))

    def _game(self, game: str) -> Message:
        under_deck = DECKS[game].default_section if game in DECKS else None
        names = (name for name in GAMES[game].sections if name != under_deck)
        sections = [self._link(f"{game}-section-{name}", f"{game}.{name}") for name in names]
        title = self.t("settings-game", game=self.t(f"{game}-title"))
        text = paragraphs(title, self.t(f"{game}-options-about"))
        return self._list(text, self._entries(game) + sections, back=Page.FRONT)

    def _values(self, setting: Setting[Any]) -> Message:
        """Returns the page on which one setting's value is chosen."""
        t, current = self.t, self.current.stored(setting.key)
        keys = [
            self._button(ticked(self._label(setting, x), x == current), f"{setting.key}={x}")
            for x in setting.values
        ]
        width = 3 if all(len(key.text) <= SHORT_LABEL for key in keys) else 1
        width = 5 if len(keys) > 12 else width
        title = t("settings-choose", name=t.plain(_name_key(setting)))
        about = f"{_name_key(setting)}-about"
        text = paragraphs(title, t(about) if t.has(about) else None)
        return Message(text, (*rows(keys, width), *self._back(setting.page)))

    def _list(self, text: str, keys: list[Button], back: str) -> Message:
        return Message(text, (*rows(keys, 1), *self._back(back)))

    def _entries(self, page: str) -> list[Button]:
        """Returns a button for each of the page's settings that applies to this chat."""
        on_page = (setting for setting in settings.catalog().values() if setting.page == page)
        return [self._entry(setting) for setting in on_page if setting.applies_to(self.chat)]

    def _entry(self, setting: Setting[Any]) -> Button:
        """The button switches a setting with two values, and opens the page of one with more."""
        current = self.current.stored(setting.key)
        others = [value for value in setting.values if value != current]
        target = f"{setting.key}={others[0]}" if len(others) == 1 else setting.key
        name = self.t.plain(_name_key(setting))
        return self._button(f"{name}: {self._label(setting, current)}", target)

    def _label(self, setting: Setting[Any], stored: str) -> str:
        if stored not in setting.values:
            return self.t.plain(f"{_name_key(setting)}-{OWN}")
        if setting.label:
            return setting.label(self.t, setting.values[stored])
        return self.t.plain(f"{_name_key(setting)}-{stored}")

    def _preset(self, page: Page, name: str, current: str | None) -> Button:
        """Returns a button that changes several settings at once."""
        label = ticked(self.t.plain(f"setting-{page}-{name}"), name == current)
        return self._button(label, f"{page}={name}")

    def _link(self, text_key: str, page: str) -> Button:
        return self._button(f"{self.t.plain(text_key)} ›", page)

    def _back(self, page: str) -> Keyboard:
        return ((self._button(self.t.plain("button-back"), page),),)

    def _button(self, label: str, target: str) -> Button:
        return buttons.Setting(self.chat, str(target)).button(label)


def _name_key(setting: Setting[Any]) -> str:
    return setting.name_key or f"setting-{setting.key}"
