"""Reaching the states that enter a language model's output layer, whatever its architecture."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from torch import Tensor, nn
from torch.nn import functional
from transformers import PreTrainedModel

PLAIN_FEED_FORWARD = {"GPT2MLP", "LlamaMLP"}


@contextmanager
def head_states(
    language_model: PreTrainedModel, positions: Tensor | None = None, tokens: Tensor | None = None
) -> Iterator[list[Tensor]]:
    """Collects the states [batch, length, width] of each forward pass made inside the block.

    The output layer is half of a small model's work. With `positions` [batch, length] it runs on just those, and
    gives logits [1, positions, vocabulary]. So does the last feed-forward block, where we know it to be a plain one,
    which leaves the other positions' states unfinished. With `tokens` as well, it scores just those tokens.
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

    blocks = (
        [] if positions is None else [m for m in language_model.modules() if type(m).__name__ in PLAIN_FEED_FORWARD]
    )
    last_block = _only_at(blocks[-1], positions) if blocks and positions is not None else nullcontext()
    with head.register_forward_pre_hook(before), head.register_forward_hook(after), last_block:
        yield seen


@contextmanager
def _only_at(block: nn.Module, positions: Tensor) -> Iterator[None]:
    def spread(module: nn.Module, inputs: tuple[Tensor], output: Tensor) -> Tensor:
        return output.new_zeros(*positions.shape, output.shape[-1]).index_put((positions,), output)

    with block.register_forward_pre_hook(lambda _, inputs: inputs[0][positions]), block.register_forward_hook(spread):
        yield
