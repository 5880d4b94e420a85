"""Our messages, said in the Bot API's terms, to one chat."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from telegram import Bot, ChatMemberAdministrator, InputMediaPhoto
from telegram.constants import ParseMode

from igroteka.bot.delivery.outbox import Rights
from igroteka.bot.messages import Button, Message, Picture


@dataclass(frozen=True, slots=True)
class Channel:
    bot: Bot
    chat: int
    draw: Callable[[Picture], Awaitable[bytes]]

    async def send(
        self, message: Message, thread: int | None, secret: bool = False, to: int | None = None
    ) -> int:
        """Gives the new message's id."""
        if message.picture:
            photo = await self.bot.send_photo(
                self.chat,
                await self.draw(message.picture),
                caption=str(message.text),
                parse_mode=ParseMode.HTML,
                message_thread_id=thread,
                protect_content=secret or None,
                filename="board.jpg",
                api_kwargs=_markup(message),
            )
            return photo.message_id
        quoting = {"message_id": to, "allow_sending_without_reply": True}
        sent = await self._write(
            "sendMessage",
            message,
            message_thread_id=thread,
            protect_content=secret or None,
            reply_parameters=quoting if to else None,
        )
        return int(sent["message_id"])

    async def edit(self, message_id: int, message: Message, redraw: bool = False) -> None:
        text = str(message.text)
        if message.picture is None:
            await self._write("editMessageText", message, message_id=message_id)
        elif redraw:
            jpeg = await self.draw(message.picture)
            photo = InputMediaPhoto(jpeg, text, ParseMode.HTML, filename="board.jpg")
            await self.bot.edit_message_media(
                photo, self.chat, message_id, api_kwargs=_markup(message)
            )
        else:
            await self.bot.edit_message_caption(
                self.chat,
                message_id,
                caption=text,
                parse_mode=ParseMode.HTML,
                api_kwargs=_markup(message),
            )

    async def send_file(self, name: str, content: bytes, caption: str, thread: int | None) -> None:
        await self.bot.send_document(
            self.chat,
            content,
            caption=str(caption),
            parse_mode=ParseMode.HTML,
            filename=name,
            message_thread_id=thread,
        )

    async def delete(self, message_id: int) -> None:
        await self.bot.delete_message(self.chat, message_id)

    async def pin(self, message_id: int) -> None:
        await self.bot.pin_chat_message(self.chat, message_id, disable_notification=True)

    async def unpin(self, message_id: int) -> None:
        await self.bot.unpin_chat_message(self.chat, message_id=message_id)

    async def rights(self, now: float) -> Rights:
        me = await self.bot.get_chat_member(self.chat, self.bot.id)
        if isinstance(me, ChatMemberAdministrator):
            return Rights(now, bool(me.can_delete_messages), bool(me.can_pin_messages))
        return Rights(now, delete=False, pin=False)

    async def _write(self, method: str, message: Message, **parameters: object) -> Any:
        """A raw call: the library's objects for a panel and its echo would double the cost."""
        content = {
            "chat_id": self.chat,
            "text": str(message.text),
            "parse_mode": "HTML",
            "link_preview_options": {"is_disabled": True},
        }
        return await self.bot.do_api_request(method, content | _markup(message) | parameters)


def _markup(message: Message) -> dict[str, object]:
    rows = [[_button(button) for button in row] for row in message.keyboard]
    return {"reply_markup": {"inline_keyboard": rows}} if rows else {}


def _button(button: Button) -> dict[str, str]:
    fields = {"callback_data": button.data, "url": button.url, "style": button.style}
    return {"text": str(button.text)} | {name: value for name, value in fields.items() if value}
