"""The fault suite: games on two real processes, while processes, Redis and Telegram fail.

`python -m tests.faults` runs the long form. The short form is in `test_suite.py`.
"""
