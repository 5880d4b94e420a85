"""`igroteka doctor`: checks the settings, Telegram and Redis, and changes nothing."""

import asyncio
from collections.abc import AsyncIterator
from typing import Annotated

import typer

from bot.cli.doctor import bot_api, health, storage
from bot.cli.doctor.findings import FAULT, OK, WARNING, Finding, show
from bot.cli.doctor.rehearsal import rehearse
from bot.cli.doctor.target_chat import TargetChat, parse_chat
from bot.runtime.config import Config, StartupError, misspelled_variables

CHAT_HELP = "Also rehearse every kind of call in this group: its id, @name or a message's link."


def doctor(
    chat: Annotated[
        TargetChat | None, typer.Option(metavar="ID", parser=parse_chat, help=CHAT_HELP)
    ] = None,
) -> None:
    """Check the settings, token, webhook and Redis, and say what to mend."""
    if not asyncio.run(_report(chat)):
        raise typer.Exit(1)


async def _report(target: TargetChat | None) -> bool:
    try:
        config = Config.load()
    except StartupError as error:
        show(Finding(FAULT, "settings", str(error)), [])
        return False
    healthy = True
    async for finding in examine(config, target):
        show(finding, config.secrets)
        healthy &= finding.level is not FAULT
    return healthy


async def examine(config: Config, target: TargetChat | None = None) -> AsyncIterator[Finding]:
    """Runs every check, and the test calls if a chat is given."""
    yield Finding(
        OK, "settings", f"updates come by {'webhook' if config.public_url else 'polling'}"
    )
    if config.proxy:
        yield Finding(OK, "settings", f"Telegram is called through {config.proxy}")
    for warning in misspelled_variables():
        yield Finding(WARNING, "settings", warning)
    at_telegram = await bot_api.check(config)
    for finding in at_telegram:
        yield finding
    yield await health.check(config)
    for finding in await storage.check(config):
        yield finding
    if target and not any(each.subject == "token" and each.level is FAULT for each in at_telegram):
        async for finding in rehearse(config, target):
            yield finding
