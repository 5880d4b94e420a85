"""How long each kind of message can wait, in seconds, when all of the bot's slots are in use.

An item without patience, such as a prompt or a result, always goes first. The others share the
remaining slots, in the order in which their patience runs out. While slots are free, nothing waits.
"""

TALK = 1
"""A reply to a command, or a line that is relayed to everyone in a room."""
NEWS = 8
"""An edit that shows a move, such as a vote."""
COPY = 30
"""The same edit in a room, where each player's copy of the panel takes a slot."""
RECORD = 60
"""The last edit of a public panel, or an edit of a slow game's answered or closed prompt."""
TIDYING = 3600
"""An edit that tells nobody anything new, such as the closing of a private prompt."""
