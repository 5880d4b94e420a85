"""Computer players against each other: for `igroteka simulate`, and for the chances of a deck."""
