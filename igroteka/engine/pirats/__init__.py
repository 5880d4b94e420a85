"""Sewer Pirats: seat a crew on three ships, sail, and share out the treasure."""

from igroteka.engine.pirats.game import Pirats

__all__ = ["Pirats"]
