"""Reaching the states that enter a language model's output layer, whatever its architecture."""

from collections.abc import Iterator
from contextlib import contextmanager

from torch import Tensor, nn
from transformers import PreTrainedModel


@contextmanager
def head_states(language_model: PreTrainedModel, only: Tensor | None = None) -> Iterator[list[Tensor]]:
    """Collects the states [batch, length, width] of each forward pass made inside the block.

    With `only` [batch, length], logits are computed for just those positions, as [1, positions, tokens].
    The output layer is half of a small model's work, and a prompt needs none of it.
    """
    seen: list[Tensor] = []

    def record(module: nn.Module, inputs: tuple[Tensor]) -> tuple[Tensor] | None:
        seen.append(inputs[0])
        return None if only is None else (inputs[0][only][None],)

    with language_model.get_output_embeddings().register_forward_pre_hook(record):
        yield seen
