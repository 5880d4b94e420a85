"""Talk with computer players: what a person types or taps, and how the day's lines are shown."""
