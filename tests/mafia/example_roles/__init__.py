"""Roles that are not in the game. They show each kind of role that a module can define."""
