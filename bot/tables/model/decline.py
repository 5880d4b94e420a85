"""A request that is turned down."""


class Decline(Exception):
    """Names the text that says why. Nothing is committed, and whoever asked gets to read it."""

    def __init__(self, key: str, /, **facts: int | str) -> None:
        super().__init__(key)
        self.key = key
        self.facts = facts
