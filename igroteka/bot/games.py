"""The games on offer. Nothing else in the host names one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from igroteka.bot.screens.mafia import MafiaScreens
from igroteka.bot.screens.pirats import PiratsScreens
from igroteka.bot.screens.protocol import Screens
from igroteka.engine.agents import Agent
from igroteka.engine.game import Game
from igroteka.engine.mafia import Mafia
from igroteka.engine.mafia import computer as mafia_computer
from igroteka.engine.pirats import Pirats
from igroteka.engine.pirats import computer as pirats_computer


@dataclass(frozen=True, slots=True)
class Hosted:
    game: Game[Any, Any, Any, Any]
    screens: Screens[Any, Any, Any]
    agent: Agent[Any, Any, Any]
    traits: Callable[[Any], Mapping[str, tuple[str, ...]]]
    """What a seat's first view says it was dealt, for the win rates of self-play."""

    @property
    def options(self) -> Mapping[str, tuple[str, ...]]:
        return {**self.game.options, **self.screens.options}


GAMES: Mapping[str, Hosted] = {
    hosted.game.name: hosted
    for hosted in (
        Hosted(Mafia(), MafiaScreens(), mafia_computer.choose, mafia_computer.traits),
        Hosted(Pirats(), PiratsScreens(), pirats_computer.choose, pirats_computer.traits),
    )
}
