"""Trains the network that reads typed talk. The bot never imports this: run `make hearing`."""
