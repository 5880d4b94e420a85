"""The end of a game: its result, statistics, ratings and the operator's log."""
