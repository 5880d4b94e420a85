"""Start-up calls to Telegram: check the token, and set the webhook and the command menus."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

from telegram import Bot, BotCommandScope
from telegram.error import BadRequest, InvalidToken, RetryAfter, TelegramError

from bot.handlers.commands import help
from bot.runtime.config import Config, StartupError
from bot.runtime.logs import log
from bot.telegram import updates
from bot.telegram.api import retry_seconds
from bot.telegram.network import diagnose
from bot.wording.texts import LANGUAGES, texts

T = TypeVar("T")

RETRY_FOR = 10.0
PAUSE = 0.5


async def identify(bot: Bot) -> None:
    """Checks the token, and fetches the bot's own name."""
    await _with_retries(bot.initialize, "BOT_TOKEN")


async def set_up_updates(bot: Bot, config: Config, take_over: bool) -> None:
    """Sets the webhook or, for polling, checks that there is none.

    Pending updates are never dropped, and a webhook is removed only with `take_over`.
    """
    if url := config.webhook_url:
        set_webhook = partial(bot.set_webhook, url, allowed_updates=updates.KINDS)
        await _with_retries(partial(set_webhook, secret_token=config.secret), "PUBLIC_URL")
    elif (await _with_retries(bot.get_webhook_info, "BOT_TOKEN")).url:
        if not take_over:
            raise StartupError(
                "PUBLIC_URL is not set, but this bot has a webhook: set PUBLIC_URL, "
                "or run `igroteka serve --take-over` to remove the webhook and poll"
            )
        await _with_retries(bot.delete_webhook, "BOT_TOKEN")


async def publish_menus(bot: Bot, config: Config) -> None:
    """Sets the command menus. They are optional, so a failure is not retried until a restart."""
    codes = (code for code in LANGUAGES if len(code) == 2)  # Telegram accepts no others here
    languages = {None: config.default_language} | {code: code for code in codes}
    try:
        for scope in help.MENUS:
            for code, language in languages.items():
                menu = help.menu(texts(language), scope)
                await bot.set_my_commands(menu, BotCommandScope(scope), code)
    except TelegramError as error:
        log.warning("the command menus were not updated", error=type(error).__name__)


async def _with_retries(call: Callable[[], Awaitable[T]], setting: str) -> T:
    """Retries a call for up to `RETRY_FOR` seconds, then raises `StartupError`.

    Replicas start together, and Telegram then answers all but one with 429.
    """
    loop = asyncio.get_running_loop()
    give_up = loop.time() + RETRY_FOR
    while True:
        try:
            return await call()
        except InvalidToken:  # its text quotes the token
            raise StartupError("BOT_TOKEN is not accepted by Telegram") from None
        except BadRequest as error:
            raise StartupError(f"{setting} is refused by Telegram: {error.message}") from None
        except TelegramError as error:
            pause = retry_seconds(error) if isinstance(error, RetryAfter) else PAUSE
            if loop.time() + pause > give_up:
                why = diagnose(error)
                raise StartupError(f"Telegram does not answer ({why}). {why.remedy}") from None
            await asyncio.sleep(pause)
