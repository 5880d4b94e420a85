"""Talk with computer players: its buttons, and how the day's lines are shown."""
