"""Faster versions of `functools.cached_property`, for objects that last for a move or two.

The standard one takes a lock in Python 3.11, which costs more than most of our properties do.
"""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class cached_property(Generic[T]):
    """A property that is computed on first use, and then kept as an ordinary attribute."""

    def __init__(self, compute: Callable[[Any], T]) -> None:
        self._compute = compute
        self._name = compute.__name__
        self.__doc__ = compute.__doc__

    def __get__(self, instance: object, owner: type | None = None) -> T:
        if instance is None:
            return self  # type: ignore[return-value]
        value = self._compute(instance)
        # Writing to `__dict__` instead would slow down every later attribute lookup on the object.
        setattr(instance, self._name, value)
        return value


class frozen_cached_property(cached_property[T]):
    """The same for a frozen `Struct` with `dict=True`, which refuses `setattr`."""

    def __get__(self, instance: object, owner: type | None = None) -> T:
        if instance is None:
            return self  # type: ignore[return-value]
        value = instance.__dict__[self._name] = self._compute(instance)
        return value
