"""A cache of keys and values that grows in place. The stock one copies itself at every token."""

from typing import Any

import torch
from torch import Tensor
from transformers import DynamicCache, PreTrainedConfig
from transformers.cache_utils import DynamicLayer


class _RoomyLayer(DynamicLayer):
    """`keys` and `values` are views of the start of `rooms`."""

    keys: Tensor
    values: Tensor

    def __init__(self, rows: int, length: int) -> None:
        super().__init__()
        self.rows, self.length, self.rooms = rows, length, list[Tensor]()

    def update(self, keys: Tensor, values: Tensor, *args: Any, **kwargs: Any) -> tuple[Tensor, Tensor]:
        start = self.get_seq_length()
        self.put(slice(None), slice(start, start + keys.shape[2]), keys, values)
        return self.keys, self.values

    def put(self, rows: slice, places: slice, *parts: Tensor) -> None:
        if not self.rooms:
            self.lazy_initialization(*parts)
            self.rooms = [part.new_empty(self.rows, part.shape[1], self.length, part.shape[3]) for part in parts]
        for room, part in zip(self.rooms, parts, strict=True):
            room[rows, :, places] = part
        self.keys, self.values = (room[:, :, : places.stop] for room in self.rooms)

    def keep(self, rows: list[int]) -> None:
        moved = [at for at, row in enumerate(rows) if at != row]
        for part in (self.keys, self.values) if moved else ():
            part[moved] = part[[rows[at] for at in moved]]
        self.rooms = [room[: len(rows)] for room in self.rooms]
        self.keys, self.values = self.keys[: len(rows)], self.values[: len(rows)]


class RoomyCache(DynamicCache):
    def __init__(self, config: PreTrainedConfig, rows: int, length: int, opening: DynamicCache | None = None) -> None:
        """`opening` holds one row's keys and values of the tokens that all rows begin with."""
        super().__init__(config=config)
        self.layers: list[Any] = [_RoomyLayer(rows, length) for _ in self.layers]
        for own, first in zip(self.layers, opening.layers if opening else (), strict=False):
            own.update(first.keys, first.values)

    def place(self, rows: slice, other: DynamicCache, start: int, end: int) -> None:
        """Take what `other` holds from `start` on, padded so that it stops at `end`."""
        for own, layer in zip(self.layers, other.layers, strict=True):
            padding = 0, 0, end - layer.keys.shape[2], 0
            parts = (torch.nn.functional.pad(part[:, :, start:], padding) for part in (layer.keys, layer.values))
            own.put(rows, slice(start, end), *parts)

    def drop(self, ended: list[bool]) -> list[int]:
        """The last rows move into the places of those that have ended. Returns where each row that is left was."""
        left = [at for at, has_ended in enumerate(ended) if not has_ended]
        rows = [left.pop() if has_ended else at for at, has_ended in enumerate(ended[: len(left)])]
        for layer in self.layers:
            layer.keep(rows)
        return rows
