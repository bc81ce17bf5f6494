"""Caches that are bounded in bytes, for whatever grows with users' text."""

from collections.abc import Callable, Hashable
from sys import getsizeof
from typing import Any, TypeVar

MEGABYTE = 2**20
ENTRY_BYTES = 150  # a dictionary's slot, and the pair in it
Value = TypeVar("Value")


def size_of(value: Any) -> int:
    """The bytes of texts, numbers, tensors and collections of them. What is held twice counts twice."""
    if type(value) is str or type(value) is int:  # most are, and the checks below take longer
        return value.__sizeof__()
    if isinstance(value, tuple | list | set | frozenset):
        return getsizeof(value) + sum(map(size_of, value))
    if isinstance(value, dict):
        return getsizeof(value) + sum(map(size_of, value)) + sum(map(size_of, value.values()))
    return getsizeof(value) + getattr(value, "nbytes", 0)


class ByteCache:
    """Keeps what was used lately: when the newer half is full, the older half is dropped.

    The last entry of a half may overfill it, so that one huge value is still made only once. Threads need no lock,
    since the worst that a race does is to lose an entry. `growth` is how many times `size_of` an entry really takes.
    """

    def __init__(self, max_bytes: float, growth: int = 1) -> None:
        self.max_bytes, self.growth = max_bytes, growth
        self.clear()

    def __reduce__(self) -> tuple[type, tuple[float, int]]:
        return ByteCache, (self.max_bytes, self.growth)

    def clear(self) -> None:
        self._newer: dict[Hashable, tuple[Any, int]] = {}
        self._older: dict[Hashable, tuple[Any, int]] = {}
        self._newer_bytes = 0

    def get(self, key: Hashable) -> Any:
        entry = self._newer.get(key) or self._renewed(key)
        return entry and entry[0]

    def put(self, key: Hashable, value: Any, size: int = 0) -> None:
        """`size` is an estimate for a value that `size_of` cannot see into."""
        self._add(key, (value, ENTRY_BYTES + (size or self.growth * (size_of(key) + size_of(value)))))

    def __call__(self, function: Callable[..., Value]) -> Callable[..., Value]:
        """`function` with its results cached. Any number of functions can share one cache, and so one bound."""
        own = object()

        def cached(*arguments: Hashable) -> Value:
            key = own, arguments
            if entry := self._newer.get(key) or self._renewed(key):
                return entry[0]
            self.put(key, value := function(*arguments))
            return value

        return cached

    def _renewed(self, key: Hashable) -> tuple[Any, int] | None:
        if entry := self._older.pop(key, None):
            self._add(key, entry)
        return entry

    def _add(self, key: Hashable, entry: tuple[Any, int]) -> None:
        if self._newer_bytes >= self.max_bytes / 2:
            self._older, self._newer, self._newer_bytes = self._newer, {}, 0
        self._newer[key] = entry
        self._newer_bytes += entry[1]
