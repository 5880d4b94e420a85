"""What an admin types after `/ban`: whom, for how long and why. Pure.

No length means for good, so words that could be a length are never taken for a reason.
"""

import re
from typing import NamedTuple

from rapidfuzz.distance import OSA

from bot.wording import durations, names

MAX_REASON = 100

_EDGES = " ,.;:!-–—/"
_FOR_GOOD = re.compile(
    r"\b(?:for ?ever|for good|perm(?:a|anent|anently)?|на ?всегда|на ?совсем|навечно|бессрочно"
    r"|перманентно|пермач)\b",
    re.IGNORECASE,
)
_TIME_WORD = re.compile(
    r"\b(?:today|tomorrow|to?night|overnight|morning|evening|noon|midnight|weekends?|fortnight"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun)day|secs?|seconds|temp|temporar\w+|briefly|awhile"
    r"|until|till?|for (?:a|an|the|this|next|now|some)|(?:this|next) (?:game|round)|half|few"
    r"|сегодня|\w*завтра\w*|утр[оа]|вечер\w*|понедельник\w*|вторник\w*|сред[ыу]|четверг\w*"
    r"|пятниц\w+|суббот\w+|воскресень\w+|выходн\w+|сек|секунд\w*|временно|время|(?:не)?надолго"
    r"|(?:пол)?(?:часик|часок|минут|недел|месяц|годик|деньк)\w*|несколько)\b",
    re.IGNORECASE,
)
_TIME_OPENING = re.compile(r"(?:на|до|пока|через|(?:не|not)$)\b", re.IGNORECASE)
"""Only at the start: «на вечер» is a length, and «наезд на новичка» a reason."""
_OFTEN_MISSPELT = (
    *("minute", "minutes", "hour", "hours", "weeks", "month", "months", "tomorrow"),
    *("минут", "часов", "неделю", "неделя", "месяц", "сутки", "завтра"),
)
_LEFT_OVER_NUMBER = re.compile(
    rf" *(?:(?:and|и|с) )?(?:a )?(?:\d|(?:half|половиной|{durations.NUMBER_WORD})\b)", re.IGNORECASE
)


class Terms(NamedTuple):
    seconds: int
    """0 for good."""
    reason: str = ""
    """Short, and fit to be repeated in a message."""
    username: str = ""


class Unclear(Exception):
    """The length or the person cannot be told. `cause` ends the key of the text that says why."""

    def __init__(self, cause: str, words: str) -> None:
        super().__init__(cause)
        self.cause = cause
        self.words = names.excerpt(words, 30)


def read(words: str) -> Terms:
    """A length comes first, or else is the only thing like one. A username precedes the reason."""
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
        *((*found.span(), None) for found in _FOR_GOOD.finditer(text)),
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
        if _LEFT_OVER_NUMBER.match(after):
            raise Unclear("unit", text[start:])
        if before in ("-", ".", ",") or not durations.MINUTE <= seconds <= durations.LONGEST:
            raise Unclear("range", text[:end])
    return round(seconds or 0), f"{before.rstrip(_EDGES)} {after.lstrip(_EDGES)}"


def _check_has_no_length(text: str) -> None:
    text = re.sub(r"@\w+", "", text).strip(_EDGES)
    if found := re.search(rf"(?<!\S)\S*\d\S*|\b(?:{durations.NUMBER_WORD})\b", text, re.IGNORECASE):
        raise Unclear("unit", found[0].strip(_EDGES))
    if _TIME_OPENING.match(text) or _TIME_WORD.search(text) or durations.unit(text.lower()):
        raise Unclear("length", text)
    for word in re.findall(r"\w{3,}", text.casefold()):
        near = (OSA.distance(word, each) for each in _OFTEN_MISSPELT if each[0] == word[0])
        if durations.unit(word) or min(near, default=9) <= 1 + (len(word) > 7):
            raise Unclear("length", text)
