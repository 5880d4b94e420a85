"""A game in progress: moves by people and computers, and relayed talk."""
