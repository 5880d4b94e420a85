"""The mayor's phone: one person hosts a game at a real table."""
