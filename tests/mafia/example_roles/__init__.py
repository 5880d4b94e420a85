"""Roles that are not in the game, of kinds that no real role has. Each is one module."""
