"""Decoding over a sample's own word pieces, in a way that makes a name easy to copy from the memory.

A decoder writes a piece by the encoder's embedding of it, and reads one by its `cue`. Each state of the memory also
carries the cue of the piece before it. So the piece last written is the key to the one that follows it in a name.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from ..configuration import TripPlannerConfig
from .layers import Attention


@dataclass
class Shortlist:
    ids: Tensor  # [batch, pieces], and then padding
    embedding: nn.Embedding  # the encoder's

    def vectors(self, ids: Tensor) -> Tensor:
        """All of one length, so that a rare piece is as easy to write as a common one."""
        # Each dense lookup costs a gradient the size of the table. The encoder's own keeps the sum dense, for AdamW.
        table = self.embedding.weight
        return functional.layer_norm(
            functional.embedding(ids, table, self.embedding.padding_idx, sparse=True), table.shape[1:]
        )

    def cues(self, ids: Tensor) -> Tensor:
        """Reversed, a vector is all but orthogonal to itself, so reading a piece is no reason to write it again."""
        return self.vectors(ids).flip(-1)

    def linked(self, states: Tensor, ids: Tensor) -> Tensor:
        """The `states` [batch, length, width] of the text `ids`, each with the cue of the piece before it."""
        return functional.layer_norm(states, states.shape[2:]) + functional.pad(self.cues(ids[:, :-1]), (0, 0, 1, 0))

    @cached_property
    def listed(self) -> Tensor:
        return self.vectors(self.ids)


class ShortlistedPieces(nn.Module):
    """A decoder's vocabulary: Eq. 4 over the shortlist. It has no weights for any one piece, so none is unknown."""

    def __init__(self, config: TripPlannerConfig) -> None:
        super().__init__()
        self.output = nn.Linear(config.hidden_size, config.hidden_size)
        self.pad_token_id = config.pad_token_id

    def embed(self, ids: Tensor, memory: Any) -> Tensor:
        return memory.shortlist.cues(ids)

    def listed_logits(self, states: Tensor, shortlist: Shortlist) -> Tensor:
        """[batch, positions, width] to [batch, positions, pieces]."""
        logits = self.output(states) * states.shape[-1] ** -0.5 @ shortlist.listed.transpose(1, 2)
        return logits.float().masked_fill(shortlist.ids[:, None] == self.pad_token_id, -torch.inf)

    def logits(self, states: Tensor, memory: Any, start: int) -> Tensor:
        """Over the whole vocabulary, as the search needs them."""
        shortlist = memory.shortlist
        listed = self.listed_logits(states.flatten(1, 2), shortlist)
        logits = listed.new_full((*listed.shape[:2], shortlist.embedding.num_embeddings), -torch.inf)
        return logits.scatter_(2, shortlist.ids[:, None].expand_as(listed), listed).unflatten(1, states.shape[1:3])

    def start_by_copying(self, layer: nn.Module) -> None:
        """Initial weights with which this `layer` of the decoder finds the last piece's cue, and writes what has it."""
        nn.init.eye_(self.output.weight)
        for name, attention in layer.named_modules():
            if isinstance(attention, Attention) and not name.endswith("self_attention"):
                for weight in (
                    attention.query.weight,
                    *attention.key_value.weight.data.chunk(2),
                    attention.output.weight,
                ):
                    nn.init.eye_(weight)
