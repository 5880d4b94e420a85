"""Finds the languages and reads their files. A language is a folder, `bot/locales/CODE/`.

CODE is Telegram's code for the language, in lower case. Every file is optional:

    language.toml   its name, its fallback and its alphabet (see `Locale`)
    **/*.ftl        its texts (see `texts.py`)
    keywords.toml   the words that people type in commands (see `keywords.py`)
    hearing/        names and example lines for typed talk (see `bot/hearing/`)
"""

import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, ParamSpec, TypeAlias, TypeVar, cast

import msgspec

P = ParamSpec("P")
T = TypeVar("T")

Language: TypeAlias = str
"""The name of a language's folder. A stored value may name a folder that is gone."""

LOCALES = Path(__file__).parents[1] / "locales"
BASE: Language = "en"
"""Has every text, and is the last fallback of every other language."""
LANGUAGES: list[Language] = []
"""The folders that were found, in the order of the language menus. Updated in place."""

_roots = [LOCALES]
_cache_clearers: list[Callable[[], None]] = []


class Locale(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The contents of `language.toml`."""

    name: str
    """What the language calls itself, for the menus. Defaults to its code."""
    fallback: Language = BASE
    """Supplies what this folder lacks. That language's own fallback comes next."""
    position: int = 100
    """Menus are sorted by this, and then by code."""
    alphabet: str = ""
    """Its lower-case letters, as the inside of a regular expression's `[...]`."""
    dictionary: str = ""
    """The code of its pymorphy3 dictionary, if its words are inflected and one is installed."""
    also_read_by: tuple[str, ...] = ()
    """Telegram languages with no folder whose speakers get this one, if it is the bot's default."""


def cached(function: Callable[P, T]) -> Callable[P, T]:
    """Like `functools.cache`, for results that depend on the folders. `extra_root` clears it."""
    wrapper = cache(function)
    _cache_clearers.append(wrapper.cache_clear)
    return cast(Callable[P, T], wrapper)


def paths(language: Language, pattern: str) -> list[Path]:
    """Returns the language's files that match a glob pattern, those of later roots last."""
    return [path for root in _roots for path in sorted((root / language).glob(pattern))]


@cached
def data(language: Language, file: str) -> dict[str, Any]:
    """Returns one of the language's TOML files, empty if it is missing. Do not change it."""
    contents: dict[str, Any] = {}
    for path in paths(language, file):
        try:
            contents |= tomllib.loads(path.read_text("utf-8"))
        except tomllib.TOMLDecodeError as error:
            raise ValueError(f"{path}: {error}") from None
    return contents


@cached
def locale(language: Language) -> Locale:
    try:
        return msgspec.convert({"name": language} | data(language, "language.toml"), Locale)
    except msgspec.ValidationError as error:
        raise ValueError(f"{language}/language.toml: {error}") from None


@cached
def with_fallbacks(language: Language) -> tuple[Language, ...]:
    """Returns the language and its fallbacks, in order. Only `BASE` if the folder is gone."""
    chain: list[Language] = []
    while language in LANGUAGES and language not in chain:
        chain.append(language)
        language = locale(language).fallback
    return tuple(dict.fromkeys([*chain, BASE]))


def language_of(code: str | None, default: Language) -> Language:
    """Returns the language for a Telegram `language_code`. `default` is the operator's choice."""
    code = (code or "").lower()
    spoken = code.partition("-")[0]
    for candidate in (code, spoken):
        if candidate in LANGUAGES:
            return candidate
    return default if not spoken or spoken in locale(default).also_read_by else BASE


@contextmanager
def extra_root(root: Path) -> Iterator[None]:
    """For tests: also reads the language folders in `root`, until the block ends."""
    _roots.append(root)
    try:
        _reload()
        yield
    finally:
        _roots.remove(root)
        _reload()


def _reload() -> None:
    for clear in _cache_clearers:
        clear()
    codes = {path.name for root in _roots for path in root.glob("[a-z]*") if path.is_dir()}
    LANGUAGES[:] = sorted(codes, key=lambda code: (locale(code).position, code))


_reload()
