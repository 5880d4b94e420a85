"""The data stored about groups and people between games."""
