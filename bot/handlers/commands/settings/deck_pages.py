"""Draws a chat's deck with each side's chances, and the buttons that build a deck."""

from dataclasses import dataclass
from zlib import crc32

from markupsafe import Markup

from bot.community.settings import deck_key
from bot.games import DECKS
from bot.handlers.commands.settings.menu import Menu
from bot.screens.decks import DECK, Decks
from bot.selfplay.chances import Chances, Question, Report, Suggestion
from bot.telegram import buttons
from bot.telegram.messages import Button, Keyboard, Message, Style, rows, ticked
from bot.wording.texts import lines, paragraphs

SIZE_STEPS = (-4, -1, 1, 4)
"""The buttons offer the chances for this many players fewer or more."""
LISTED_SHARES = 3
"""With more figures than this, they share lines so that the page fits a phone."""


@dataclass(frozen=True, slots=True)
class DeckPages:
    menu: Menu
    game: str
    players: int
    note: str = ""
    """The key of a text about a table that does not play this deck."""
    advises: bool = True
    """False once they have turned the suggestion down."""

    @property
    def decks(self) -> Decks:
        return DECKS[self.game]

    @property
    def options(self) -> dict[str, str]:
        return self.menu.current.options(self.game)

    @property
    def question(self) -> Question:
        return Question(self.game, tuple(self.options.items()), self.players)

    @property
    def fingerprint(self) -> str:
        """Changes with the options, so a suggestion is applied only to those it was made for."""
        return f"{crc32(repr(self.options).encode()) % 16**4:04x}"

    def counting(self) -> Message:
        return self._page(self.menu.t("deck-counting"))

    def uncounted(self) -> Message:
        return self._page(self.menu.t("deck-uncounted"), self._button("button-deck-count", ""))

    def counted(self, report: Report) -> Message:
        t, chances, suggestion = self.menu.t, report.chances, report.suggestion
        ranked = sorted(chances.teams, key=lambda team: -chances.teams[team].share)
        shares = [self._share(team, chances) for team in ranked]
        if draws := round(100 * chances.draws / chances.games):
            shares.append(t("deck-draws", percent=draws))
        figures = lines(
            t("deck-chances", players=self.players),
            lines(*shares) if len(shares) <= LISTED_SHARES else Markup(", ").join(shares),
            t("deck-source", games=chances.games),
        )
        if not (favoured := chances.favoured):
            return self._page(figures)
        text = paragraphs(figures, t("deck-lopsided", team=t(f"{self.game}-team-{favoured}")))
        if suggestion and self.advises:
            return self._advice(text, suggestion)
        hopeless = report.searched and not suggestion
        return self._page(lines(text, t("deck-no-remedy") if hopeless else None))

    def builder_page(self, draft: str, action: str = "") -> Message:
        t = self.menu.t
        page = self.decks.builder_page(t, draft, action)
        text = paragraphs(
            lines(t("deck-build"), t("deck-draft", roles=page.roles) if page.roles else None),
            t("deck-draft-flaw", flaw=page.flaw) if page.flaw and page.roles else None,
            t("deck-typing", example=t(f"{self.game}-deck-example")),
        )
        keys = tuple(
            tuple(self._data(f"edit.{action}").button(label) for label, action in row)
            for row in page.rows
        )
        save = self._button("button-deck-save", "save", "success")
        return Message(text, (*keys, (self._button("button-deck-cancel", "cancel"), save)))

    def _page(self, chances: Markup, instead_of_sizes: Button | None = None) -> Message:
        first = (instead_of_sizes,) if instead_of_sizes else self._sizes()
        keys = (first, *self._choices(), self._links())
        return Message(paragraphs(self._about(), chances), tuple(filter(None, keys)))

    def _advice(self, chances: Markup, suggestion: Suggestion) -> Message:
        """Its two answers replace the decks' buttons, or the page would not fit a phone."""
        t, after = self.menu.t, suggestion.chances
        shares = Markup(", ").join(self._share(team, after) for team in after.fair)
        remedy = self.decks.remedy_text(t, suggestion.remedy)
        text = lines(chances, t("deck-remedy", remedy=remedy, shares=shares))
        answers = (
            self._button("button-deck-keep", "keep"),
            self._button(
                "button-deck-fix", f"fix.{self.fingerprint}.{suggestion.remedy}", "success"
            ),
        )
        return Message(
            paragraphs(self._about(), text), tuple(filter(None, (self._sizes(), answers)))
        )

    def _about(self) -> Markup:
        t, decks, options = self.menu.t, self.decks, self.options
        return lines(
            t("deck-of-group" if self.menu.chat < 0 else "deck-of-person"),
            decks.contents(t, options, self.players),
            decks.shortfall(t, options, 0),
            t(self.note) if self.note else None,
        )

    def _share(self, team: str, chances: Chances) -> Markup:
        t, rate = self.menu.t, chances.teams[team]
        low, high = rate.interval
        return t(
            "deck-share" if rate.chances == chances.games else "deck-share-if-dealt",
            team=t(f"{self.game}-team-{team}"),
            percent=round(100 * rate.share),
            margin=round(100 * (high - low) / 2),
        )

    def _sizes(self) -> tuple[Button, ...]:
        served = self.decks.sizes(self.options[DECK])
        sizes = {min(max(self.players + step, served[0]), served[-1]) for step in SIZE_STEPS}
        return tuple(
            buttons.Deck(self.menu.chat, self.game, size).button(
                self.menu.t.plain("button-deck-size", players=size)
            )
            for size in sorted(sizes - {self.players})
        )

    def _choices(self) -> Keyboard:
        t, current, key = self.menu.t, self.menu.current, deck_key(self.game)
        chosen, own = current.deck_name(self.game), current.own_deck(self.game)
        keys = [
            buttons.Setting(self.menu.chat, f"{key}={name}").button(
                ticked(self.decks.title(t, name), name == chosen)
            )
            for name in current.deck_names(self.game)
        ]
        build = self._button("button-deck-edit" if own else "button-deck-build", "build")
        return rows((*keys, build), 2)

    def _links(self) -> tuple[Button, ...]:
        t, chat, section = self.menu.t, self.menu.chat, self.decks.default_section
        default = f"{t.plain(f'{self.game}-section-{section}')} ›"
        return (
            buttons.Setting(chat, self.game).button(t.plain("button-deck-settings")),
            buttons.Setting(chat, f"{self.game}.{section}").button(default),
        )

    def _button(self, text_key: str, action: str, style: Style | None = None) -> Button:
        return self._data(action).button(self.menu.t.plain(text_key), style)

    def _data(self, action: str) -> buttons.Deck:
        keeps_size = action.partition(".")[0] in ("", "keep", "fix")
        return buttons.Deck(self.menu.chat, self.game, self.players if keeps_size else 0, action)
