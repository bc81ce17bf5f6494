"""Reaching the states that enter a language model's output layer, whatever its architecture."""

from collections.abc import Iterator
from contextlib import contextmanager

from torch import Tensor
from transformers import PreTrainedModel


@contextmanager
def output_states(language_model: PreTrainedModel) -> Iterator[list[Tensor]]:
    """Collects the states [batch, length, width] of each forward pass made inside the block."""
    seen: list[Tensor] = []
    with language_model.get_output_embeddings().register_forward_pre_hook(lambda _, inputs: seen.append(inputs[0])):
        yield seen
