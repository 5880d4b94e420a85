import pytest
from PIL import Image, ImageDraw

from bot.screens.drawing.canvas import box
from bot.screens.drawing.fonts import icon, text_image, text_width
from bot.screens.drawing.text import clipped, drawable, names, wrapped


@pytest.mark.parametrize(
    ("name", "lettered"),
    [
        ("Ёжик Ґалаґан", "Ёжик Ґалаґан"),
        ("Zoë 🌸 Ng", "Zoë 🌸 Ng"),
        ("И\u0306ося", "Йося"),
        ("𝓒𝓱𝓵𝓸𝓮", "Chloe"),
        ("Александра Констант…", "Александра Констант…"),
        ("李明 (2)", "LiMing (2)"),
        ("Արամ", "Aram"),
        ("\u2068محمد علي\u2069", "mhmd ly"),
        ("Оля 🇰🇿", "Оля"),
        ("꧁Кира꧂", "Кира"),
        ("две\nстроки", "две строки"),
    ],
)
def test_text_that_the_fonts_cannot_draw_never_becomes_boxes(name, lettered):
    assert drawable(name) == lettered


def test_an_emoji_in_a_name_is_drawn_in_colour():
    pixels = text_image("A🍅", 40, "#000000").convert("RGB").getcolors(10_000)
    assert any(red > 200 and green < 120 for _, (red, green, _) in pixels)


def test_the_crow_is_not_a_blue_bird():
    assert icon("🐦‍⬛", 40).tobytes() != icon("🐦", 40).tobytes()


@pytest.mark.parametrize("size", [68, 106, 107, 240, 360])
def test_an_icon_fills_its_square(size):
    for emoji in ("🦊", "🐍", "⚖️"):
        assert max(icon(emoji, size).size) == pytest.approx(size, rel=0.02)


@pytest.mark.parametrize(
    ("width", "height", "radius", "line"), [(300, 54, 12, 4), (90, 90, 6, 6), (44, 44, 22, 3)]
)
def test_a_widened_box_is_the_same_as_one_drawn_whole(width, height, radius, line):
    whole = Image.new("RGBA", (width * 3, height * 3))
    bounds = 0, 0, whole.width - 1, whole.height - 1
    ImageDraw.Draw(whole).rounded_rectangle(bounds, radius * 3, "red", "blue", line * 3)
    assert box(width, height, radius, "red", "blue", line) == whole.reduce(3)


def test_a_long_name_is_cut_to_its_column():
    cut = clipped("Ш" * 20, 30, 196)
    assert cut.endswith("Ш…")
    assert text_width(cut, 30) <= 196


def test_names_that_would_look_alike_keep_what_tells_them_apart():
    given = ["Александра Иванова", "Аня", "Александра Петрова", "Ш" * 15, "Ш" * 15 + " (2)", "🇰🇿"]
    shown = names(given, 30, 180)
    assert [name.rpartition("…")[2] for name in shown] == ["Ива", "Аня", "Пет", "", "(2)", "?"]
    assert all(text_width(name, 30) <= 180 for name in shown)


def test_wrapped_text_keeps_to_its_box():
    rows = wrapped("слово " * 40 + "Ш" * 60, 30, 300, 3)
    assert len(rows) == 3
    assert rows[-1].endswith("…")
    assert all(text_width(row, 30) <= 300 for row in rows)
