"""The fault suite: games on two real processes while everything around them fails.

`python -m tests.faults` runs the long form; the short one is among the tests.
"""
