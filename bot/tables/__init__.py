"""Lobbies and games. Every change loads a table, decides, and commits once (`transact.py`)."""
