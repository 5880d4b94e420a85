"""What becomes of a typed line: moves, an answer, a question back, or nothing. See `listener`."""
