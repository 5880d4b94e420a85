"""The Bot API's methods for the bot's profile, its updates, and its chats' members."""

import re
from collections.abc import Awaitable

from bot.playground.standin.calls import Call, Json, bad_request, too_many_requests
from bot.playground.standin.groups import Group
from bot.playground.standin.markup import utf16_length
from bot.playground.standin.members import LEFT, MEMBER
from bot.playground.standin.state import TelegramState
from bot.playground.standin.updates import Webhook

SECRET = re.compile(r"[A-Za-z0-9_-]{0,256}")
COMMAND = re.compile(r"[a-z0-9_]{1,32}")
LANGUAGE = re.compile(r"([a-z]{2})?")
SCOPES = {"default", "all_private_chats", "all_group_chats", "all_chat_administrators"}
CHAT_SCOPES = {"chat", "chat_administrators", "chat_member"}
GIFTS = (
    "unlimited_gifts",
    "limited_gifts",
    "unique_gifts",
    "premium_subscription",
    "gifts_from_channels",
)
MAX_ANSWER = 200


class BotMethods:
    def __init__(self, state: TelegramState) -> None:
        self._state = state
        self._updates = state.updates
        self._next_webhook_at = 0.0

    def get_me(self, call: Call) -> Json:
        return self._state.bot.to_json() | {
            "can_join_groups": True,
            "can_read_all_group_messages": False,
            "supports_inline_queries": False,
            "has_main_web_app": self._state.main_app is not None,
        }

    def set_webhook(self, call: Call) -> bool:
        url, secret = call.text("url"), call.text("secret_token")
        if not url:
            return self.delete_webhook(call)
        # Like a self-hosted Bot API server, this one takes plain http and any port.
        if not url.startswith(("http://", "https://")):
            raise bad_request("invalid webhook URL specified")
        if not SECRET.fullmatch(secret):
            raise bad_request("secret token contains unallowed characters")
        clock = self._state.flood.clock
        if self._state.flood.limits.overall and clock.now() < self._next_webhook_at:
            raise too_many_requests(1)
        self._next_webhook_at = clock.now() + clock.span(1)
        self._subscribe(call)
        connections = min(max(call.number("max_connections") or 40, 1), 100)
        self._updates.set_webhook(Webhook(url, secret, connections))
        return True

    def delete_webhook(self, call: Call) -> bool:
        self._subscribe(call)
        self._updates.set_webhook(None)
        return True

    def get_webhook_info(self, call: Call) -> Json:
        webhook = self._updates.webhook
        info = {
            "url": webhook.url if webhook else "",
            "has_custom_certificate": False,
            "pending_update_count": self._updates.pending,
        }
        if webhook:
            info |= {"max_connections": webhook.max_connections, **self._updates.last_error}
        if self._updates.allowed:
            info["allowed_updates"] = self._updates.allowed
        return info

    def get_updates(self, call: Call) -> Awaitable[list[Json]]:
        if not self._updates.webhook:
            self._subscribe(call)
        offset, limit = call.number("offset") or 0, min(call.number("limit") or 100, 100)
        return self._updates.poll(offset, limit, call.number("timeout") or 0)

    def set_my_commands(self, call: Call) -> bool:
        commands = call.json("commands", list[Json]) or []
        if len(commands) > 100:
            raise bad_request("BOT_COMMANDS_TOO_MUCH")
        for command in commands:
            if not COMMAND.fullmatch(str(command.get("command", ""))):
                raise bad_request("BOT_COMMAND_INVALID")
            if not 1 <= len(str(command.get("description", ""))) <= 256:
                raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
        scope = call.json("scope") or {"type": "default"}
        if str(scope.get("type")) not in SCOPES | CHAT_SCOPES:
            raise bad_request("can't parse BotCommandScope: Unsupported type specified")
        name = ":".join(str(scope[key]) for key in ("type", "chat_id", "user_id") if key in scope)
        self._state.commands[name, _language(call)] = commands
        return True

    def set_my_description(self, call: Call) -> bool:
        if len(call.text("description")) > 512:
            raise bad_request("BOT_DESC_INVALID")
        self._state.descriptions[_language(call)] = call.text("description")
        return True

    def set_my_short_description(self, call: Call) -> bool:
        if len(call.text("short_description")) > 120:
            raise bad_request("BOT_SHARETEXT_INVALID")
        self._state.short_descriptions[_language(call)] = call.text("short_description")
        return True

    def answer_callback_query(self, call: Call) -> bool:
        query_id, text, url = call.text("callback_query_id"), call.text("text"), call.text("url")
        if utf16_length(text) > MAX_ANSWER:
            raise bad_request("MESSAGE_TOO_LONG")
        if url and self._state.start_payload(url) is None:
            raise bad_request("URL_INVALID")
        receipt = self._updates.taps.pop(query_id, None)
        if receipt is None:
            raise bad_request(
                "query is too old and response timeout expired or query ID is invalid"
            )
        receipt.answered = True
        receipt.text, receipt.alert, receipt.url = text, call.flag("show_alert"), url
        return True

    def get_chat(self, call: Call) -> Json:
        chat = self._state.chat_of(call)
        pinned = [message for message in chat.by_id.values() if message.pinned]
        return chat.to_json() | {
            "accent_color_id": 0,
            "max_reaction_count": 11,
            "accepted_gift_types": dict.fromkeys(GIFTS, False),
            **({"pinned_message": pinned[-1].to_json(nested=True)} if pinned else {}),
        }

    def get_chat_member(self, call: Call) -> Json:
        chat = self._state.chat_of(call)
        user = self._state.users.get(call.number("user_id") or 0)
        if user is None:
            raise bad_request("PARTICIPANT_ID_INVALID")
        if not isinstance(chat, Group):
            return MEMBER.to_json(user)
        if chat.hides_members and not chat.bot.is_admin and user is not self._state.bot:
            raise bad_request("CHAT_ADMIN_REQUIRED")
        return chat.member(user).to_json(user)

    def get_chat_administrators(self, call: Call) -> list[Json]:
        chat = self._state.chat_of(call)
        if not isinstance(chat, Group):
            raise bad_request("there are no administrators in the private chat")
        return [
            member.to_json(user)
            for user, member in chat.members.items()
            if member.is_admin
            and (user is self._state.bot or not user.is_bot or call.flag("return_bots"))
        ]

    def leave_chat(self, call: Call) -> bool:
        chat = self._state.chat_of(call)
        if not isinstance(chat, Group):
            raise bad_request("chat member status can't be changed in private chats")
        chat.members[self._state.bot] = LEFT
        return True

    def _subscribe(self, call: Call) -> None:
        if (allowed := call.json("allowed_updates", list[str])) is not None:
            self._updates.allowed = allowed
        if call.flag("drop_pending_updates"):
            self._updates.drop_pending()


def _language(call: Call) -> str:
    if not LANGUAGE.fullmatch(language := call.text("language_code")):
        raise bad_request("invalid language code specified")
    return language
