"""Lets `python -m igroteka` run the `igroteka` command."""

from bot.cli import main

if __name__ == "__main__":
    main()
