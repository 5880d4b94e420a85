"""Zootopia Mafia's messages and buttons. `screens.py` shows which module draws what."""

from bot.screens.mafia.screens import MafiaScreens

__all__ = ["MafiaScreens"]
