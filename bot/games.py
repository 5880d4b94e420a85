"""The registry of games. No other module of the bot, outside a game's screens, names one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from markupsafe import Markup

from bot.screens import profile, qr
from bot.screens.decks import Decks
from bot.screens.hindsight import Hindsight
from bot.screens.listener import Guide, Listener
from bot.screens.mafia import MafiaScreens, watching
from bot.screens.mafia.decks.facet import MafiaDecks
from bot.screens.mafia.phone import MafiaPhone
from bot.screens.mafia.storyteller import MafiaStoryteller
from bot.screens.mafia.tips import MafiaTips
from bot.screens.mafia.typed.hindsight import MafiaHindsight
from bot.screens.mafia.typed.listener import MafiaListener
from bot.screens.phone import Phone
from bot.screens.pirats import PiratsScreens
from bot.screens.pirats.board import PiratsBoard
from bot.screens.pirats.guide import PiratsGuide
from bot.screens.pirats.tips import PiratsTips
from bot.screens.protocol import PlayedOut, Screens, Tips
from bot.screens.scene import Scene
from bot.screens.story import Storyteller
from bot.screens.web_board import WebBoard
from engine.agents import Agent
from engine.game import Game
from engine.mafia import Mafia
from engine.mafia import computer as mafia_computer
from engine.mafia.options import CLUB_RULES, SECTIONS
from engine.pirats import Pirats
from engine.pirats import computer as pirats_computer


@dataclass(frozen=True, slots=True)
class RegisteredGame:
    game: Game[Any, Any, Any, Any]
    screens: Screens[Any, Any, Any]
    agent: Agent[Any, Any, Any]
    traits: Callable[[Any], Mapping[str, tuple[str, ...]]]
    """Returns what a seat was dealt, from its first view. Self-play reports win rates by it."""
    sections: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Groups the options into sub-pages of `/settings`, if one page would not fit a phone."""
    listener: Listener[Any, Any] | None = None
    """Lets computer players understand typed talk."""
    guide: Guide[Any, Any] | None = None
    """Answers typed questions, in a game that has no `listener`."""
    board: WebBoard[Any, Any, Any] | None = None
    phone: Phone | None = None
    """The script for `/mayor`, which guides a person who hosts the game at a real table."""
    decks: Decks | None = None
    """Lets people choose or build the deck that roles are dealt from."""
    storyteller: Storyteller[Any, Any] | None = None
    """Chooses a narrator's lines so that they do not repeat."""
    tips: Tips[Any] | None = None
    played_out: Callable[[Scene, PlayedOut[Any, Any]], list[Markup]] | None = None
    """Tells, in pages, the phases that computer players played alone."""
    hindsight: Hindsight | None = None

    @property
    def options(self) -> Mapping[str, tuple[str, ...]]:
        return {**self.game.options, **self.screens.options}


GAMES: Mapping[str, RegisteredGame] = {
    registered.game.name: registered
    for registered in (
        RegisteredGame(
            Mafia(),
            MafiaScreens(),
            mafia_computer.choose,
            mafia_computer.traits,
            SECTIONS,
            listener=MafiaListener(),
            phone=MafiaPhone(),
            decks=MafiaDecks(),
            storyteller=MafiaStoryteller(),
            tips=MafiaTips(),
            played_out=watching.pages,
            hindsight=MafiaHindsight(),
        ),
        RegisteredGame(
            Pirats(),
            PiratsScreens(),
            pirats_computer.choose,
            pirats_computer.traits,
            guide=PiratsGuide(),
            board=PiratsBoard(),
            tips=PiratsTips(),
        ),
    )
}

DECKS: Mapping[str, Decks] = {name: each.decks for name, each in GAMES.items() if each.decks}
"""By game, for those that have decks. `/deck` is about the first."""

DRAWERS: Mapping[str, Callable[[str], bytes]] = {
    **{name: each.screens.draw for name, each in GAMES.items()},
    profile.NAME: profile.draw,
    qr.NAME: qr.draw,
}
"""By `Picture.game`: the function that turns a spec into a JPEG. It runs in a helper process."""


def load_drawers() -> None:
    """Fills the drawers' caches, so that the first picture of a kind costs little more."""
    # Imported here so that only the process that draws loads Pillow and the fonts.
    from bot.screens.mafia.pictures import draw as mafia_pictures
    from bot.screens.pirats import picture as pirats_picture
    from bot.screens.profile import picture as profile_picture

    mafia_pictures.load()
    pirats_picture.load()
    profile_picture.load({name: each.game.roles for name, each in GAMES.items()})


RULE_SETS: Mapping[str, Mapping[str, Mapping[str, str]]] = {
    "book": {
        "mafia": {"changeable_votes": "off", "see_all": "off"},
        "pirats": {"weasel": "printed"},
    },
    "gentle": {"mafia": {"sparing": "on", "confirmation": "on", "last_words": "on"}},
    "club": {"mafia": CLUB_RULES},
    "blind": {"mafia": {"secret_ballot": "on", "hidden_roles": "on"}},
}
"""Sets of house rules, by game. Choosing one resets the options that only other sets name."""

RULE_SET_EXTRAS: Mapping[str, Mapping[str, str]] = {
    "club": {"mafia.t.discussion": "50", "hush": "everyone"}
}
"""Other settings that a set changes, by key. Choosing another set puts back what they were."""


class FormerDefault(NamedTuple):
    """A rule that earlier releases had on by default, and did not store."""

    turned_off_by: str
    kept_with: tuple[Mapping[str, str], ...]
    """It stays on for a chat that stored all of one of these: the sets as those releases had them.
    """


FORMER_DEFAULTS: Mapping[str, FormerDefault] = {
    "mafia.o.sparing": FormerDefault(
        "mafia.o.by_the_book",
        (
            {"mafia.o.confirmation": "on", "mafia.o.last_words": "on"},
            {"mafia.o.secret_ballot": "sealed", "mafia.o.runoff": "on", "mafia.o.last_words": "on"},
        ),
    )
}
