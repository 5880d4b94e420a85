"""The games on offer. Nothing else in the host names one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from bot.screens.listener import Listener
from bot.screens.mafia import MafiaScreens
from bot.screens.mafia.listener import MafiaListener
from bot.screens.mafia.phone import MafiaPhone
from bot.screens.phone import Phone
from bot.screens.pirats import PiratsScreens
from bot.screens.pirats.board import PiratsBoard
from bot.screens.protocol import Screens
from bot.screens.web_board import WebBoard
from engine.agents import Agent
from engine.game import Game
from engine.mafia import Mafia
from engine.mafia import computer as mafia_computer
from engine.mafia.options import SECTIONS
from engine.pirats import Pirats
from engine.pirats import computer as pirats_computer


@dataclass(frozen=True, slots=True)
class RegisteredGame:
    game: Game[Any, Any, Any, Any]
    screens: Screens[Any, Any, Any]
    agent: Agent[Any, Any, Any]
    traits: Callable[[Any], Mapping[str, tuple[str, ...]]]
    """What a seat's first view says it was dealt, for the win rates of self-play."""
    sections: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Options that share a page of the settings, where one page would not fit a phone."""
    listener: Listener[Any, Any] | None = None
    board: WebBoard[Any, Any, Any] | None = None
    phone: Phone | None = None
    """Leads one person through hosting it at a real table."""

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
        ),
        RegisteredGame(
            Pirats(),
            PiratsScreens(),
            pirats_computer.choose,
            pirats_computer.traits,
            board=PiratsBoard(),
        ),
    )
}

RULE_SETS: Mapping[str, Mapping[str, Mapping[str, str]]] = {
    "book": {"pirats": {"weasel": "printed"}},
    "gentle": {"mafia": {"sparing": "on", "confirmation": "on", "last_words": "on"}},
    "club": {
        "mafia": {"sparing": "on", "secret_ballot": "sealed", "runoff": "on", "last_words": "on"}
    },
    "blind": {"mafia": {"secret_ballot": "on", "hidden_roles": "on"}},
}
"""House rules that one tap chooses, by game. It turns off those that only the others name."""

FORMER_DEFAULTS: Mapping[str, str] = {"mafia.o.sparing": "mafia.o.by_the_book"}
"""Settings that were always on in earlier releases, each with the one that turned it off there."""
