"""Checks the token, the bot's settings at BotFather, the webhook and this machine's clock."""

import time
from collections.abc import Iterator
from urllib.parse import urlsplit

from telegram import User, WebhookInfo
from telegram.error import InvalidToken, TelegramError

from bot.cli.doctor import board
from bot.cli.doctor.findings import FAULT, OK, TIMEOUT, WARNING, Finding
from bot.runtime.clock import TOLERANCE, Clock
from bot.runtime.config import Config
from bot.telegram.api import Api
from bot.telegram.network import diagnose
from bot.telegram.updates import KINDS

BACKLOG = 20
"""Pending updates that count as a backlog. Fewer may simply be in transit."""
RECENT_ERROR = 60 * 60


async def check(config: Config) -> list[Finding]:
    api = Api(config, clock := Clock())
    await api.transport.initialize()
    try:
        me = await api.bot.get_me(read_timeout=TIMEOUT)
        hook = await api.bot.get_webhook_info(read_timeout=TIMEOUT)
    except InvalidToken:
        remedy = "Ask @BotFather for it with /token, and put it in BOT_TOKEN."
        return [Finding(FAULT, "token", "Telegram does not accept it", remedy)]
    # A server that is not the Bot API may answer with JSON of any shape.
    except (TelegramError, KeyError, TypeError, AttributeError) as error:
        why = diagnose(error)
        return [Finding(FAULT, "token", f"Telegram does not answer ({why})", why.remedy)]
    finally:
        await api.transport.shutdown()
    token = Finding(OK, "token", f"this is @{me.username}")
    webhook = check_webhook(hook, config.webhook_url, clock.now())
    app = board.check_board(me, config.public_url)
    return [token, check_groups(me), *webhook, app, *check_clock(time.time() - clock.now())]


def check_clock(ahead: float) -> Iterator[Finding]:
    if abs(ahead) > TOLERANCE:
        text = f"is {abs(ahead):.0f} s {'ahead of' if ahead > 0 else 'behind'} Telegram's"
        remedy = "Games go by Telegram's time; the log and certificates do not. Turn on NTP."
        yield Finding(WARNING, "clock", text, remedy)


def check_groups(me: User) -> Finding:
    if not me.can_join_groups:
        remedy = "Send /setjoingroups to @BotFather and choose Enable."
        return Finding(FAULT, "groups", "the bot cannot be added to a group", remedy)
    if me.can_read_all_group_messages:
        return Finding(OK, "groups", "allowed; privacy mode is off, so every command is heard")
    text = f"allowed; privacy mode is on, so unless an admin it may need /mafia@{me.username}"
    return Finding(OK, "groups", text)


def check_webhook(hook: WebhookInfo, wanted: str | None, now: float) -> Iterator[Finding]:
    # Only the host is shown: another program's webhook may have a secret in its path.
    host = urlsplit(hook.url).hostname
    restart = "Start or restart `igroteka serve`, which registers it."
    if hook.url == (wanted or ""):
        yield Finding(OK, "webhook", wanted or "none, as polling needs")
    elif not wanted:
        remedy = "Set PUBLIC_URL, or remove the webhook with `igroteka serve --take-over`."
        yield Finding(FAULT, "webhook", f"one at {host} prevents polling", remedy)
    elif hook.url:
        yield Finding(FAULT, "webhook", f"is another address at {host}, not {wanted}", restart)
    else:
        yield Finding(FAULT, "webhook", "is not registered", restart)

    allowed = hook.allowed_updates or [kind for kind in KINDS if kind != "chat_member"]
    if wanted and hook.url and (missing := [kind for kind in KINDS if kind not in allowed]):
        yield Finding(FAULT, "webhook", f"is not sent {', '.join(missing)} updates", restart)

    waiting = hook.pending_update_count
    age = now - hook.last_error_date.timestamp() if hook.last_error_date else RECENT_ERROR
    if age < RECENT_ERROR:
        text = f"failed {max(age, 0) // 60:.0f} min ago: {hook.last_error_message}"
        remedy = (
            "Check the proxy and its certificate. A 403 means that WEBHOOK_SECRET differs, "
            "and a 503 may be the bot waiting for Redis."
        )
        yield Finding(FAULT if waiting else WARNING, "webhook", text, remedy)
    if waiting >= BACKLOG:
        remedy = "The bot is stopped or behind: see its log."
        yield Finding(WARNING, "backlog", f"{waiting} updates wait at Telegram", remedy)
