"""Updates that are neither commands nor taps: talk, edits and membership changes."""
