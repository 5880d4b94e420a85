"""Telegram's own HTML parser and entity finder. Only the offline `td_execute` is used."""

import json
import re
from functools import cache

from tdjson import td_execute

from bot.games import GAMES
from bot.handlers.commands import help
from bot.wording.locales import LOCALES
from bot.wording.texts import texts


def _ask(question, **fields):
    answer = json.loads(td_execute(json.dumps({"@type": question, **fields}).encode()))
    assert answer["@type"] != "error", (answer["message"], fields)
    return answer


_ask("setLogVerbosityLevel", new_verbosity_level=0)


def parse_html(html):
    """Returns the text that a reader sees. Fails if Telegram would refuse the HTML."""
    return _ask("parseTextEntities", text=html, parse_mode={"@type": "textParseModeHTML"})["text"]


def tappable(text):
    """Returns (kind, text) for each part that Telegram turns into a link by itself."""
    units, found = text.encode("utf-16-le"), []
    for entity in _ask("getTextEntities", text=text)["entities"]:
        kind = entity["type"]["@type"].removeprefix("textEntityType")
        words = units[2 * entity["offset"] :][: 2 * entity["length"]].decode("utf-16-le")
        if kind != "MediaTimestamp":  # a link only under a video or a recording
            found.append((kind, words))
    return found


def stray_links(telegram):
    """Parses every text that the bot has sent, and returns the links that are not the bot's own."""
    home = f"https://t.me/{telegram.bot.username}", f"@{telegram.bot.username}"
    return {
        words
        for html in sent_html(telegram)
        for _, words in tappable(parse_html(html))
        if not (words.partition("@")[0] in _commands() or words.startswith(home))
    }


def sent_html(telegram):
    parts = (call.json("media") or call.params for call in telegram.calls)
    return {p.get("text") or p["caption"] for p in parts if p.get("parse_mode") == "HTML"}


@cache
def _commands():
    wording = "".join(path.read_text(encoding="utf-8") for path in LOCALES.rglob("*.ftl"))
    menus = (entry for scope in help.MENUS for entry in help.menu(texts("en"), scope))
    names = {*GAMES, *(entry.command for entry in menus), *re.findall(r"/([a-z]+)", wording)}
    return {f"/{name}" for name in names}
