"""Finds the language folders, `bot/locales/CODE/`, and reads their files."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")

LOCALES = Path(__file__).parents[1] / "locales"
_roots = [LOCALES]
_cache_clearers: list[Callable[[], None]] = []


def cached(function: Callable[P, T]) -> Callable[P, T]:
    """Like `functools.cache`, for results that depend on the folders. `extra_root` clears it."""
    wrapper = cache(function)
    _cache_clearers.append(wrapper.cache_clear)
    return cast(Callable[P, T], wrapper)


def paths(language: str, pattern: str) -> list[Path]:
    """Returns the language's files that match a glob pattern, those of later roots last."""
    return [path for root in _roots for path in sorted((root / language).glob(pattern))]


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
