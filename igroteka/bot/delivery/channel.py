"""Our messages, said in the Bot API's terms, to one chat."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from telegram import (
    Bot,
    ChatMemberAdministrator,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InputMediaPhoto,
    LinkPreviewOptions,
    ReplyParameters,
)
from telegram.constants import ParseMode

from igroteka.bot.delivery.outbox import Rights
from igroteka.bot.messages import Keyboard, Message, Picture

NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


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
            sent = await self.bot.send_photo(
                self.chat,
                await self.draw(message.picture),
                caption=str(message.text),
                parse_mode=ParseMode.HTML,
                reply_markup=_markup(message.keyboard),
                message_thread_id=thread,
                protect_content=secret or None,
                filename="board.jpg",
            )
        else:
            sent = await self.bot.send_message(
                self.chat,
                str(message.text),
                parse_mode=ParseMode.HTML,
                reply_markup=_markup(message.keyboard),
                message_thread_id=thread,
                protect_content=secret or None,
                link_preview_options=NO_PREVIEW,
                reply_parameters=ReplyParameters(to, allow_sending_without_reply=True)
                if to
                else None,
            )
        return sent.message_id

    async def edit(self, message_id: int, message: Message, redraw: bool = False) -> None:
        text, markup = str(message.text), _markup(message.keyboard)
        if message.picture is None:
            await self.bot.edit_message_text(
                text,
                self.chat,
                message_id,
                parse_mode=ParseMode.HTML,
                reply_markup=markup,
                link_preview_options=NO_PREVIEW,
            )
        elif redraw:
            jpeg = await self.draw(message.picture)
            photo = InputMediaPhoto(jpeg, text, ParseMode.HTML, filename="board.jpg")
            await self.bot.edit_message_media(photo, self.chat, message_id, reply_markup=markup)
        else:
            await self.bot.edit_message_caption(
                self.chat, message_id, caption=text, parse_mode=ParseMode.HTML, reply_markup=markup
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


def _markup(keyboard: Keyboard) -> InlineKeyboardMarkup | None:
    if not keyboard:
        return None
    return InlineKeyboardMarkup(
        [
            [InlineKeyboardButton(b.text, b.url, b.data, style=b.style) for b in row]
            for row in keyboard
        ]
    )
