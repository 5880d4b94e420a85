"""Finding the handler for an update."""
