"""Zootopia Mafia as players see it."""

from igroteka.bot.screens.mafia.screens import MafiaScreens

__all__ = ["MafiaScreens"]
