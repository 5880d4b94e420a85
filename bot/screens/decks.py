"""The protocol for a game whose roles come from a deck that people choose.

A deck is a value of the game's option `DECK`: one of the values that the option lists, the first of
which is the default, or a deck of one's own. Every method is pure, and all but `roles_page` return
plain text.

The bot also looks up these texts, where `game` is the game's name:

    game-deck-about-NAME    a few words on each named deck
    game-deck-example       a deck of one's own, as a person would type it
"""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypeAlias

from bot.screens.protocol import RulesPage
from bot.wording.texts import Texts
from engine.game import Refusal

DECK = "deck"
OWN = "own"
"""The name of any deck of one's own. It is not a value of the option."""

Options: TypeAlias = Mapping[str, str]


class FairShare(NamedTuple):
    """The share of games that a team wins with a fair deck."""

    low: float
    ideal: float
    high: float


class BuilderPage(NamedTuple):
    """One page of the buttons that build a deck of one's own."""

    roles: str
    flaw: str | None
    """Why the deck cannot be played yet."""
    rows: Sequence[Sequence[tuple[str, str]]]
    """Each button is a label and an action for `Decks.edit`: up to 20 ASCII characters."""


class Decks(Protocol):
    named: tuple[str, ...]
    default_section: str
    """The section of the settings whose options shape only the default deck."""
    lesser_teams: Collection[str]
    """The teams whose win ends no game. If only they have won, the game was a draw."""

    def allows(self, deck: str) -> bool:
        """Whether this is a named deck, or a playable deck of one's own."""

    def read(self, text: str) -> str:
        """Returns the deck that a person typed, or `OWN`. Raises `Refusal`."""

    def take_name(self, text: str) -> tuple[str | None, str]:
        """Returns the named deck or `OWN` that is among the words, if any, and the other words."""

    def refusal(self, t: Texts, refused: Refusal) -> str: ...

    def sizes(self, deck: str) -> range:
        """Returns the numbers of players that it serves. Fewer play the default deck."""

    def usual_players(self, deck: str) -> int:
        """Returns a number of players that suits the deck."""

    def teams(self, deck: str) -> set[str]:
        """Returns every team that the deck may deal."""

    def title(self, t: Texts, name: str) -> str:
        """Returns the title of a named deck, or of `OWN`."""

    def summary(self, t: Texts, options: Options, players: int) -> str:
        """Returns one line on what the deck holds for these players, or for the fewest it takes."""

    def contents(self, t: Texts, options: Options, players: int) -> str:
        """Like `summary`, but names every role of a deck of one's own, however many there are."""

    def shortfall(self, t: Texts, options: Options, players: int) -> str | None:
        """Says what is played if the game starts with too few players, unless it cannot."""

    def roles_page(self, t: Texts, options: Options, view: Any | None) -> RulesPage:
        """Returns the answer to `/roles`. `view` is a running game's public view, if any."""

    def edit(self, draft: str, action: str) -> str:
        """Returns an unfinished deck after an action. A draft begins empty, or as an own deck."""

    def builder_page(self, t: Texts, draft: str, action: str) -> BuilderPage:
        """Returns the page to show after this action, or the first page for an empty one."""

    def fair_shares(self, teams: Collection[str]) -> Mapping[str, FairShare]:
        """Returns a share for each of these teams that counts in a deck's balance."""

    def remedies(self, options: Options, players: int, favoured: str) -> list[str]:
        """Returns changes that may weaken this team, the likeliest first.

        Each is up to 24 ASCII characters.
        """

    def remedied(self, options: Options, remedy: str) -> Options:
        """Returns the options that a remedy changes, or none if it cannot be applied."""

    def remedy_text(self, t: Texts, remedy: str) -> str: ...
