"""Parses what an admin types after `/ban`: whom to ban, for how long and why.

A ban with no length is permanent, so words that could be a length are never taken for a reason.
"""

import re
from typing import NamedTuple

from rapidfuzz.distance import OSA

from bot.wording import durations, keywords, names

MAX_REASON = 100

_EDGES = " ,.;:!-–—/"


class Terms(NamedTuple):
    seconds: int
    """0 for a permanent ban."""
    reason: str = ""
    """Shortened, and safe to repeat in a message."""
    username: str = ""


class Unclear(Exception):
    """The length or the person is ambiguous. The text `ban-unclear-CAUSE` explains why."""

    def __init__(self, cause: str, words: str) -> None:
        super().__init__(cause)
        self.cause = cause
        self.words = names.excerpt(words, 30)


def read(words: str) -> Terms:
    """Parses the words, or raises `Unclear`.

    The length must come first, or be the only part that looks like a length. A username must
    come before the reason.
    """
    username, text = _without_username(" ".join(words.split()))
    seconds, reason = _without_length(text)
    if not username:
        username, reason = _without_username(reason)
    if username and (second := _without_username(reason)[0]):
        raise Unclear("people", f"@{username} @{second}")
    return Terms(seconds, names.excerpt(reason.strip(_EDGES), MAX_REASON), username)


def _without_username(text: str) -> tuple[str, str]:
    found = re.match(r"[ ,.;:!]*@(\w+)[ ,.;:!]*", text)
    return (found[1], text[found.end() :]) if found else ("", text)


def _without_length(text: str) -> tuple[int, str]:
    lengths = [
        *((*found.span(), None) for found in re.finditer(rf"\b{_words('forever')}\b", text, re.I)),
        *durations.find(text),
    ]
    if not lengths:
        _check_has_no_length(text)
        return 0, text
    start, end, seconds = min(lengths, key=lambda length: length[0])
    before, after = text[:start], text[end:]
    if before.endswith("(") and after.startswith(")"):
        before, after = before[:-1], after[1:]
    if before.strip(_EDGES):
        _check_has_no_length(f"{before} {after}")
    if seconds is not None:
        if _starts_with_number(after):
            raise Unclear("unit", text[start:])
        if before in ("-", ".", ",") or not durations.MINUTE <= seconds <= durations.LONGEST:
            raise Unclear("range", text[:end])
    return round(seconds or 0), f"{before.rstrip(_EDGES)} {after.lstrip(_EDGES)}"


def _starts_with_number(text: str) -> bool:
    """Whether the text after a length goes on with a number that has no unit: "and a half"."""
    number = rf"\d|(?:{_words('half')}|{durations.number_word()})\b"
    return bool(re.match(rf" *(?:{_words('and')} )?(?:{_words('a')} )?(?:{number})", text, re.I))


def _check_has_no_length(text: str) -> None:
    """Raises `Unclear` if the text has a number or a word that may have been meant as a length."""
    text = re.sub(r"@\w+", "", text).strip(_EDGES)
    if found := re.search(rf"(?<!\S)\S*\d\S*|\b(?:{durations.number_word()})\b", text, re.I):
        raise Unclear("unit", found[0].strip(_EDGES))
    time_word = rf"^{_words('time_openings')}\b|\b{_words('time_words')}\b"
    if re.search(time_word, text, re.I) or durations.unit(text.lower()):
        raise Unclear("length", text)
    often_misspelt = keywords.words("misspelt", "units")
    for word in re.findall(r"\w{3,}", text.casefold()):
        near = (OSA.distance(word, each) for each in often_misspelt if each[0] == word[0])
        if durations.unit(word) or min(near, default=9) <= 1 + (len(word) > 7):
            raise Unclear("length", text)


def _words(key: str) -> str:
    return keywords.pattern("bans", key)
