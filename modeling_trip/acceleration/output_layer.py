"""Running a language model's last layers only where their results are read.

`logits_to_keep` spares just the output layer, cannot choose tokens, and is missing from encoder-decoder models.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from torch import Tensor, nn
from torch.nn import functional
from transformers import PreTrainedModel

PLAIN_FEED_FORWARD = {"GPT2MLP", "LlamaMLP"}


def logits_at(language_model: PreTrainedModel, positions: Tensor, tokens: Tensor | None, **inputs: Any) -> Tensor:
    """`language_model(**inputs).logits[positions][:, tokens]`, for a mask `positions` [batch, length]."""
    head, chosen = language_model.get_output_embeddings(), []

    def before(module: nn.Module, inputs: tuple[Tensor]) -> Tensor:
        chosen.append(inputs[0][positions][None])
        return chosen[0] if tokens is None else chosen[0][:, :0]

    def after(module: nn.Module, inputs: tuple[Tensor], logits: Tensor) -> Tensor:
        if tokens is None:
            return logits
        return functional.linear(chosen[0], head.weight[tokens], None if head.bias is None else head.bias[tokens])

    last_block = last_block_at(language_model, positions)
    with head.register_forward_pre_hook(before), head.register_forward_hook(after), last_block:
        return language_model(**inputs).logits[0]


@contextmanager
def last_block_at(language_model: PreTrainedModel, positions: Tensor) -> Iterator[None]:
    """Leaves the other positions' last states unfinished, where we know the last feed-forward block to be plain."""
    blocks = [module for module in language_model.modules() if type(module).__name__ in PLAIN_FEED_FORWARD]
    if not blocks:
        yield
        return

    def spread(module: nn.Module, inputs: tuple[Tensor], output: Tensor) -> Tensor:
        return output.new_zeros(*positions.shape, output.shape[-1]).index_put((positions,), output)

    block = blocks[-1]
    with block.register_forward_pre_hook(lambda _, inputs: inputs[0][positions]), block.register_forward_hook(spread):
        yield
