"""Reads a message's text and keyboard from a call, and enforces Telegram's limits."""

import msgspec

from bot.playground.standin.calls import Call, Json, bad_request
from bot.playground.standin.markup import FindUser, parse_html, parse_plain, utf16_length
from bot.playground.standin.model import Button, Keyboard

MAX_TEXT = 4096
MAX_CAPTION = 1024
MAX_ENTITIES = 100
MAX_ROW = 8
MAX_BUTTONS = 100
MAX_DATA_BYTES = 64


class ReplyMarkup(msgspec.Struct):
    inline_keyboard: Keyboard = ()


def read_text(call: Call, name: str, find_user: FindUser) -> tuple[str, str, list[Json]]:
    """Parses the "text" or "caption". Returns the plain text, its source and its entities."""
    source = call.text(name)
    match call.text("parse_mode").lower():
        case "html":
            text, entities = parse_html(source, find_user)
        case "":
            text, entities = parse_plain(source)
        case _:
            raise bad_request("unsupported parse_mode")
    if name == "text" and not text:
        raise bad_request("message text is empty")
    if name == "text" and utf16_length(text) > MAX_TEXT:
        raise bad_request("message is too long")
    if name == "caption" and utf16_length(text) > MAX_CAPTION:
        raise bad_request("message caption is too long")
    if len(entities) > MAX_ENTITIES:
        raise bad_request("ENTITIES_TOO_LONG")
    return text, source, entities


def read_keyboard(call: Call) -> Keyboard:
    markup: ReplyMarkup | None = call.json("reply_markup", ReplyMarkup)
    rows = tuple(row for row in markup.inline_keyboard if row) if markup else ()
    if sum(map(len, rows)) > MAX_BUTTONS or any(len(row) > MAX_ROW for row in rows):
        raise bad_request("reply markup is too long")
    for row in rows:
        for button in row:
            _check_button(button, private=(call.chat_id or 0) > 0)
    return rows


def _check_button(button: Button, private: bool) -> None:
    unreadable = "can't parse inline keyboard button"
    if not button.text:
        raise bad_request(f"{unreadable}: Button text must be non-empty")
    if button.style not in (None, "primary", "success", "danger"):
        raise bad_request(f"{unreadable}: Invalid button style specified")
    if button.web_app:
        # Telegram accepts only https. Loopback is allowed too, because the playground uses it.
        if not (url := button.web_app.url).startswith(("https://", "http://127.0.0.1:")):
            invalid = f"inline keyboard button Web App URL '{url}' is invalid"
            raise bad_request(f"{invalid}: Only HTTPS links are allowed")
        if not private:
            raise bad_request("BUTTON_TYPE_INVALID")
    elif button.url:
        if not button.url.startswith(("https://", "http://", "tg://")):
            raise bad_request("BUTTON_URL_INVALID")
    elif not button.data:
        raise bad_request(f"{unreadable}: Text buttons are unallowed in the inline keyboard")
    elif len(button.data.encode()) > MAX_DATA_BYTES:
        raise bad_request("BUTTON_DATA_INVALID")
