"""The stand-in's state, which the Bot API's methods and the simulated people share."""

from bot.playground.standin.calls import Call, Json, bad_request
from bot.playground.standin.files import Files
from bot.playground.standin.flood import Flood, Limits
from bot.playground.standin.model import Chat, ChatRegistry, User
from bot.playground.standin.updates import Updates
from bot.runtime.clock import Clock


class TelegramState(ChatRegistry):
    def __init__(self, clock: Clock, bot: User, limits: Limits) -> None:
        super().__init__(clock, bot)
        self.users = {bot.id: bot}
        self.flood = Flood(clock, limits)
        self.files = Files(bot.id)
        self.updates = Updates(clock)
        self.commands: dict[tuple[str, str], list[Json]] = {}
        """Command menus by scope, such as "all_group_chats", and language ("" for any)."""
        self.main_app: str | None = None
        """The address of the main Mini App, if one is set in BotFather."""
        self.descriptions: dict[str, str] = {}
        self.short_descriptions: dict[str, str] = {}

    def user_json(self, user_id: int) -> Json | None:
        user = self.users.get(user_id)
        return user.to_json() if user else None

    def chat_of(self, call: Call) -> Chat:
        """Returns the chat that a call names. Raises `ApiError` if the bot cannot reach it."""
        if not call.text("chat_id"):
            raise bad_request("chat_id is empty")
        chat = self.chats.get(call.chat_id or 0)
        if chat is None:
            raise bad_request("chat not found")
        if chat.id != call.chat_id:
            raise bad_request(
                "group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.id
            )
        chat.check_reachable()
        return chat

    def start_payload(self, url: str) -> str | None:
        """Returns the `start` parameter of a deep link to the bot, or None for any other link."""
        link, _, payload = url.removeprefix("https://").partition("?start=")
        plain = payload.isascii() and all(sign.isalnum() or sign in "_-" for sign in payload)
        ours = link.lower() == f"t.me/{self.bot.username}".lower()
        return payload if ours and plain and len(payload) <= 64 else None
