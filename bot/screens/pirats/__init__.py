"""Sewer Pirats in a chat: one panel whose keyboard mirrors the ships, and no private messages."""

from bot.screens.pirats.screens import PiratsScreens

__all__ = ["PiratsScreens"]
