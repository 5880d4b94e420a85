"""The mayor's phone: draws the cues of `engine.mafia.script`, and turns taps into its entries."""

from bot.screens.mafia.phone.taps import MafiaPhone

__all__ = ["MafiaPhone"]
