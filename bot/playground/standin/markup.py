"""Parses Telegram's HTML, and detects URLs, commands and mentions. Offsets are in UTF-16 units."""

import re
from collections.abc import Callable, Iterator
from typing import TypeAlias

from bot.playground.standin.calls import ApiError, Json, bad_request

FindUser: TypeAlias = Callable[[int], Json | None]

STYLES = {
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underline",
    "ins": "underline",
    "s": "strikethrough",
    "strike": "strikethrough",
    "del": "strikethrough",
    "tg-spoiler": "spoiler",
    "code": "code",
    "pre": "pre",
}
TAGS = {*STYLES, "a", "span", "blockquote", "tg-emoji", "tg-time"}
NAMED = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
OPAQUE = {"code", "pre", "text_link", "text_mention"}
"""URLs, commands and mentions are not detected inside these entities."""

TAG = re.compile(r"""<(/?)([^\s>]*)((?:"[^"]*"|'[^']*'|[^>"'])*)(>?)""")
ATTRIBUTE = re.compile(r"""([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?""")
ESCAPE = re.compile(r"&(?:(lt|gt|amp|quot)(?![a-zA-Z])|#([0-9]{1,7})|#x([0-9a-fA-F]{1,6}));?")
USER_LINK = re.compile(r"tg://user\?id=([0-9]+)")
TIME_FORMAT = re.compile(r"r|w?[dD]?[tT]?")
RECOGNISED = re.compile(
    r"(?P<url>https?://[^\s<>]*[^\s<>.,!?)])"
    r"|(?<![\w/<>])(?P<bot_command>/[A-Za-z0-9_]{1,64}(?:@[A-Za-z0-9_]{3,32}|(?!@)))(?![\w/<>])"
    r"|(?<!\w)(?P<mention>@[A-Za-z0-9_]{4,32})(?!\w)"
)


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def parse_plain(source: str) -> tuple[str, list[Json]]:
    return _finish(source, [])


def parse_html(html: str, find_user: FindUser) -> tuple[str, list[Json]]:
    pieces: list[str] = []
    entities: list[Json] = []
    opened: list[tuple[str, int, Json | None]] = []
    offset = cursor = 0
    for tag in TAG.finditer(html):
        pieces.append(_unescape(html[cursor : tag.start()]))
        offset += utf16_length(pieces[-1])
        cursor = tag.end()
        closing, name, attributes, bracket = tag.groups()
        name = name.lower()
        if not bracket:
            raise _fault(tag, f"Unclosed {'end' if closing else 'start'} tag")
        if not closing:
            if name not in TAGS:
                raise _fault(tag, f'Unsupported start tag "{name}"')
            opened.append((name, offset, _entity(tag, name, _attributes(attributes), find_user)))
            continue
        if not opened:
            raise _fault(tag, "Unexpected end tag")
        expected, start, entity = opened.pop()
        if name and name != expected:
            raise _fault(tag, "Unmatched end tag", f', expected "</{expected}>", found "</{name}>"')
        if entity:
            entities.append(entity | {"offset": start, "length": offset - start})
    if opened:
        reason = f'Can\'t find end tag corresponding to start tag "{opened[-1][0]}"'
        raise bad_request(f"can't parse entities: {reason}")
    return _finish("".join(pieces) + _unescape(html[cursor:]), entities[::-1])


def _fault(tag: re.Match[str], reason: str, detail: str = "") -> ApiError:
    offset = len(tag.string[: tag.start()].encode())
    return bad_request(f"can't parse entities: {reason} at byte offset {offset}{detail}")


def _unescape(text: str) -> str:
    def character(escape: re.Match[str]) -> str:
        name, decimal, hexadecimal = escape.groups()
        if name:
            return NAMED[name]
        code = int(decimal) if decimal else int(hexadecimal, 16)
        if 0xD800 <= code <= 0xDFFF:
            raise bad_request("can't parse entities: Text contains invalid Unicode characters")
        return chr(code) if 0 < code < 0x10FFFF else escape[0]

    return ESCAPE.sub(character, text)


def _attributes(source: str) -> dict[str, str]:
    return {name: _unescape("".join(value)) for name, *value in ATTRIBUTE.findall(source)}


def _entity(
    tag: re.Match[str], name: str, attributes: dict[str, str], find_user: FindUser
) -> Json | None:
    match name:
        case "a":
            return _link(attributes.get("href", ""), find_user)
        case "span":
            if attributes.get("class") != "tg-spoiler":
                raise _fault(tag, 'Tag "span" must have class "tg-spoiler"')
            return {"type": "spoiler"}
        case "blockquote":
            return {"type": "expandable_blockquote" if "expandable" in attributes else name}
        case "tg-emoji":
            return {"type": "custom_emoji", "custom_emoji_id": attributes.get("emoji-id", "")}
        case "tg-time":
            unix, form = attributes.get("unix", ""), attributes.get("format", "")
            if not unix.isdecimal() or not TIME_FORMAT.fullmatch(form):
                raise _fault(tag, "Invalid date format used")
            return {"type": "date_time", "unix_time": int(unix), "date_time_format": form}
        case _:
            return {"type": STYLES[name]}


def _link(href: str, find_user: FindUser) -> Json | None:
    """Returns the link's entity. An invalid link is not an error: it gives None, and plain text."""
    if mention := USER_LINK.fullmatch(href):
        user = find_user(int(mention[1]))
        return {"type": "text_mention", "user": user} if user else None
    if href.startswith(("https://", "http://", "tg://")):
        return {"type": "text_link", "url": href}
    return None


def _finish(source: str, marked: list[Json]) -> tuple[str, list[Json]]:
    """Strips the text, and adds entities for its URLs, commands and mentions."""
    text = source.strip()
    shift, size = len(source) - len(source.lstrip()), utf16_length(text)
    entities = []
    for entity in marked:
        start = max(entity["offset"] - shift, 0)
        end = min(entity["offset"] + entity["length"] - shift, size)
        if start < end:
            entities.append(entity | {"offset": start, "length": end - start})
    entities += _recognise(text, [entity for entity in entities if entity["type"] in OPAQUE])
    return text, sorted(entities, key=lambda entity: (entity["offset"], -entity["length"]))


def _recognise(text: str, opaque: list[Json]) -> Iterator[Json]:
    if "/" not in text and "@" not in text:
        return
    for found in RECOGNISED.finditer(text):
        offset = utf16_length(text[: found.start()])
        if not any(0 <= offset - other["offset"] < other["length"] for other in opaque):
            yield {"type": found.lastgroup, "offset": offset, "length": utf16_length(found[0])}
