"""Turns `Message` values into Bot API calls to one chat."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from telegram import Bot, ChatMemberAdministrator, InputMediaPhoto
from telegram import Message as TelegramMessage
from telegram.constants import ParseMode

from bot.delivery.outbox import Rights
from bot.telegram.messages import Button, Message, Picture
from bot.telegram.mini_app import MiniApp

_FILE_NAME = "picture.jpg"
_COUNTDOWN = re.compile(r'(?<=<tg-time unix=")\d+')


class SentPhoto(NamedTuple):
    message_id: int
    file_id: str | None


PhotoCall: TypeAlias = Callable[[bytes | str], Awaitable[SentPhoto]]
"""Sends or edits a message, given a JPEG or a `file_id`."""


@dataclass(frozen=True, slots=True)
class Channel:
    bot: Bot
    chat: int
    with_photo: Callable[[Picture, PhotoCall], Awaitable[SentPhoto]]
    """Obtains the picture's JPEG or `file_id`, and makes the call with it."""
    mini_app: MiniApp | None = None
    lead: int = 0
    """Seconds by which the bot's time is ahead of Telegram's. Countdowns are corrected by this."""

    async def send(
        self,
        message: Message,
        thread: int | None,
        secret: bool = False,
        to: int | None = None,
        silent: bool = False,
    ) -> int:
        """Sends the message, as a reply if `to` is a message id. Returns the new message's id."""
        if picture := message.picture:

            async def call(photo: bytes | str) -> SentPhoto:
                answer = await self.bot.send_photo(
                    self.chat,
                    photo,
                    caption=self._text(message),
                    parse_mode=ParseMode.HTML,
                    protect_content=secret or None,
                    disable_notification=silent or None,
                    has_spoiler=picture.spoiler or None,
                    filename=_FILE_NAME,
                    api_kwargs=self._markup(message) | _destination(thread, to),
                )
                return _sent_photo(answer)

            return (await self.with_photo(picture, call)).message_id
        sent = await self._write(
            "sendMessage",
            message,
            protect_content=secret or None,
            disable_notification=silent or None,
            **_destination(thread, to),
        )
        return int(sent["message_id"])

    async def edit(self, message_id: int, message: Message, redraw: bool = False) -> None:
        """Without `redraw`, a photo keeps its picture and only its caption changes."""
        text, picture = self._text(message), message.picture
        if picture is None:
            await self._write("editMessageText", message, message_id=message_id)
        elif redraw:

            async def call(photo: bytes | str) -> SentPhoto:
                spoiler = picture.spoiler or None
                media = InputMediaPhoto(
                    photo, text, ParseMode.HTML, filename=_FILE_NAME, has_spoiler=spoiler
                )
                answer = await self.bot.edit_message_media(
                    media, self.chat, message_id, api_kwargs=self._markup(message)
                )
                return _sent_photo(answer)

            await self.with_photo(picture, call)
        else:
            await self.bot.edit_message_caption(
                self.chat,
                message_id,
                caption=text,
                parse_mode=ParseMode.HTML,
                api_kwargs=self._markup(message),
            )

    async def send_file(self, name: str, content: bytes, caption: str, thread: int | None) -> int:
        sent = await self.bot.send_document(
            self.chat,
            content,
            caption=str(caption),
            parse_mode=ParseMode.HTML,
            filename=name,
            api_kwargs=_destination(thread),
        )
        return sent.message_id

    async def remove_buttons(self, message_id: int) -> None:
        await self.bot.edit_message_reply_markup(self.chat, message_id)

    async def delete(self, *message_ids: int) -> None:
        if len(message_ids) == 1:
            await self.bot.delete_message(self.chat, message_ids[0])
        else:
            await self.bot.delete_messages(self.chat, message_ids)

    async def pin(self, message_id: int) -> None:
        await self.bot.pin_chat_message(self.chat, message_id, disable_notification=True)

    async def unpin(self, message_id: int) -> None:
        await self.bot.unpin_chat_message(self.chat, message_id=message_id)

    async def rights(self, now: float) -> Rights:
        me = await self.bot.get_chat_member(self.chat, self.bot.id)
        if isinstance(me, ChatMemberAdministrator):
            return Rights(now, bool(me.can_delete_messages), bool(me.can_pin_messages))
        hear = bool(self.bot.bot.can_read_all_group_messages)  # an admin receives every message
        return Rights(now, delete=False, pin=False, hear=hear)

    async def _write(self, method: str, message: Message, **parameters: object) -> Any:
        """Makes a raw API call.

        Building the library's request and reply objects doubles the cost.
        """
        content = {
            "chat_id": self.chat,
            "text": self._text(message),
            "parse_mode": "HTML",
            "link_preview_options": {"is_disabled": True},
        }
        return await self.bot.do_api_request(method, content | self._markup(message) | parameters)

    def _text(self, message: Message) -> str:
        if not self.lead:
            return str(message.text)
        return _COUNTDOWN.sub(lambda unix: str(int(unix[0]) - self.lead), str(message.text))

    def _markup(self, message: Message) -> dict[str, object]:
        built = ([*filter(None, map(self._button, row))] for row in message.keyboard)
        rows = [row for row in built if row]
        return {"reply_markup": {"inline_keyboard": rows}} if rows else {}

    def _button(self, button: Button) -> dict[str, object] | None:
        label: dict[str, object] = {"text": str(button.text)}
        if button.board:
            target = self.mini_app and self.mini_app.target(button.board, self.chat)
            return label | target if target else None
        fields = {"callback_data": button.data, "url": button.url, "style": button.style}
        return label | {name: value for name, value in fields.items() if value}


def _sent_photo(answer: TelegramMessage | bool) -> SentPhoto:
    """The answer lists the photo's sizes, each with its own id. The largest is the picture."""
    assert isinstance(answer, TelegramMessage)  # only an inline message's edit answers True
    largest = max(answer.photo, key=lambda size: size.width, default=None)
    return SentPhoto(answer.message_id, largest.file_id if largest else None)


def _destination(thread: int | None, to: int | None = None) -> dict[str, object]:
    """Returns the parameters that put a message in a topic, or make it a reply.

    A negative `thread` is a channel post. Its comments are not a topic: a message gets there by
    replying to the post or to one of the comments.
    """
    if thread and thread < 0:
        to = to or -thread
        thread = None
    quoting = {"message_id": to, "allow_sending_without_reply": True} if to else None
    placing = {"message_thread_id": thread, "reply_parameters": quoting}
    return {name: value for name, value in placing.items() if value}
