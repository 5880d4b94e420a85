"""The chronicle of a finished game, made from its final public view and its public events.

`history.py` collects the facts, `awards.py` judges them, and `words.py` and `pages.py` present
them as text and as pictures.
"""
