"""Faster attention and dropout, for training in bfloat16 on a processor."""

from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from torch.overrides import TorchFunctionMode

LEVELS = 2**16  # of the random number that decides whether a value is dropped


class TrainingKernels(TorchFunctionMode):
    """Inside the block, the functions below stand in for torch's under the processor's autocast."""

    def __torch_function__(self, function: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        is_plain = not (kwargs.get("is_causal") or kwargs.get("enable_gqa") or kwargs.get("inplace"))
        if function in OURS and is_plain and torch.is_autocast_enabled("cpu"):
            function = OURS[function]
        return function(*args, **kwargs)


def _attend(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attn_mask: Tensor | None = None,
    dropout_p: float = 0.0,
    *,
    scale: float | None = None,
    **_: Any,
) -> Tensor:
    """Two matrix products and a softmax, since the fused kernel has a slow backward pass."""
    scores = (query * (scale or query.shape[-1] ** -0.5)) @ key.transpose(-2, -1)
    if attn_mask is not None:
        lowest = torch.finfo(scores.dtype).min
        bias = torch.where(attn_mask, 0.0, lowest) if attn_mask.dtype == torch.bool else attn_mask.clamp(min=lowest)
        scores += bias.to(scores.dtype)
    return _dropout(scores.softmax(dim=-1), dropout_p) @ value


def _dropout(values: Tensor, p: float = 0.5, training: bool = True, **_: Any) -> Tensor:
    """Draws 16 random bits for each value, many times faster than torch's Bernoulli, from a seed that torch gives."""
    if not training or not 0 < p < 1:
        return functional.dropout(values, p, training)
    count = values.numel()
    bits = np.random.SFC64(int(torch.randint(2**62, ()))).random_raw(count // 4 + 1).view(np.uint16)[:count]
    kept = torch.from_numpy((bits >= round(p * LEVELS)).view(np.uint8)).view(values.shape)
    return values * kept.to(values.dtype).div_(1 - p)


OURS: dict[Any, Any] = {functional.scaled_dot_product_attention: _attend, functional.dropout: _dropout}
