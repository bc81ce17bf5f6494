"""Reaching the states that enter a language model's output layer, whatever its architecture."""

from collections.abc import Iterator
from contextlib import contextmanager

from torch import Tensor, nn
from torch.nn import functional
from transformers import PreTrainedModel


@contextmanager
def head_states(
    language_model: PreTrainedModel, positions: Tensor | None = None, tokens: Tensor | None = None
) -> Iterator[list[Tensor]]:
    """Collects the states [batch, length, width] of each forward pass made inside the block.

    The output layer is half of a small model's work. With `positions` [batch, length] it runs on just those, and
    gives logits [1, positions, vocabulary]. With `tokens` as well, it scores just those tokens.
    """
    head, seen = language_model.get_output_embeddings(), []

    def before(module: nn.Module, inputs: tuple[Tensor]) -> Tensor:
        seen.append(inputs[0])
        chosen = inputs[0] if positions is None else inputs[0][positions][None]
        return chosen if tokens is None else chosen[:, :0]

    def after(module: nn.Module, inputs: tuple[Tensor], logits: Tensor) -> Tensor:
        if tokens is None:
            return logits
        bias = None if head.bias is None else head.bias[tokens]
        return functional.linear(seen[-1][positions][None], head.weight[tokens], bias)

    with head.register_forward_pre_hook(before), head.register_forward_hook(after):
        yield seen
