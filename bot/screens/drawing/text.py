"""Fits people's names and words into a picture."""

import unicodedata
from bisect import bisect
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import accumulate, takewhile
from operator import eq

import regex
from anyascii import anyascii

from bot.screens.drawing.fonts import EMOJI, Weight, has_glyph, text_width

_GRAPHEME = regex.compile(r"\X")
_SPACES = regex.compile(" +")
_BREAK = regex.compile(" (?!—)")
_FLAG = regex.compile(r"\p{Regional_Indicator}+")


def drawable(text: str) -> str:
    """Returns the text on one line, in characters that the fonts have.

    Decorative letters, as in 𝓒𝓱𝓵𝓸𝓮, become plain, and other scripts are transliterated. The
    caption has the true spelling. Flags are left out, as they would be drawn as one letter.
    """
    text = _FLAG.sub(" ", unicodedata.normalize("NFC", text))
    return _SPACES.sub(" ", "".join(map(_drawable, _GRAPHEME.findall(text)))).strip()


@lru_cache(maxsize=1024)
def _drawable(grapheme: str) -> str:
    if grapheme.isspace():
        return grapheme if grapheme == "\N{NO-BREAK SPACE}" else " "
    if EMOJI.match(grapheme):
        return grapheme if has_glyph(grapheme[0]) else ""
    return "".join(c if has_glyph(c) else _substitute(c) for c in grapheme)


def _substitute(character: str) -> str:
    plain = unicodedata.normalize("NFKC", character)
    if all(map(has_glyph, plain)):
        return plain
    is_text = unicodedata.category(character)[0] in "LMN"
    return "".join(filter(str.isalnum, anyascii(character))) if is_text else ""


def names(given: Sequence[str], size: int, width: int, weight: Weight = "Bold") -> list[str]:
    """Returns the players' names, drawable and cut to `width`.

    If two would then look alike, each keeps the place where it differs, after the cut.
    """
    plain = [drawable(name) or "?" for name in given]
    cut = [clipped(name, size, width, weight) for name in plain]
    shown = []
    for name, short in zip(plain, cut, strict=True):
        alike = {other for other, seen in zip(plain, cut, strict=True) if seen == short} - {name}
        if mark := _difference(name, alike):
            room = width - text_width(mark, size, weight)
            short = clipped(name, size, room, weight) + mark
        shown.append(short)
    return shown


def _difference(name: str, others: Collection[str]) -> str:
    """Returns up to three of the name's characters, from where it differs from all the others."""
    if not others:
        return ""
    start = max(sum(takewhile(bool, map(eq, name, other))) for other in others)  # common prefix
    return name[start:].lstrip()[:3].rstrip()


def clipped(text: str, size: int, width: int, weight: Weight = "Bold") -> str:
    """Returns the text, cut with an ellipsis if it is wider than `width`."""
    if text_width(text, size, weight) <= width:
        return text
    starts = list(accumulate(_GRAPHEME.findall(text), initial=""))
    fitting = bisect(starts, width, lo=1, key=lambda start: text_width(f"{start}…", size, weight))
    return starts[fitting - 1].rstrip(" …") + "…"


def fitting_size(text: str, sizes: Sequence[int], width: int, weight: Weight = "Bold") -> int:
    """Returns the first of the sizes at which the text fits `width`, or else the last."""
    return next((size for size in sizes if text_width(text, size, weight) <= width), sizes[-1])


def wrapped(text: str, size: int, width: int, most: int, weight: Weight = "Bold") -> list[str]:
    """Breaks the text into at most `most` lines. What does not fit is cut with an ellipsis."""
    rows: list[str] = []
    for word in _BREAK.split(text):
        joined = f"{rows[-1]} {word}" if rows else ""
        if rows and (len(rows) == most or text_width(joined, size, weight) <= width):
            rows[-1] = joined
        else:
            rows.append(word)
    return [clipped(row, size, width, weight) for row in rows]
