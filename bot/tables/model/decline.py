"""The exception that refuses a request."""


class Decline(Exception):
    """Refuses a request. Nothing is committed, and the requester is shown the text `key`."""

    def __init__(self, key: str, /, **facts: int | str) -> None:
        super().__init__(key)
        self.key = key
        self.facts = facts
