"""Seeded whole games, with all that their players saw stored as transcripts in `games/`.

Any change in what is shown appears there as a diff. `make golden` regenerates the files.
"""
