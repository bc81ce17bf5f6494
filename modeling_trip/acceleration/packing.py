"""Faster linear layers on x86 processors.

Writing a token reads every weight once, so memory sets its speed. FBGEMM keeps the weights as float16, laid out for
the processor's caches, and still multiplies and adds in float32. The model's own weights are never changed.
"""

import os
from collections.abc import Hashable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from types import MappingProxyType
from typing import Any

import torch
from torch import Tensor, nn
from transformers.pytorch_utils import Conv1D

from .fingerprints import fingerprint

OFF_VARIABLE = "TRIP_FLOAT32"
SMALLEST_LAYER = 100_000  # weights; smaller layers stay in the processor's cache anyway
LARGEST_PART = 4_000_000  # packing a larger matrix at once takes three times as long
OPERATIONS = "linear_prepack_fp16", "linear_dynamic_fp16"  # private to torch, which may drop them
# The modules of the current `packed` block, and whether each has a packed copy that was checked on entering it.
_checked: ContextVar[Mapping[nn.Module, bool]] = ContextVar("checked", default=MappingProxyType({}))


class _Matrix:
    """A weight [outputs, inputs] and its bias."""

    def __init__(self, weight: Tensor, bias: Tensor | None = None) -> None:
        rows = max(1, LARGEST_PART // weight.shape[1])
        self.parts = [
            torch.ops.quantized.linear_prepack_fp16(
                _copy(weight[at : at + rows]), None if bias is None else _copy(bias[at : at + rows])
            )
            for at in range(0, len(weight), rows)
        ]

    def __call__(self, inputs: Tensor) -> Tensor:
        outputs = [torch.ops.quantized.linear_dynamic_fp16.default(inputs, part) for part in self.parts]
        return outputs[0] if len(outputs) == 1 else torch.cat(outputs, dim=-1)


def _copy(part: Tensor) -> Tensor:
    """FBGEMM clips the weight that it is given in place, and holds on to the bias."""
    return part.detach().clone(memory_format=torch.contiguous_format)


class _Forward:
    """Stands in for one layer's `forward`. Outside `packed`, it is that method."""

    matrix: _Matrix
    transposed: _Matrix | None = None
    packed_from: list[Hashable] | None = None

    def __init__(self, layer: Any) -> None:
        self.layer = layer

    def __reduce__(self) -> tuple[Any, ...]:
        return _Forward, (self.layer,)

    @property
    def weight(self) -> Tensor:
        return self.layer.weight.T if isinstance(self.layer, Conv1D) else self.layer.weight

    def pack(self) -> None:
        source = fingerprint(self.layer)
        self.matrix, self.transposed, self.packed_from = _Matrix(self.weight, self.layer.bias), None, source

    def __call__(self, inputs: Tensor) -> Tensor:
        if _checked.get().get(self.layer):
            return _Product.apply(inputs, self) if inputs.requires_grad else self.matrix(inputs)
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


def can_pack(operations: Sequence[str] = OPERATIONS) -> bool:
    return (
        not (torch.is_autocast_enabled("cpu") or os.environ.get(OFF_VARIABLE))
        and all(hasattr(torch.ops.quantized, name) for name in operations)
        and "fbgemm" in torch.backends.quantized.supported_engines
        and torch.backends.quantized.engine in ("x86", "fbgemm")
        and torch.backends.cpu.get_cpu_capability() in ("AVX2", "AVX512")
    )


def _stand_in(layer: nn.Module) -> _Forward | None:
    """For a large, plain layer. A pruned one computes its weight at each call, from parameters with other names."""
    if type(layer) not in (nn.Linear, Conv1D) or layer._parameters.keys() != {"weight", "bias"}:
        return None
    weight: Any = layer._parameters["weight"]
    if weight.numel() < SMALLEST_LAYER or not weight.is_cpu or weight.dtype != torch.float32:
        return None
    forward = vars(layer).get("forward") or vars(layer).setdefault("forward", _Forward(layer))
    return forward if isinstance(forward, _Forward) else None


def _refresh(model: nn.Module) -> dict[nn.Module, bool]:
    forwards = {layer: _stand_in(layer) for layer in model.modules()}
    if stale := [own for own in forwards.values() if own and own.packed_from != fingerprint(own.layer)]:
        with ThreadPoolExecutor(torch.get_num_threads()) as pool:
            list(pool.map(_Forward.pack, stale))
    return {layer: own is not None for layer, own in forwards.items()}


@contextmanager
def packed(model: nn.Module) -> Iterator[None]:
    """Inside the block, in this thread, the model's large layers use packed copies of the weights that they have now.

    A block for a part of the model, inside the block for the whole, has nothing left to check.
    """
    outer = _checked.get()
    token = _checked.set({} if not can_pack() else outer if model in outer else _refresh(model))
    try:
        yield
    finally:
        _checked.reset(token)
