"""Mafia's decks as people choose them: typed, built by buttons, described and balanced."""
