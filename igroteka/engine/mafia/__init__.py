"""The rules of Zootopia Mafia."""

from igroteka.engine.mafia.game import Mafia

__all__ = ["Mafia"]
