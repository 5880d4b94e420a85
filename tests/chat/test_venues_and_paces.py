"""Venues and paces are asked questions, never compared, and are stored by name."""

import ast
from pathlib import Path

import pytest

import bot
from bot.store.codec import Unreadable, pack, unpack
from bot.tables.model import pace, venue
from bot.tables.model.table import Finished, Table
from bot.wording.texts import LANGUAGES, texts

KNOWN = [*venue.VENUES.values(), *pace.PACES.values()]
WORDS = {"venue", "pace", "venue_name", "pace_name"}
WORDS |= {each.name.upper() for each in KNOWN} | {type(each).__name__ for each in KNOWN}


def is_venue_or_pace(node):
    match node:
        case ast.Attribute(value=owner, attr="name"):
            return is_venue_or_pace(owner)
        case ast.Attribute(value=ast.Name(id="Kind")):  # Kind.GROUP and Kind.ROOM are Redis keys
            return False
        case ast.Attribute(attr=word) | ast.Name(id=word):
            return word in WORDS
        case ast.Subscript(slice=ast.Constant(value="pace")):
            return True
        case ast.Tuple(elts=parts) | ast.List(elts=parts) | ast.Set(elts=parts):
            return any(map(is_venue_or_pace, parts))
    return False


def compared(node):
    match node:
        case ast.Compare(comparators=[ast.Constant(value=None)]):
            return []
        case ast.Compare(comparators=[ast.Name(id="VENUES" | "PACES")]):  # is the name known?
            return []
        case ast.Compare():
            return [node.left, *node.comparators]
        case ast.Match():
            return [node.subject]
        case ast.Call(func=ast.Name(id="isinstance")):
            return node.args
    return []


def comparisons(source):
    nodes = ast.walk(ast.parse(source))
    return [node.lineno for node in nodes if any(map(is_venue_or_pace, compared(node)))]


def test_only_their_own_modules_compare_venues_or_paces():
    own = {Path(venue.__file__), Path(pace.__file__)}
    sources = set(Path(bot.__file__).parent.rglob("*.py")) - own
    found = [f"{path}:{line}" for path in sources for line in comparisons(path.read_text())]
    assert found == [], "add a question to Venue or Pace, and ask that"


@pytest.mark.parametrize(
    "source",
    [
        "table.venue is ROOM",
        "asked in (SLOW, UNTIMED)",
        "scene.pace.name == 'slow'",
        "table.venue_name != 'group'",
        "settings['pace'] == 'slow'",
        "isinstance(where, RoomVenue)",
        "match table.pace:\n case _: pass",
    ],
)
def test_each_way_to_compare_them_is_noticed(source):
    assert comparisons(source) == [1]


def stored(**names):
    return pack(
        Finished(id="t", game="mafia", chat=1, language="en", bot_name="b", opened=0, **names)
    )


def test_a_table_stores_their_names():
    raw = stored(venue_name="room", pace_name="slow")
    assert b'"venue":"room","pace":"slow"' in raw
    table = unpack(raw, Table)
    assert (table.venue, table.pace) == (venue.ROOM, pace.SLOW)


@pytest.mark.parametrize(("venue_name", "pace_name"), [("hall", "live"), ("room", "brisk")])
def test_a_table_with_an_unknown_venue_or_pace_is_unreadable(venue_name, pace_name):
    names = f'"venue":"{venue_name}","pace":"{pace_name}"'.encode()
    raw = stored(venue_name="room", pace_name="slow")
    with pytest.raises(Unreadable):
        unpack(raw.replace(b'"venue":"room","pace":"slow"', names), Table)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_table_name_and_pace_button_has_its_text(language):
    t = texts(language)
    labels = {(v.label(t, "Den"), p.label(t)) for v in venue.VENUES.values() for p in v.paces}
    assert len(labels) == sum(len(each.paces) for each in venue.VENUES.values())
    assert len({t.plain(f"button-{action}") for action in pace.BY_BUTTON}) == len(pace.BY_BUTTON)
