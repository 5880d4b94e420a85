"""Changes from outside the rules: leaving, removing a player, stopping, pausing, renaming."""
