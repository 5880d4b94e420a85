"""The mayor's phone (`/mayor`): one person hosts a game at a real table.

`model` is what is stored, `actions` has one function for each transaction, `screen` manages the one
message, and `players` parses the names. Updates come from `bot.handlers.commands.mayor`, and the
pages are drawn by the game's `Phone` (`bot.screens.phone`).
"""
