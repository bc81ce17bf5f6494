"""Faster attention for training in bfloat16 on a processor, where torch's fused kernel has a slow backward pass."""

from typing import Any

import torch
from torch import Tensor
from torch.nn import functional
from torch.overrides import TorchFunctionMode


class UnfusedAttention(TorchFunctionMode):
    """Inside the block, attention under the processor's autocast is two matrix products and a softmax."""

    def __torch_function__(self, function: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        is_attention = function is functional.scaled_dot_product_attention and torch.is_autocast_enabled("cpu")
        if is_attention and not (kwargs.get("is_causal") or kwargs.get("enable_gqa")):
            return _attend(*args, **kwargs)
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
    scores = (query * (scale or query.shape[-1] ** -0.5)) @ key.transpose(-2, -1)
    if attn_mask is not None:
        lowest = torch.finfo(scores.dtype).min
        bias = torch.where(attn_mask, 0.0, lowest) if attn_mask.dtype == torch.bool else attn_mask.clamp(min=lowest)
        scores += bias.to(scores.dtype)
    return functional.dropout(scores.softmax(dim=-1), dropout_p) @ value
