"""Chat commands, each with the buttons that its messages carry."""
