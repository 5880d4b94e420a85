"""Gathering players before a game starts."""
