"""Pre-norm Transformer layers, shared by the planner and the plan model."""

from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import initialization

KeysValues = tuple[Tensor, Tensor]


@dataclass(frozen=True)
class LayerSize:
    width: int
    heads: int
    inner: int
    dropout: float = 0.0


def initialise(module: nn.Module) -> None:
    """Scale by width: BERT's fixed 0.02 starts a narrow model too close to zero to learn quickly."""
    if isinstance(module, nn.Linear):
        initialization.normal_(module.weight, std=(3 * module.in_features) ** -0.5)
        if module.bias is not None:
            initialization.zeros_(module.bias)
    elif isinstance(module, nn.Conv1d):
        initialization.normal_(module.weight, std=module.weight[0].numel() ** -0.5)
        initialization.zeros_(module.bias)
    elif isinstance(module, nn.EmbeddingBag):
        initialization.zeros_(module.weight)  # so that a word never seen in training says nothing
    elif isinstance(module, nn.Embedding):
        initialization.normal_(module.weight, std=0.3)
    elif isinstance(module, nn.LayerNorm):
        initialization.ones_(module.weight)
        initialization.zeros_(module.bias)


def feed_forward(inputs: int, inner: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, inner), nn.ReLU(), nn.Linear(inner, outputs))


class Attention(nn.Module):
    def __init__(self, size: LayerSize) -> None:
        super().__init__()
        self.heads, self.head_width = size.heads, size.width // size.heads
        self.query = nn.Linear(size.width, size.width)
        self.key_value = nn.Linear(size.width, 2 * size.width, bias=False)
        self.output = nn.Linear(size.width, size.width)

    def keys_values(self, states: Tensor, past: KeysValues | None = None) -> KeysValues:
        """[batch, length, width] to two of [batch, heads, length, width / heads], which follow those of `past`."""
        by_head = self.key_value(states).view(*states.shape[:2], 2, self.heads, self.head_width)
        keys, values = by_head.permute(2, 0, 3, 1, 4).unbind()
        if past is None:
            return keys, values
        return torch.cat([past[0], keys], dim=2), torch.cat([past[1], values], dim=2)

    def forward(self, states: Tensor, keys_values: KeysValues, visible: Tensor | None) -> Tensor:
        """`states` is [batch, queries, width]; `visible` broadcasts to [batch, queries, keys]."""
        queries = self.query(states).view(*states.shape[:2], self.heads, self.head_width).transpose(1, 2)
        mask = None if visible is None else visible.unsqueeze(1)
        mixed = functional.scaled_dot_product_attention(queries, *keys_values, attn_mask=mask)
        return self.output(mixed.transpose(1, 2).flatten(2))


class Layer(nn.Module):
    """Self-attention, then attention to a memory if `reads_memory`, then a feed-forward block."""

    def __init__(self, size: LayerSize, reads_memory: bool = False) -> None:
        super().__init__()
        self.self_norm = nn.LayerNorm(size.width)
        self.self_attention = Attention(size)
        if reads_memory:
            self.memory_norm = nn.LayerNorm(size.width)
            self.memory_attention = Attention(size)
        self.feed_forward_norm = nn.LayerNorm(size.width)
        self.feed_forward = feed_forward(size.width, size.inner, size.width)
        self.dropout_rate = size.dropout

    def dropout(self, states: Tensor) -> Tensor:
        return functional.dropout(states, self.dropout_rate) if self.training else states

    def forward(
        self,
        states: Tensor,
        visible: Tensor | None,
        past: KeysValues | None = None,
        memory: tuple[KeysValues, Tensor] | None = None,
    ) -> tuple[Tensor, KeysValues]:
        """`states` is [batch * beams, length, width]. A sample's beams all read its one memory."""
        normed = self.self_norm(states)
        own = self.self_attention.keys_values(normed, past)
        states = states + self.dropout(self.self_attention(normed, own, visible))
        if memory is not None:
            memory_keys_values, memory_mask = memory
            by_sample = self.memory_norm(states).reshape(memory_mask.shape[0], -1, states.shape[-1])
            read = self.memory_attention(by_sample, memory_keys_values, memory_mask.unsqueeze(1))
            states = states + self.dropout(read.view_as(states))
        return states + self.dropout(self.feed_forward(self.feed_forward_norm(states))), own


class DecoderStack(nn.Module):
    def __init__(self, size: LayerSize, layers: int, max_length: int, layer: type[nn.Module] | None = None) -> None:
        super().__init__()
        self.positions = nn.Embedding(max_length, size.width)
        self.layers: Any = nn.ModuleList(
            layer(size) if layer else Layer(size, reads_memory=True) for _ in range(layers)
        )
        self.norm = nn.LayerNorm(size.width)

    def read(self, states: Tensor, mask: Tensor) -> list[tuple[KeysValues, Tensor]]:
        """Each layer's keys and values of a memory [batch, length, width], computed once for all steps."""
        return [(layer.memory_attention.keys_values(states), mask) for layer in self.layers]

    def forward(
        self,
        embeddings: Tensor,
        memory: list[Any],
        past: list[Any] | None = None,
        start: int = 0,
        positions: Tensor | None = None,
        visible: Tensor | None = None,
    ) -> tuple[Tensor, list[Any]]:
        """Decode [rows, length, width] from position `start`, unless `positions` and `visible` say otherwise."""
        if positions is None:
            end = start + embeddings.shape[1]
            states = embeddings + self.positions.weight[start:end]
            if end - start > 1:
                visible = states.new_ones(1, end - start, end, dtype=torch.bool).tril(start)
        else:
            states = embeddings + self.positions(positions)
        cache = []
        for index, layer in enumerate(self.layers):
            states, keys_values = layer(states, visible, past[index] if past else None, memory[index])
            cache.append(keys_values)
        return self.norm(states), cache
