"""The weights that a run scores and keeps."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import nn


class KeptWeights:
    """A moving average of the trained weights, which is steadier than any one step's. With no decay: the latest."""

    def __init__(self, model: nn.Module, decay: float) -> None:
        self.live = {name: weight.detach() for name, weight in model.named_parameters() if weight.requires_grad}
        self.decay = decay
        self.average = {name: weight.clone() for name, weight in self.live.items()} if decay else {}

    def update(self, step: int) -> None:
        # The average looks back about a ninth of the run at most, so that a short run forgets its random start.
        decay = min(self.decay, (1 + step) / (10 + step))
        for name, average in self.average.items():
            average.lerp_(self.live[name], 1 - decay)

    @contextmanager
    def in_model(self) -> Iterator[None]:
        latest = {name: self.live[name].clone() for name in self.average}
        _copy(self.average, self.live)
        yield
        _copy(latest, self.live)

    def save(self, path: Path) -> None:
        partial = path.with_suffix(".partial")
        save_file({name: weight.contiguous() for name, weight in (self.average or self.live).items()}, partial)
        partial.replace(path)

    def load_average(self, path: Path) -> None:
        _copy(load_file(path), self.average)

    def load_into_model(self, path: Path) -> None:
        _copy(load_file(path), self.live)


def _copy(source: dict[str, torch.Tensor], destination: dict[str, torch.Tensor]) -> None:
    for name, weight in source.items():
        destination[name].copy_(weight)
