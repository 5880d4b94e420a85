"""The `igroteka` command."""


def main() -> None:
    # Imported late: helper processes import this package too, and do not need the whole bot.
    from bot.cli.commands import app

    app()
