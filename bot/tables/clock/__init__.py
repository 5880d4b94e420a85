"""A table's clock: how long phases last, extensions, pauses, and alerts to awaited players."""
