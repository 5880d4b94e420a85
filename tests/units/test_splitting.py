"""Long captions and texts, checked by the stand-in's parser."""

import pytest

from bot.delivery.splitting import CAPTION, ENTITIES, TEXT, fits, split
from bot.playground.standin.markup import parse_html, utf16_length
from bot.telegram.messages import Message, Picture

PICTURE = Picture("mafia", "spec")


def parse(text):
    return parse_html(text, lambda user: {"id": user})


def test_a_caption_is_measured_in_utf16_units_after_parsing():
    full = "<b>&amp;" + "🦊" * 511 + "я</b>"
    assert fits(Message(full, picture=PICTURE))
    assert not fits(Message(full + ".", picture=PICTURE))


def test_a_paragraph_is_kept_whole():
    second = "\n".join(["b" * 300] * 2)
    first, rest = split(Message("a" * 500 + "\n\n" + second, picture=PICTURE))
    assert (first.text, rest.text) == ("a" * 500, second)


def test_tags_are_closed_and_opened_again():
    quote = "<blockquote expandable><i>{}</i></blockquote>"
    first, rest = split(Message(quote.format("a" * 900 + "\n" + "b" * 900), picture=PICTURE))
    assert (first.text, rest.text) == (quote.format("a" * 900), quote.format("b" * 900))


@pytest.mark.parametrize(
    "text",
    [
        "x" * 6000,
        "🦊" * 700,
        "&lt;" * 1100,
        "title\n\n" + "word " * 400,
        '<a href="tg://user?id=1">A</a> ' * 250,
        "/go <b>x</b>\n" * 70,
    ],
    ids=["one word", "emoji", "escapes", "one line", "mentions", "commands"],
)
def test_every_part_is_within_the_limits_and_nothing_is_lost(text):
    rest, told = Message(text, picture=PICTURE), ""
    while rest:
        part, rest = split(rest)
        words, entities = parse(part.text)
        assert 0 < utf16_length(words) <= (CAPTION if part.picture else TEXT)
        assert len(entities) <= ENTITIES
        told += words
    assert told.split() and "".join(told.split()) == "".join(parse(text)[0].split())
