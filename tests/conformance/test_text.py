import random

import pytest
import regex

from bot.playground.standin.markup import parse_plain
from bot.wording.names import display_name, distinct, fuller
from bot.wording.speech import quoted
from tests.chat.conftest import club, language  # noqa: F401
from tests.chat.players import holding
from tests.conformance import tdlib

PIECES = (
    *"////@@@..##$+:<>_-!, \n",
    *("mafia", "Stop", "a", "bot", "igroteka_bot", "x" * 31, "7", "t", "me", "com", "TON", "http"),
    *("мэр", "рф", "é", "²", "·", "🦊", "\u0301", "\u200c", "\u200d", "\u202e", "\ufe0f"),
    *("tg://", "4111", "4111 1111 ", "1.2"),
)


def random_lines(seed, count, pieces=PIECES):
    rng = random.Random(seed)
    return ["".join(rng.choices(pieces, k=rng.randint(1, 9))).strip() for _ in range(count)]


def test_the_stand_in_finds_the_commands_that_telegram_does():
    # No dots or colons inside words: the stand-in recognises fewer URLs than Telegram does, and
    # Telegram finds no command inside a URL.
    lines = random_lines(1, 10_000, [p for p in PIECES if not {".", ":"} & set(p)] + [". ", ": "])
    found = 0
    for line in lines:
        text, entities = parse_plain(line)
        units = text.encode("utf-16-le")
        ours = [
            units[2 * e["offset"] :][: 2 * e["length"]].decode("utf-16-le")
            for e in entities
            if e["type"] == "bot_command"
        ]
        assert ours == [words for kind, words in tdlib.tappable(text) if kind == "BotCommand"], line
        found += len(ours)
    assert found > 300


def test_nothing_that_a_person_writes_stays_tappable():
    lines = [*random_lines(2, 5000), "4111 1111 1111 1111"]
    kinds = {kind for line in lines for kind, _ in tdlib.tappable(line)}
    assert kinds >= {"BotCommand", "Mention", "Hashtag", "Cashtag", "Url", "BankCardNumber"}
    for line in lines:
        name = display_name([line], "Player")
        visible = regex.sub(r"\p{DI}", "", line)
        words = tdlib.parse_html(quoted(line)) if visible.strip() else ""
        forms = words, name, distinct(name, [name]), *fuller(line, "t.me", line)
        assert not tdlib.tappable(" ".join(forms)), line
        assert regex.sub(r"\p{DI}|\n│", "", words).split() == visible.split()


def test_the_parser_can_refuse():
    with pytest.raises(AssertionError, match="find end tag"):
        tdlib.parse_html("<b>Judy")


async def test_a_relayed_line_arrives_as_plain_text(club):  # noqa: F811
    group, people = await club.group(8)
    await club.game("mafia", group, people)
    await club.reach(group, "n1")
    writer, reader = (await holding(club, group, people, "bandit", "mr_big"))[:2]
    line = "tap /leave or t.me/spam, <b>ask</b> @some_channel"
    await club.say(writer, writer.chat, line)
    [relayed] = [m for m in reader.chat.bot_messages if line in m.text.replace("\u2060", "")]
    assert tdlib.tappable(relayed.text) == []
