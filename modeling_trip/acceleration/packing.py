"""Faster linear layers on x86 processors.

Writing a token reads every weight once, so memory sets its speed. FBGEMM keeps the weights as float16, laid out for
the processor's caches, and still multiplies and adds in float32. The model's own weights are never changed.
"""

import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

import torch
from torch import Tensor, nn
from transformers.pytorch_utils import Conv1D

OFF_VARIABLE = "TRIP_FLOAT32"
SMALLEST_LAYER = 100_000  # weights; smaller layers stay in the processor's cache anyway
LARGEST_PART = 4_000_000  # packing a larger matrix at once takes three times as long
_is_active = ContextVar("is_active", default=False)


class _Matrix:
    """A weight [outputs, inputs] and its bias."""

    def __init__(self, weight: Tensor, bias: Tensor | None = None) -> None:
        rows = max(1, LARGEST_PART // weight.shape[1])
        self.parts = [
            torch.ops.quantized.linear_prepack_fp16(
                weight[at : at + rows].detach(), None if bias is None else bias[at : at + rows].detach()
            )
            for at in range(0, len(weight), rows)
        ]

    def __call__(self, inputs: Tensor) -> Tensor:
        outputs = [torch.ops.quantized.linear_dynamic_fp16.default(inputs, part) for part in self.parts]
        return outputs[0] if len(outputs) == 1 else torch.cat(outputs, dim=-1)


class _Forward:
    """Stands in for one layer's `forward`. Outside `packed`, it is that method."""

    def __init__(self, layer: Any) -> None:
        self.layer = layer
        self.forget()

    def __reduce__(self) -> tuple[Any, ...]:
        return _Forward, (self.layer,)

    def forget(self) -> None:
        self.matrix: _Matrix | None = None
        self.transposed: _Matrix | None = None
        self.packed_from: list[tuple[int, int, float]] = []

    @property
    def weight(self) -> Tensor:
        return self.layer.weight.T if isinstance(self.layer, Conv1D) else self.layer.weight

    @property
    def versions(self) -> list[tuple[int, int, float]]:
        """A change through `.data`, as when an adapter is merged, shows only in the values."""
        present = (each for each in self.layer._parameters.values() if each is not None)
        return [(each.data_ptr(), each._version, each.data[(0,) * each.ndim].item()) for each in present]

    def pack(self) -> None:
        self.matrix, self.transposed, self.packed_from = _Matrix(self.weight, self.layer.bias), None, self.versions

    def __call__(self, inputs: Tensor) -> Tensor:
        if _is_active.get() and self.matrix is not None:
            return _Product.apply(inputs, self) if inputs.requires_grad else self.matrix(inputs)
        if torch.is_grad_enabled():  # an optimiser may change the weights without a trace
            self.forget()
        return type(self.layer).forward(self.layer, inputs)


class _Product(torch.autograd.Function):
    """For plan control, which needs the gradient of the inputs alone."""

    @staticmethod
    def forward(context: Any, inputs: Tensor, own: Any) -> Tensor:
        context.own = own
        return own.matrix(inputs)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        own = context.own
        own.transposed = own.transposed or _Matrix(own.weight.T)
        return own.transposed(gradient), None


def _can_pack(model: nn.Module) -> bool:
    weight = next(model.parameters())
    return (
        weight.is_cpu
        and weight.dtype == torch.float32
        and not (weight.is_inference() or torch.is_autocast_enabled("cpu") or os.environ.get(OFF_VARIABLE))
        and "fbgemm" in torch.backends.quantized.supported_engines
        and torch.backends.quantized.engine in ("x86", "fbgemm")
        and torch.backends.cpu.get_cpu_capability() in ("AVX2", "AVX512")
    )


@contextmanager
def packed(model: nn.Module) -> Iterator[None]:
    """Inside the block, in this thread, the model's large layers use packed copies of their weights, made once."""
    if is_active := _can_pack(model):
        layers = (layer for layer in model.modules() if type(layer) in (nn.Linear, Conv1D))
        large = (layer for layer in layers if layer._parameters["weight"].numel() >= SMALLEST_LAYER)  # type: ignore[union-attr]
        forwards = (vars(layer).get("forward") or vars(layer).setdefault("forward", _Forward(layer)) for layer in large)
        if stale := [own for own in forwards if isinstance(own, _Forward) and own.packed_from != own.versions]:
            with ThreadPoolExecutor(torch.get_num_threads()) as pool:
                list(pool.map(_Forward.pack, stale))
    token = _is_active.set(is_active)
    try:
        yield
    finally:
        _is_active.reset(token)
