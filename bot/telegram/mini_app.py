"""Builds the link of a web board button, which depends on the chat and on the bot's set-up."""

from dataclasses import dataclass

from telegram import Bot

from bot.telegram.buttons import Board, bot_url

PATH = "/app/"


@dataclass(slots=True)
class MiniApp:
    bot: Bot
    public_url: str | None

    def target(self, table: str, chat: int) -> dict[str, object] | None:
        """Returns the button's Bot API fields, or None if the web board is off."""
        if self.public_url is None:
            return None
        if chat > 0:  # Telegram allows such a button in private chats only
            return {"web_app": {"url": f"{self.public_url}{PATH}?table={table}"}}
        if self.bot.bot.has_main_web_app:
            return {"url": f"{bot_url(self.bot.username)}?startapp={table}"}
        return {"url": Board(table).link(self.bot.username)}
