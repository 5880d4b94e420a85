"""A running game's clock: how long phases last, pauses, and alerts to waiting players."""
