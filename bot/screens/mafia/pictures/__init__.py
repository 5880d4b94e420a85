"""Mafia's pictures. `specs.py` describes them, and a helper process draws them with the rest."""
