from io import BytesIO

import pytest
from PIL import Image

from bot.screens.drawing.fonts import icon
from bot.screens.pirats import symbols
from tests.pirats.chat import SCREENS, Chat
from tests.pirats.table import Table, random_game

NAMES = ("Саша", "李明", "🤖 Боцман", "Ш" * 20, "\u2068محمد\u2069")


def drawn(state, **setting):
    return SCREENS.draw(Chat(state, **setting).panel.picture.spec)


@pytest.mark.parametrize(("players", "language"), [(2, "en"), (5, "ru")])
def test_a_game_is_drawn_from_start_to_end_as_light_jpegs(players, language):
    states = [step.state for step in random_game(players, seed=1)]
    for state in [*states[::12], states[-1]]:
        jpeg = drawn(state, language=language, names=NAMES)
        image = Image.open(BytesIO(jpeg))
        assert image.format == "JPEG"
        assert max(image.size) <= 1280, "Telegram would scale it down"
        assert len(jpeg) <= 150_000


def test_every_public_fact_shows_in_the_picture():
    tables = [
        Table(),
        Table("fish A:rat . . ."),
        Table("fish B:rat . . ."),
        Table("fish A:toad . . ."),
        Table("fish . A:rat . ."),
        Table("fish . . . . | fries2 noodles2 burgers3 +fries"),
        Table("fish . . . . | fries1 noodles2 burgers3 +cans"),
        Table("fish . . . . | fries1 noodles2 burgers3 +fries | -"),
        Table(market="ffff"),
        Table(deck="f"),
        Table(supply=[]),
        Table(A="f"),
        Table(tokens={"A": "cans0"}),
        Table(tokens={"A": "+cans"}),
        Table().leave("B"),
    ]
    assert len({drawn(table.state) for table in tables}) == len(tables)


def test_drawing_leaves_no_trace_on_the_next_picture():
    first = drawn(Table().state)
    drawn(Table("fish B:toad . . A:rat").state)
    assert drawn(Table().state) == first


def test_every_piece_has_an_icon_of_its_own():
    sets = (symbols.SUITS, symbols.ANIMALS, symbols.BOOTY, symbols.BONUSES)
    emoji = [sign for signs in sets for sign in signs.values()]
    assert len({icon(sign, 32).tobytes() for sign in emoji}) == len(emoji)
