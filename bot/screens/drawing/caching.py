"""Keeps drawn images for reuse, within a limit on their memory."""

from collections.abc import Callable
from typing import ParamSpec, TypeAlias

from cachetools import LRUCache, cached
from PIL import Image

P = ParamSpec("P")
Drawing: TypeAlias = Callable[P, Image.Image]

_OVERHEAD = 1000


def cached_images(megabytes: float) -> Callable[[Drawing[P]], Drawing[P]]:
    """Returns a decorator that keeps a function's most recently used results."""
    return cached(LRUCache(megabytes * 2**20, getsizeof=_bytes))


def _bytes(image: Image.Image) -> int:
    return image.width * image.height * len(image.getbands()) + _OVERHEAD
