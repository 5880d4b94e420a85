"""Checks whether players can open the web board, and from which chats."""

from telegram import User

from bot.cli.doctor.findings import OK, WARNING, Finding
from bot.telegram.mini_app import PATH


def check_board(me: User, public_url: str | None) -> Finding:
    if public_url is None:
        return Finding(OK, "board", "off, as it needs PUBLIC_URL; the keys in the chat do it all")
    url = public_url + PATH
    if not url.startswith("https://"):
        remedy = "Give PUBLIC_URL an https address. The keys in the chat work without it."
        return Finding(WARNING, "board", "Telegram opens no Mini App over plain http", remedy)
    if me.has_main_web_app:
        return Finding(OK, "board", f"opens straight from groups, if the main Mini App is {url}")
    remedy = (
        "To open it straight from groups: in @BotFather choose /mybots, the bot, Bot Settings, "
        f"Configure Mini App, enable it with {url}, and restart the bot."
    )
    return Finding(OK, "board", "opens by way of the private chat", remedy)
